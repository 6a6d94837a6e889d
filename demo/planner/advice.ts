// What the engine makes of a table, and how that is shown.

import { html, nothing, type TemplateResult } from 'lit';
import type { Translate } from '../../components/boards/contract.js';
import { cardToken } from '../../components/boards/elfenland/panels.js';
import { markersOf, useOnRoad, withPile, withSeat } from '../../components/boards/elfenland/editor/edits.js';
import { counter, token } from '../../components/boards/elfenland/pieces.js';
import { capitalised, cardNames, roadName, spread, townName } from '../../components/boards/elfenland/words.js';
import type { ElfenlandJourney, ElfenlandRatings, ElfenlandView } from '../../src/games/elfenland/types.js';
import type { Engine } from '../../src/methods.js';

const OFFERS = 3;

export interface Offer {
  placement: ElfenlandRatings['placements'][number];
  /** The best journey once it is placed. */
  journey: ElfenlandJourney;
}

export interface Advice {
  /** The table that it is about. */
  view: ElfenlandView;
  journey: ElfenlandJourney;
  /** The placements that improve the journey most, best first. */
  offers: Offer[];
}

export async function advise(engine: Engine, view: ElfenlandView): Promise<Advice> {
  const [journey, { placements }] = await Promise.all([engine.planJourney(view), engine.ratePlacements(view)]);
  // Once the travelling has begun, no counter can be placed.
  const offers = (view.phase === 'draw' || view.phase === 'plan' ? placements : [])
    .filter(({ value, cardsLeft }) => (value - journey.value || cardsLeft - journey.cardsLeft) > 0)
    .slice(0, OFFERS)
    .map(async (placement) => ({
      placement,
      journey: await engine.planJourney(view, { withCounter: placement.move }),
    }));
  return { view, journey, offers: await Promise.all(offers) };
}

export function summary(
  t: Translate,
  { seats, seat }: ElfenlandView,
  { legs, markers, value, cardsLeft }: ElfenlandJourney,
): string {
  if (!spread(seats[seat!].hand).length) return t('no-cards');
  return t(legs.length ? 'outcome' : 'stay', { markers: markers.length, value, count: cardsLeft });
}

export const itinerary = (t: Translate, { legs }: ElfenlandJourney): TemplateResult =>
  html`<ol class="itinerary">${legs.map(
    ({ to, by, cards }) => html`<li>
      <span><b>${townName(t, to)}</b> <small>${capitalised(t(`elfenland.way.${by}`))}</small></span>
      <span class="fare" role="img" aria-label=${cardNames(t, cards)}>${cards.map(cardToken)}</span>
    </li>`,
  )}</ol>`;

export function offerButton(
  t: Translate,
  advice: Advice,
  offer: Offer,
  isShown: boolean,
  toggle: () => void,
): TemplateResult {
  const { counter: kind, road, value, cardsLeft } = offer.placement;
  return html`<button class="offer" aria-pressed=${isShown} @click=${toggle}>
    <b class="rank">${advice.offers.indexOf(offer) + 1}</b>${token(counter(kind), t(`elfenland.kind.${kind}`))}
    <span><b>${roadName(t, road)}</b> <small>${t('gain', { before: advice.journey.value, value, count: cardsLeft })}</small></span>
  </button>`;
}

export function whyNoOffer(t: Translate, { view, offers }: Advice): unknown {
  const { openCounters, secretCounters } = view.seats[view.seat!];
  return offers.length
    ? nothing
    : html`<p>${t(openCounters.length + secretCounters.length ? 'no-gain' : 'no-counters')}</p>`;
}

export function afterPlacement(view: ElfenlandView, { counter: kind, road }: Offer['placement']): ElfenlandView {
  const pile = view.seats[view.seat!].openCounters.includes(kind) ? 'openCounters' : 'secretCounters';
  return useOnRoad(withPile(view, view.seat!, pile, kind, -1), kind, road);
}

export function afterJourney(view: ElfenlandView, { legs, markers, hand }: ElfenlandJourney): ElfenlandView {
  const own = view.seats[view.seat!];
  return withSeat(view, view.seat!, {
    town: legs.at(-1)?.to ?? own.town,
    markers: [...markersOf(own), ...markers],
    hand,
  });
}
