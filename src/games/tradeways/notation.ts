// A move's integer is twice its place in `assembly/kernels/path-grid.ts`, plus one for `keep`.

import { Good } from '../../../assembly/games/tradeways/codes.js';
import { COLUMN_ROWS, ROW_ZERO } from '../../../assembly/kernels/codes.js';
import { namesOf } from '../../binding/codes.js';
import type { Fact } from '../../text/format.js';
import type { Setup } from '../contract.js';
import type { TradewaysAmounts, TradewaysGood, TradewaysPlace } from './types.js';

export const GOODS: readonly TradewaysGood[] = namesOf(Good);
export const LOWEST_ROW = -129;
export const HIGHEST_ROW = 351;
export const LETTERS = 'abcdefg';

/** Unpacks a word with a byte for each good. */
export const amountsOf = (word: number): TradewaysAmounts => ({
  spice: word & 0xff,
  silk: (word >> 8) & 0xff,
  tea: (word >> 16) & 0xff,
  gems: word >>> 24,
});

export function placeOf(move: number): TradewaysPlace {
  const place = move >> 1;
  return { column: Math.floor(place / COLUMN_ROWS), row: (place % COLUMN_ROWS) - ROW_ZERO };
}

export const keeps = (move: number): boolean => (move & 1) === 1;

export function formatMove(move: number): string {
  const { column, row } = placeOf(move);
  return `${LETTERS[column]}${row}${keeps(move) ? ' keep' : ''}`;
}

export function parseMove(text: string, { options }: Setup): number | Fact {
  const [, letter, digits, keep] = /^([a-z]) ?(-?\d{1,9})( keep)?$/.exec(text) ?? [];
  if (!letter) return { code: 'tradeways.notation', figures: {} };
  const column = LETTERS.indexOf(letter);
  const last = Number(options.columns);
  if (column < 0 || column > last) return { code: 'tradeways.no-column', figures: { letter, last: LETTERS[last] } };
  const row = Number(digits);
  // The lowest card is named a row under where it comes to rest.
  if (row < LOWEST_ROW - 1 || row > HIGHEST_ROW) {
    return { code: column === last ? 'tradeways.no-arrival' : 'tradeways.no-space', figures: { column, row } };
  }
  return (column * COLUMN_ROWS + ROW_ZERO + row) * 2 + (keep ? 1 : 0);
}

export { DECK_CARDS } from '../../../assembly/games/tradeways/codes.js';
export const HIGHEST_PRICE = 4;
