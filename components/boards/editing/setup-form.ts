import { html, type TemplateResult } from 'lit';
import type { GameInfo, OptionSpec } from '../../../src/games/contract.js';
import type { Options, OptionValue, View } from '../../../src/types.js';
import { button } from '../../controls.js';
import type { Translate } from '../contract.js';
import type { EditorElement } from '../editor-element.js';
import { seatBadge } from '../seats.js';
import { selectField, stepperField, toggleField } from './fields.js';

/** What the set-up form decides. `turn` is always one of the players. */
export interface TableSetup {
  players: number;
  options: Options;
  turn: number;
}

export interface SetupActions {
  /** Fits the position to another set-up. */
  change(setup: TableSetup): void;
  /** Starts again from a fresh table with the same set-up. */
  clear(): void;
}

export const seatsOf = ({ players }: Pick<View, 'players'>): number[] => [...Array(players).keys()];

function optionField(
  t: Translate,
  code: string,
  spec: OptionSpec,
  value: OptionValue,
  set: (value: OptionValue) => void,
): TemplateResult {
  const label = t(code);
  if (!('values' in spec)) return stepperField(t, { label, value: Number(value), min: spec.min, max: spec.max, set });
  if (typeof value === 'boolean') return toggleField({ label, value, set });
  return selectField({ label, value, values: spec.values, name: (each) => t(`${code}.${each}`), set });
}

/** The number of players, whose turn it is, the game's options, and a button that clears the table. */
export function setupForm(editor: EditorElement, info: GameInfo, actions: SetupActions): TemplateResult {
  const { view, t } = editor;
  const { players, options } = view;
  const turn = view.turn ?? 0;
  const change = (changed: Partial<TableSetup>): void => actions.change({ players, options, turn, ...changed });
  const offered = info.options.filter((spec) => !spec.isRetired || options[spec.name] !== spec.default);
  return html`<div class="fields">
    ${stepperField(t, {
      label: t('editor.players'),
      value: players,
      min: info.minPlayers,
      max: info.maxPlayers,
      set: (count) => change({ players: count, turn: turn < count ? turn : 0 }),
    })}
    ${selectField({
      label: t('editor.turn'),
      art: seatBadge(turn),
      value: turn,
      values: seatsOf(view),
      name: (seat) => t(`seat.${seat}`),
      invalid: editor.isAtFault('turn'),
      set: (seat) => change({ turn: seat }),
    })}
    ${offered.map((spec) =>
      optionField(t, `${info.id}.option.${spec.name}`, spec, options[spec.name], (value) =>
        change({ options: { ...options, [spec.name]: value } }),
      ),
    )}
    ${button(t('editor.clear'), actions.clear)}
  </div>`;
}
