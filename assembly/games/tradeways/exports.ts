// Tradeways' part of the core's exports: the game, and what it offers beyond the contract.

import { read, write } from '../../exchange';
import { Game } from '../../game';
import { cubeOf, MAX_COLUMNS, rowOf } from '../../kernels/path-grid';
import { bottomOf, laysCard } from '../../kernels/path-slides';
import { Random } from '../../random';
import { Tradeways } from './index';
import { Board, BOARD_BYTES, copyBoard } from './board';
import { POSITION_SIZE } from './deck';
import { bestSale, isAlongPath, MOVE_LIST_BYTES, MoveList, nameOf, NO_GOOD, SCRATCH_MOVES, soldBy } from './moves';
import { playMove } from './turn';
import { readCard, writePath } from './view';

export const tradewaysGame: Game = new Tradeways();

/** A column of plain data has rows from -4,096 to 4,095. */
const TRACE_ROWS: i32 = 1 << 13;
const TRACE_CELLS: usize = heap.alloc(MAX_COLUMNS * TRACE_ROWS);
const PLAYOUT_BOARD = changetype<Board>(heap.alloc(BOARD_BYTES));
const PLAYOUT_RANDOM = changetype<Random>(memory.data(offsetof<Random>()));

/** Input: each column's cards, then the rows to start from. */
export function tradewaysTrace(columns: i32): void {
  const rowZero = TRACE_CELLS + <usize>(TRACE_ROWS / 2);
  memory.fill(TRACE_CELLS, 0, columns * TRACE_ROWS);
  for (let column = 0; column < columns; column++) {
    for (let cards = read(); cards > 0; cards--) {
      const bottom = read();
      store<u32>(rowZero + <usize>(column * TRACE_ROWS + bottom), readCard());
    }
  }
  for (let paths = read(); paths > 0; paths--) writePath(rowZero, TRACE_ROWS, columns, read());
}

/** Lists the legal moves of an unfinished game in `list`, and gives their number. */
export function tradewaysList(board: Board, list: MoveList): i32 {
  return list.generate(board).count;
}

/** Adds the ends and prices after each move to lists from `tradewaysList`. Each list follows its position. */
export function tradewaysResolve(first: usize, end: usize): void {
  for (let at = first; at < end; at += POSITION_SIZE + MOVE_LIST_BYTES) {
    changetype<MoveList>(at + POSITION_SIZE).resolve(changetype<Board>(at));
  }
}

export function tradewaysChoices(board: Board): void {
  if (board.winners != 0) return;
  const list = SCRATCH_MOVES.generate(board).resolve(board);
  for (let index = 0; index < list.count; index++) {
    const move = list.move(index);
    const sold = soldBy(move);
    write(nameOf(move));
    write(i32(isAlongPath(board, move)));
    write(i32(laysCard(move)));
    write(rowOf(bottomOf(move)));
    write(cubeOf(move) - 1);
    write(list.pricesAfter(index));
    write(sold);
    write(sold == NO_GOOD ? 0 : board.held(board.turn, sold));
  }
}

/** The good that would fetch the seat most if it were to move now, or `NO_GOOD`. */
export function tradewaysBestSale(board: Board, seat: i32): i32 {
  return bestSale(board, seat);
}

/** Plays up to `depth` random moves from a whole position, many times, and writes the scores. Input: the seed. */
export function tradewaysPlayouts(position: Board, playouts: i32, depth: i32): void {
  PLAYOUT_RANDOM.seed(read(), read(), read(), read());
  for (let playout = 0; playout < playouts; playout++) {
    const board = copyBoard(PLAYOUT_BOARD, position);
    for (let played = 0; played < depth && board.winners == 0; played++) {
      const list = SCRATCH_MOVES.generate(board);
      playMove(board, list.move(PLAYOUT_RANDOM.below(list.count)));
    }
    for (let seat = 0; seat < <i32>board.players; seat++) write(board.score(seat));
  }
}
