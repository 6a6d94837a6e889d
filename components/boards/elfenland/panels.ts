// What stands round the map: the round, the cost chart, the seats' holdings and the hand.

import { html, nothing, type TemplateResult } from 'lit';
import { COSTS, COUNTERS, KINDS } from '../../../src/games/elfenland/map.js';
import type { ElfenlandKind, ElfenlandSeat, ElfenlandView } from '../../../src/games/elfenland/types.js';
import type { Options, Statement } from '../../../src/types.js';
import type { Translate } from '../contract.js';
import { seatBadge } from '../seats.js';
import { at, card, counter, LANDS, obstacle, secretCounter, terrainDisc, token } from './pieces.js';
import { capitalised, cardCount, describeHoldings, kindName, townName } from './words.js';

/** For the chart and the rules only: a journey's prices come from the engine. */
export const nebulaeRafts = (options: Options): number => (options.rules === 'amigo' ? 2 : 1);

/** The steps of a round, with the one that is under way. */
export function phases(t: Translate, { phase }: ElfenlandView): TemplateResult {
  const last = phase === 'draw' || phase === 'plan' ? 'travel' : phase;
  return html`<ol class="phases">${['draw', 'plan', last].map(
    (step) =>
      html`<li aria-current=${step === phase ? 'step' : nothing}>${capitalised(t(`elfenland.phase.${step}`))}</li>`,
  )}</ol>`;
}

export const costChart = (t: Translate, options: Options): TemplateResult =>
  html`<table aria-label=${t('elfenland.ui.costs')}>
      <tr><td></td>${COUNTERS.map((kind) => html`<th scope="col">${token(counter(kind), kindName(t, kind))}</th>`)}</tr>
      ${LANDS.map(
        (terrain) => html`<tr>
          <th scope="row">${token(at(0, 0, terrainDisc(terrain), 1.45), t(`elfenland.terrain.${terrain}`))}</th>
          ${COUNTERS.map((kind) => html`<td>${COSTS[kind][terrain] ?? '·'}</td>`)}
        </tr>`,
      )}
    </table>
    <p>${t('elfenland.ui.water', { count: nebulaeRafts(options) })}</p>
    <p>${t(options.townCards ? 'elfenland.ui.scoring-goal' : 'elfenland.ui.scoring')}</p>`;

export const holdings = (t: Translate, seat: ElfenlandSeat, isNamed = false): TemplateResult =>
  html`<div class="holdings ${isNamed ? 'named' : ''}" role="img" aria-label=${describeHoldings(t, seat)}>
    <b>${cardCount(seat)}</b>
    ${seat.secretCounters.map((kind) => token(secretCounter(kind)))}${seat.openCounters.map((kind) => token(counter(kind)))}
    ${seat.obstacle ? token(obstacle()) : nothing}
  </div>`;

/** What each seat holds, for when the seats' own cards have no room to say. */
export const roster = (t: Translate, { seats }: ElfenlandView): TemplateResult =>
  html`<ul class="roster">${seats.map(
    (pieces, seat) => html`<li>${seatBadge(seat)}<bdi>${t(`seat.${seat}`)}</bdi>${holdings(t, pieces)}</li>`,
  )}</ul>`;

export const cardToken = (kind: ElfenlandKind | null): TemplateResult => token(card(kind), undefined, 54);

/** The cards in stacks. Each kind of `dealt` keeps its place when none is left, so that nothing shifts. */
export function hand(t: Translate, dealt: ElfenlandKind[], left: ElfenlandKind[], named: string[]): TemplateResult {
  const stacks = KINDS.filter((kind) => dealt.includes(kind)).map((kind) => {
    const count = left.filter((other) => other === kind).length;
    return html`<span class="piece ${count ? '' : 'spent'} ${named.includes(kind) ? 'named' : ''}">
      ${token(card(kind), `${kindName(t, kind)} ×${count}`, 54)}<b class="count" aria-hidden="true">${count}</b>
    </span>`;
  });
  return html`<div class="hand" role="group" aria-label=${t('elfenland.ui.hand')}>${stacks}</div>`;
}

const loss = (count: number): string => (count ? `−${count}` : '✓');

/** The seat's town card, with the points that it would cost to end the game in `from`, once those are known. */
export function townCard(t: Translate, town: string, from: string, count?: number): TemplateResult {
  const label = count === undefined ? undefined : t('elfenland.ui.goal-cost', { town, from, count });
  return html`<p class="goal" role=${label ? 'img' : nothing} aria-label=${label ?? nothing} title=${label ?? nothing}>
    <small>${t('elfenland.ui.goal')} <b>${count === undefined ? '' : loss(count)}</b></small> ${townName(t, town)}
  </p>`;
}

/** What each town card cost, if these are the effects of the last move. */
export const penalties = (t: Translate, effects: Statement[]): unknown[] =>
  effects
    .filter(({ code }) => code === 'elfenland.town-card')
    .map(
      ({ figures: { seat, town, count } }) =>
        html`<p class="penalty">${seatBadge(Number(seat))}${townName(t, String(town))} <b>${loss(Number(count))}</b></p>`,
    );
