// What is drawn over the position: places to land, hints, and the move being weighed.

import { nothing, svg } from 'lit';
import type { TradewaysChoice, TradewaysPlace, TradewaysView } from '../../../src/games/tradeways/types.js';
import type { Preview } from '../../../src/types.js';
import type { Translate } from '../contract.js';
import { at, disc, GOLD, HINT, hintBadge, pawn, ring, risingArrow, trail } from './art.js';
import { effectOf } from './effects.js';
import { covers, range, route, ROW, samePlace, spot, type Layout } from './geometry.js';
import { drawWaitingCard } from './position.js';
import { columnLetter, describeAction, describeNewPrices } from './words.js';

/** Where a place has gone once the previewed cards have slid. A card that waits above goes with the one under it. */
export function ride(
  place: TradewaysPlace & { lays?: number | null },
  preview?: Preview<TradewaysView>,
): TradewaysPlace {
  const slid = effectOf(preview?.effects, 'tradeways.slid');
  if (slid?.column !== place.column) return place;
  const risen = preview?.view.columns[slid.column].filter((card) => card.bottom > slid.bottom).slice(0, slid.count);
  const waitsAt = place.lays ?? -Infinity;
  const row = waitsAt > slid.bottom ? waitsAt : place.row + 1;
  return risen?.some((card) => covers(card, row)) ? { column: place.column, row: place.row + 1 } : place;
}

export function drawWaitingCards(
  layout: Layout,
  { faceUp }: TradewaysView,
  choices: TradewaysChoice[],
  preview?: Preview<TradewaysView>,
): unknown {
  return choices.map((choice) =>
    faceUp && choice.lays === choice.row
      ? drawWaitingCard(layout, faceUp, choice.column, ride(choice, preview).row)
      : nothing,
  );
}

/**
 * One button for each place, grouped by column. Whether to sell or keep is asked afterwards. While a move is pinned, the
 * buttons ride with the slid cards, and its own stays where it was tapped.
 */
export function drawTargets(
  layout: Layout,
  view: TradewaysView,
  t: Translate,
  choices: TradewaysChoice[],
  pinned?: TradewaysChoice,
  preview?: Preview<TradewaysView>,
): unknown {
  return range(0, view.options.columns).map((column) => {
    const here = choices.filter((choice) => choice.column === column).sort((a, b) => b.row - a.row);
    const buttons = here.map((choice) => {
      const name = [choice.move, describeAction(t, choice), describeNewPrices(t, view, choice)];
      const isPinned = !!pinned && samePlace(choice, pinned);
      const place = isPinned ? choice : ride(choice, preview);
      if (pinned && !isPinned && samePlace(place, pinned)) return nothing;
      const [x, y] = spot(layout, place);
      const width = Math.min(layout.card, 60);
      return svg`<g class="target" role="button" tabindex="-1" data-move=${choice.move}
        aria-label=${name.filter(Boolean).join('. ')} transform="translate(${x} ${y})">
        <rect x=${-width / 2} y=${-ROW / 2} width=${width} height=${ROW} rx="6" /><g class="ring">${ring()}</g>
      </g>`;
    });
    const name = t('tradeways.ui.column', { letter: columnLetter(column) });
    return here.length ? svg`<g role="group" aria-label=${name}>${buttons}</g>` : nothing;
  });
}

/** Each hint's number beside its place. Two hints share a place where one sells and the other keeps. */
export const drawHints = (layout: Layout, places: (TradewaysPlace | undefined)[]): unknown =>
  places.map((place, index) => {
    if (!place) return nothing;
    const isTwin = places.slice(0, index).some((other) => other && samePlace(other, place));
    const badge = at([isTwin ? -20 : 20, -4], hintBadge(index + 1));
    return at(spot(layout, place), [disc(15, 'none', HINT, 7), disc(15, 'none', GOLD, 4), badge], 'hint');
  });

/** The pawn's way, and its double where it would end up. */
export function drawPlan(
  layout: Layout,
  view: TradewaysView,
  choice: TradewaysChoice,
  preview?: Preview<TradewaysView>,
): unknown {
  const seat = view.turn ?? 0;
  const end = ride(choice, preview);
  return [
    trail(route(layout, view, choice), `var(--_seat-${seat})`),
    at(spot(layout, choice), [end === choice ? nothing : risingArrow(), ring()]),
    preview && at(spot(layout, end), pawn(seat), 'double'),
  ];
}
