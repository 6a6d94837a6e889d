// Which moves are legal. A move is a landing of the kernel, with two more fields: `KEEP`, and the good that it sells.

import {
  byteOf,
  CARD_ROWS,
  COLUMN_ROWS,
  columnOf,
  cubeOf,
  END_ZERO,
  laneOf,
  placeAt,
  ROW_ZERO,
  rowOf,
  START_PATHS,
  stepOf,
} from '../../kernels/path-grid';
import { LAY_ABOVE, LAY_BELOW, makeLanding, PLACE_SHIFT, placeOf, resolveLandings } from '../../kernels/path-slides';
import { Board, GOODS, START } from './board';

export const NO_GOOD: i32 = -1;
export const KEEP: i32 = 1 << 8;
const SALE_SHIFT: i32 = 13;
/** At most 184 spaces and arrival numbers, 24 more along the start paths, 8 on a new card and 4 `keep` twins. */
export const MAX_MOVES: i32 = 224;
export const MOVE_LIST_BYTES: i32 = MAX_MOVES * 12 + 16;

/** What a move is called outside the core, where it must mean the same in every position: its place, then `keep`. */
@inline
export function nameOf(move: i32): i32 {
  return (placeOf(move) << 1) | i32((move & KEEP) != 0);
}

/** The good that a move sells, or `NO_GOOD`. */
@inline
export function soldBy(move: i32): i32 {
  return ((move >> SALE_SHIFT) & 7) - 1;
}

/** The good whose path ends on that arrival number, or `NO_GOOD`. */
@inline
export function goodAt(board: Board, arrival: i32): i32 {
  const end = END_ZERO + rowOf(arrival);
  if (end < END_ZERO / 2 || end > 0xff) return NO_GOOD;
  // The lowest zero byte of the difference is the first to borrow.
  const difference = board.ends ^ (<u32>end * 0x01010101);
  const matches = (difference - 0x01010101) & ~difference & 0x80808080;
  return matches == 0 ? NO_GOOD : <i32>(ctz(matches) >> 3);
}

/** Whether the pawn's horizontal move begins at the start card. */
@inline
export function beginsAtStart(board: Board, pawn: i32): bool {
  return pawn == START || (pawn >= board.firstArrival && !board.bothWays);
}

/** Whether none of the four start paths leads onto a card. */
@inline
export function isStartCutOff(board: Board): bool {
  return load<u32>(board.address(ROW_ZERO)) == 0;
}

/** The column in which the seat to move may go to any space or lay a card, or -1. */
@inline
export function freeColumn(board: Board): i32 {
  const pawn = board.pawn(board.turn);
  if (beginsAtStart(board, pawn)) return isStartCutOff(board) ? 0 : -1;
  return pawn < board.firstArrival ? columnOf(pawn) : -1;
}

/** Whether a legal move follows a path, and is no jump. */
export function isAlongPath(board: Board, move: i32): bool {
  const column = columnOf(placeOf(move));
  return column != freeColumn(board) && column != columnOf(board.pawn(board.turn));
}

/** The good that would fetch the seat most if it were to move now, or `NO_GOOD` if it could sell none. */
export function bestSale(board: Board, seat: i32): i32 {
  const pawn = board.pawn(seat);
  if (pawn != START && pawn < board.firstArrival) {
    const end = board.follow(pawn);
    const good = end < board.firstArrival ? NO_GOOD : goodAt(board, end);
    return good != NO_GOOD && board.held(seat, good) > 0 ? good : NO_GOOD;
  }
  const underfoot = pawn == START ? NO_GOOD : goodAt(board, pawn);
  let best = NO_GOOD;
  let most = 0;
  for (let good = 0; good < GOODS; good++) {
    if (good == underfoot || board.worth(seat, good) <= most) continue;
    best = good;
    most = board.worth(seat, good);
  }
  return best;
}

/** The points of `bestSale`. */
export function bestSalePoints(board: Board, seat: i32): i32 {
  const good = bestSale(board, seat);
  return good == NO_GOOD ? 0 : board.worth(seat, good);
}

// Each `add` function writes moves at `next`, and gives the address after them.

function addArrival(board: Board, next: usize, place: i32): usize {
  const move = place << PLACE_SHIFT;
  const good = goodAt(board, place);
  if (good == NO_GOOD || board.held(board.turn, good) == 0) {
    store<i32>(next, move);
    return next + 4;
  }
  store<i32>(next, move | ((good + 1) << SALE_SHIFT));
  store<i32>(next, move | KEEP, 4);
  return next + 8;
}

function addOtherArrivals(board: Board, next: usize, pawn: i32): usize {
  const last = <i32>board.columns - 1;
  for (let place = board.floor(last); place < board.ceiling(last); place++) {
    if (board.cell(place) != 0 && place + COLUMN_ROWS != pawn) next = addArrival(board, next, place + COLUMN_ROWS);
  }
  return next;
}

@inline
function addSpaces(board: Board, next: usize, column: i32, pawn: i32, from: i32, to: i32): usize {
  for (let place = from; place < to; place++) {
    // Gaps are too irregular to branch on, so a move that is none is written and then overwritten.
    const cell = board.cell(place);
    store<i32>(next, makeLanding(place, cell, column));
    next += <usize>((i32(cell != 0) & i32(place != pawn)) << 2);
  }
  return next;
}

