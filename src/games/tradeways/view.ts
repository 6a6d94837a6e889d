// A view from the core's words. `assembly/games/tradeways/view.ts` is the other end.

import { CARD_ROWS } from '../../../assembly/kernels/codes.js';
import type { Reader } from '../../binding/binding.js';
import type { View } from '../../types.js';
import type { Setup } from '../contract.js';
import { amountsOf, GOODS } from './notation.js';
import type { TradewaysCard, TradewaysLaidCard, TradewaysPath, TradewaysView } from './types.js';

export { CARD_ROWS } from '../../../assembly/kernels/codes.js';

function readCard(output: Reader): TradewaysCard {
  const id = output.int();
  return {
    id: id < 0 ? null : id,
    exits: output.ints(CARD_ROWS),
    cubes: output.list(CARD_ROWS, () => GOODS[output.int() - 1] ?? null),
  };
}

export function readPath(output: Reader): TradewaysPath {
  const crossed = output.int();
  const price = output.int();
  return { rows: output.ints(crossed + 1), price };
}

/** Arrival cards lie edge to edge, from the lowest row that is needed to the highest. */
function arrivalCardsFor(lastColumn: TradewaysLaidCard[], pawnRows: number[]): number[] {
  const rows = [0, ...pawnRows, ...lastColumn.flatMap(({ bottom }) => [bottom, bottom + CARD_ROWS - 1])];
  const lowest = Math.floor(Math.min(...rows) / CARD_ROWS);
  const highest = Math.floor(Math.max(...rows) / CARD_ROWS);
  return Array.from({ length: highest - lowest + 1 }, (_, index) => (lowest + index) * CARD_ROWS);
}

export function readView(output: Reader, { players, options }: Setup): Omit<TradewaysView, keyof View> {
  const columns = output.list(Number(options.columns), () =>
    output.list(output.int(), () => ({ bottom: output.int(), ...readCard(output) })),
  );
  const cardsLeft = output.int();
  const faceUp = output.int() ? readCard(output) : null;
  const seats = output.list(players, () => ({ column: output.int(), row: output.int(), hand: output.int() }));
  const arrivedRows = seats.filter(({ column }) => column === columns.length).map(({ row }) => row);
  return {
    columns,
    pawns: seats.map(({ column, row }) => (column < 0 ? null : { column, row })),
    goods: seats.map(({ hand }) => amountsOf(hand)),
    faceUp,
    deck: cardsLeft - (faceUp ? 1 : 0),
    idleMoves: output.int(),
    idleLimit: output.int(),
    prices: amountsOf(output.int()),
    paths: output.list(GOODS.length, () => readPath(output)),
    arrivalCards: arrivalCardsFor(columns[columns.length - 1], arrivedRows),
  };
}
