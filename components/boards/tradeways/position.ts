// A position, drawn from the pieces.

import { svg } from 'lit';
import { GOODS } from '../../../src/games/tradeways/notation.js';
import type { TradewaysCard, TradewaysGood, TradewaysView } from '../../../src/games/tradeways/types.js';
import {
  arrivalCard,
  at,
  breakSign,
  cardOutline,
  cube,
  disc,
  pathCard,
  pawn,
  road,
  scaled,
  SEA,
  startCard,
  type Put,
} from './art.js';
import { pawnSpot, ROW, spot, type Layout } from './geometry.js';

export type Cards = Pick<TradewaysView, 'columns' | 'paths' | 'arrivalCards'>;

const DECK_SIZE = 46;
/** More arrival cards than can lie below row 0. */
const ARRIVALS_BELOW = 40;

/** Each card has its own place in a list with gaps, so that it keeps its element and slides. */
export function drawCards(layout: Layout, { columns, paths, arrivalCards }: Cards, put: Put = at): unknown {
  const pathCards = columns.map((cards, column) => {
    const drawn: unknown[] = [];
    for (const [index, card] of cards.entries()) {
      const carries = (lane: number): TradewaysGood | undefined =>
        GOODS[paths.findIndex(({ rows }) => rows[column] === card.bottom + lane)];
      const piece = put([column * layout.card, -card.bottom * ROW], pathCard(layout, card, carries), 'card');
      drawn[card.id ?? DECK_SIZE + index] = piece;
    }
    return drawn;
  });
  const markets: unknown[] = [];
  for (const bottom of arrivalCards) {
    markets[ARRIVALS_BELOW + bottom / 4] = at(
      [columns.length * layout.card, -bottom * ROW],
      arrivalCard(layout),
      'arrival',
    );
  }
  return [startCard(layout), markets, pathCards];
}

/** Where each good's path ends: its emblem beside its price, or a cross on the edge at which it breaks off. */
export function drawPathEnds(layout: Layout, { paths }: Cards, put: Put = at): unknown {
  const { inset, side } = layout;
  return paths.map(({ rows, price }, index) => {
    const good = GOODS[index];
    const column = rows.length - 1;
    const end = spot(layout, { column, row: rows[column] });
    if (!price) return put(end, at([(column ? -8 : 3) - inset, 0], breakSign()), 'end broken');
    const marker = at([Math.min(29, side - inset - 13), 0], [disc(11, '#fffaeb', '#0006'), scaled(0.8, cube(good))]);
    return put(end, [road(`M${-inset} 0H-12`, good), marker], 'end');
  });
}

export const drawPawns = (layout: Layout, pawns: TradewaysView['pawns'], put: Put = at): unknown =>
  pawns.map((_, seat) => put(pawnSpot(layout, pawns, seat), pawn(seat), 'pawn'));

/** The face-up card, where it could be laid. */
export const drawWaitingCard = (layout: Layout, card: TradewaysCard, column: number, bottom: number): unknown =>
  at(
    [column * layout.card, -bottom * ROW],
    svg`${cardOutline(layout.card, SEA, '#fff')}<g opacity=".72">${pathCard(layout, card)}</g>`,
    'face-up',
  );
