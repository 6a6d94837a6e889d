import { html, nothing, type TemplateResult } from 'lit';
import { elfenlandInfo } from '../../../../src/games/elfenland/info.js';
import { COUNTERS } from '../../../../src/games/elfenland/map.js';
import { DRAWS } from '../../../../src/games/elfenland/pieces.js';
import { PHASES } from '../../../../src/games/elfenland/pieces.js';
import type { ElfenlandView } from '../../../../src/games/elfenland/types.js';
import type { Options } from '../../../../src/types.js';
import { selectField, stepperField } from '../../editing/fields.js';
import { setupForm } from '../../editing/setup-form.js';
import type { EditorElement } from '../../editor-element.js';
import { counter, token } from '../pieces.js';
import { capitalised, kindName } from '../words.js';
import { freshView, ROUNDS, withPhase, withSetup } from './edits.js';

/** Other rules bring their own defaults: Amigo's have no boatman. */
function following(before: Options, options: Options): Options {
  if (before.rules === options.rules) return options;
  const defaults = elfenlandInfo.options.flatMap((spec) =>
    typeof spec.default === 'function' ? [[spec.name, spec.default(options)]] : [],
  );
  return { ...options, ...Object.fromEntries(defaults) };
}

/** The round, the phase and what goes with it, then the players and the options. */
export function setupPage(editor: EditorElement<ElfenlandView>, change: (view: ElfenlandView) => void): TemplateResult {
  const { view, t } = editor;
  const number = (code: string, field: 'drawsLeft' | 'passes', min: number, max: number): TemplateResult =>
    stepperField(t, {
      label: t(code),
      value: view[field],
      min,
      max,
      set: (value) => change({ ...view, [field]: value }),
    });
  const row = (): unknown =>
    view.row.map((kind, slot) =>
      selectField({
        label: `${t('elfenland.ui.row')} ${slot + 1}`,
        art: token(counter(kind)),
        value: kind,
        values: [null, ...COUNTERS],
        name: (each) => capitalised(kindName(t, each)),
        invalid:
          editor.isAtFault(`row[${slot}]`) || (editor.problem?.field === 'row' && editor.problem.figures.kind === kind),
        set: (each) => change({ ...view, row: view.row.with(slot, each) }),
      }),
    );
  return html`<div class="fields">
      ${selectField({
        label: t('elfenland.edit.round'),
        value: view.round,
        values: ROUNDS,
        name: String,
        invalid: editor.isAtFault('round'),
        set: (round) => change({ ...view, round }),
      })}
      ${selectField({
        label: t('elfenland.edit.phase'),
        value: view.phase,
        values: PHASES.filter((phase) => phase !== 'over' || phase === view.phase),
        name: (phase) => capitalised(t(`elfenland.phase.${phase}`)),
        invalid: editor.isAtFault('phase'),
        set: (phase) => change(withPhase(view, phase)),
      })}
      ${view.phase === 'plan' ? number('elfenland.edit.passes', 'passes', 0, view.players - 1) : nothing}
      ${view.phase === 'draw' ? [number('elfenland.edit.draws', 'drawsLeft', 1, DRAWS), row()] : nothing}
    </div>
    ${setupForm(editor, elfenlandInfo, {
      change: (setup) => change(withSetup(view, { ...setup, options: following(view.options, setup.options) })),
      clear: () => change(freshView({ ...view, turn: view.turn ?? 0 })),
    })}`;
}
