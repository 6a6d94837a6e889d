// The lines that say what to do next, or what the move on show earns, costs and risks.

import { html, nothing, type TemplateResult } from 'lit';
import { roadsInGrey } from '../../../src/games/highway/grey.js';
import type { HighwayView } from '../../../src/games/highway/types.js';
import type { Statement } from '../../../src/types.js';
import type { BoardElement } from '../board-element.js';
import type { Translate } from '../contract.js';
import type { Builder } from './builder.js';
import type { Ghost } from './ghost.js';
import { describeMove, isNotable } from './naming.js';

/** The engine words these rules with coordinates. The board marks the piece instead. */
const REWORDED = ['near-post', 'near-road', 'near-object', 'gap', 'off-centre', 'off-table', 'length'];

function refusal(t: Translate, { code, figures }: Statement): string {
  const name = code.replace('highway.', '');
  return t(REWORDED.includes(name) ? `highway.refusal.${name}` : code, figures);
}

function cost(t: Translate, { before, view }: Ghost): string {
  const [had, left] = [before, view].map(({ supplies }) => supplies[before.turn!]);
  const pieces = (['roads', 'grey', 'yellow'] as const)
    .filter((piece) => left[piece] < had[piece])
    .map((piece) => t(`highway.cost.${piece}`, { count: had[piece] - left[piece] }));
  return pieces.length ? t('highway.cost', { pieces }) : '';
}

function warningOf(t: Translate, { risk, leavesLittleGrey, view, before }: Ghost): string {
  if (risk) return t(risk === 'closed' ? 'highway.warning' : `highway.warning.${risk}`);
  if (!leavesLittleGrey) return '';
  const { grey, roads } = view.supplies[before.turn!];
  return t('highway.warning.grey', { grey, roads, count: roadsInGrey(view, before.turn!) });
}

function outcome(t: Translate, ghost: Ghost): TemplateResult {
  const { broken, effects, move, gain, before } = ghost;
  if (broken) return html`<span class="sentence warning">${refusal(t, broken)}</span>`;
  const told = effects.filter((effect) => isNotable(effect) && effect.code !== 'highway.cars');
  const details = [...told.map(({ code, figures }) => t(code, figures)), cost(t, ghost)].filter(Boolean);
  const warning = warningOf(t, ghost);
  return html`${warning ? html`<b class="sentence warning">${warning}</b>` : nothing}
    <span class="sentence">${gain ? html`<b class="gain">+${gain}</b> ` : nothing}<b>${describeMove(t, move, before)}</b></span>
    <span class="sentence detail">${details.join(' · ')}</span>`;
}

function prompt({ view, t, interactive, replaying }: BoardElement<HighwayView>, { draft }: Builder): unknown {
  if (replaying) return nothing;
  if (!interactive) return html`<span class="detail">${t('highway.prompt.wait', { seat: view.turn })}</span>`;
  if (!draft) return nothing;
  const { pillars, place } = draft.choices;
  const code = pillars.length > 1 ? 'highway.prompt.rings' : `highway.prompt.${view.phase}`;
  return html`<b class="sentence">${t(code, { object: place?.kind ?? '' })}</b>
    ${pillars.length ? html`<span class="sentence detail legend">${t('highway.signs')}</span>` : nothing}`;
}

export function verdict(board: BoardElement<HighwayView>, builder: Builder): TemplateResult {
  const { ghost, draft, insisting } = builder;
  return html`<p class="verdict" aria-live=${draft?.picked ? 'polite' : 'off'} aria-atomic="true">
    ${ghost ? outcome(board.t, ghost) : prompt(board, builder)}
    ${insisting ? html`<span class="unseen">${board.t('highway.prompt.insist')}</span>` : nothing}
  </p>`;
}