/** Of the spaces from `from` to just before `to`, adds the first with each good and the first with none. */
@inline
function addFirstOfEach(board: Board, next: usize, column: i32, pawn: i32, from: i32, to: i32, step: i32): usize {
  let missing = (2 << GOODS) - 1;
  for (let place = from; (i32((to - place) * step > 0) & i32(missing != 0)) != 0; place += step) {
    const cell = board.cell(place);
    const isNew = (missing >> cubeOf(cell)) & i32(cell != 0) & i32(place != pawn);
    store<i32>(next, makeLanding(place, cell, column));
    next += <usize>(isNew << 2);
    missing ^= isNew << cubeOf(cell);
  }
  return next;
}

/**
 * A space is *remote* if no start path can meet its card and its own path leads to no card. The remote spaces on one
 * side that hold the same good differ only in the gap that they leave, and the nearest stands for them all.
 */
@inline
function addDistinctSpaces(board: Board, next: usize, column: i32, pawn: i32): usize {
  let low = placeAt(column, -3 * column - 3);
  let high = placeAt(column, 3 * column + 7);
  if (column + 1 < <i32>board.columns) {
    low = min(low, board.floor(column + 1) - COLUMN_ROWS - CARD_ROWS);
    high = max(high, board.ceiling(column + 1) - COLUMN_ROWS + 3);
  }
  const floor = board.floor(column);
  const ceiling = board.ceiling(column);
  next = addSpaces(board, next, column, pawn, max(low, floor), min(high, ceiling));
  next = addFirstOfEach(board, next, column, pawn, min(low, ceiling) - 1, floor - 1, -1);
  return addFirstOfEach(board, next, column, pawn, max(high, floor), ceiling, 1);
}

function addColumn(board: Board, next: usize, column: i32, pawn: i32, distinct: bool): usize {
  const floor = board.floor(column);
  const ceiling = board.ceiling(column);
  next = distinct ? addDistinctSpaces(board, next, column, pawn) : addSpaces(board, next, column, pawn, floor, ceiling);
  const card = board.faceUp;
  if (card == 0) return next;
  for (let lane = 0; lane < CARD_ROWS; lane++) {
    store<i32>(next, makeLanding(floor - CARD_ROWS + lane, byteOf(card, lane), LAY_BELOW));
    store<i32>(next, makeLanding(ceiling + lane, byteOf(card, lane), LAY_ABOVE), CARD_ROWS * 4);
    next += 4;
  }
  return next + <usize>(CARD_ROWS * 4);
}

function addRightward(board: Board, next: usize, from: i32, withArrival: bool): usize {
  let place = from;
  while (place < board.firstArrival) {
    const cell = board.cell(place);
    if (cell == 0) return next;
    store<i32>(next, makeLanding(place, cell, columnOf(place)));
    next += 4;
    place += COLUMN_ROWS + stepOf(cell);
  }
  return withArrival ? addArrival(board, next, place) : next;
}

/** The space whose path leads to that place, or `START` if there is none. */
export function spaceBefore(board: Board, place: i32): i32 {
  const beside = place - COLUMN_ROWS;
  if (beside < 0 || board.cell(beside) == 0) return START;
  let space = beside - laneOf(board.cell(beside));
  while (space + stepOf(board.cell(space)) != beside) space++;
  return space;
}

function addLeftward(board: Board, next: usize, pawn: i32): usize {
  for (let place = spaceBefore(board, pawn); place != START; place = spaceBefore(board, place)) {
    store<i32>(next, makeLanding(place, board.cell(place), columnOf(place)));
    next += 4;
  }
  return next;
}

/** A position's legal moves and, once resolved, the ends and prices that each would leave. */
@unmanaged
export class MoveList {
  count: i32;

  @inline
  private get moves(): usize {
    return changetype<usize>(this) + 16;
  }

  @inline
  move(index: i32): i32 {
    return load<i32>(this.moves + <usize>(index << 2));
  }

  @inline
  endsAfter(index: i32): u32 {
    return load<u32>(this.moves + <usize>(index << 2), MAX_MOVES * 4);
  }

  @inline
  pricesAfter(index: i32): u32 {
    return load<u32>(this.moves + <usize>(index << 2), MAX_MOVES * 8);
  }

  /** Lists the moves of an unfinished game. With `distinct`, it leaves out those that are much like another. */
  generate(board: Board, distinct: bool = false): MoveList {
    const pawn = board.pawn(board.turn);
    const column = freeColumn(board);
    let next = this.moves;
    if (column >= 0) next = addColumn(board, next, column, pawn, distinct && !board.bothWays);

    if (pawn >= board.firstArrival) next = addOtherArrivals(board, next, pawn);
    else if (pawn != START) next = addRightward(board, next, pawn + COLUMN_ROWS + stepOf(board.cell(pawn)), true);

    if (beginsAtStart(board, pawn)) {
      // From an arrival number, the ends of these paths are listed already.
      for (let path = 0; path < START_PATHS; path++) next = addRightward(board, next, ROW_ZERO + path, pawn == START);
    } else if (board.bothWays) {
      next = addLeftward(board, next, pawn);
    }
    this.count = <i32>((next - this.moves) >> 2);
    return this;
  }

  resolve(board: Board): MoveList {
    const ends = this.moves + <usize>(MAX_MOVES * 4);
    const prices = this.moves + <usize>(MAX_MOVES * 8);
    const column = freeColumn(board);
    resolveLandings(board, column < 0 ? 0 : board.faceUp, max(column, 0), this.moves, this.count, ends, prices);
    return this;
  }

  /** The index of the move with that name, or -1. */
  find(name: i32): i32 {
    let index = this.count - 1;
    while (index >= 0 && nameOf(this.move(index)) != name) index--;
    return index;
  }
}

/** A list for work that ends within one call. */
export const SCRATCH_MOVES = changetype<MoveList>(heap.alloc(MOVE_LIST_BYTES));
