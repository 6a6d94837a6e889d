// Judging positions and moves with no search.

import { Board, copyFields } from '../board';
import { nameOf } from '../moves';
import { hasWinningSale, playResolved, takeBack } from '../turn';
import { describe } from './features';
import { Frame, FRAME_BYTES, HISTORY_BYTES, Line } from './frame';
import { evaluateInputs } from './network';
import { clampScore, EVALUATION_LIMIT, INFINITE, PROVEN_WIN } from './score';

/** How many of its most promising moves a seat considers. */
const WIDTH: i32 = 10;

export const FRAME = changetype<Frame>(heap.alloc(FRAME_BYTES));
const NO_HISTORY: usize = memory.data(HISTORY_BYTES, 2);
const RATINGS: usize = memory.data(256 << 2, 4);

/** The log of the seat's odds. */
export function glance(board: Board, seat: i32): i32 {
  const winners = <i32>board.winners;
  if (winners != 0) return (winners >> seat) & 1 ? (winners == 1 << seat ? PROVEN_WIN : 0) : -PROVEN_WIN;
  if (hasWinningSale(board, board.turn)) return <i32>board.turn == seat ? PROVEN_WIN : -PROVEN_WIN;
  describe(board, seat);
  return clampScore(evaluateInputs(board.players, seat));
}

/** A move's score, above its index in `FRAME`'s list in the low byte. */
@inline
export function rating(rank: i32): i32 {
  return load<i32>(RATINGS + <usize>(rank << 2));
}

/** Glances at the mover's most promising moves, and gives how many `rating` then has, best first. */
export function rateMoves(board: Board): i32 {
  const seat = <i32>board.turn;
  FRAME.order(board, NO_HISTORY, 0, true);
  copyFields(FRAME.saved, changetype<usize>(board));
  store<i32>(RATINGS, -INFINITE << 8);
  // A seat that is about to lose looks on until it finds a defence.
  while (FRAME.tried < FRAME.count && (FRAME.tried < WIDTH || rating(0) >> 8 < -EVALUATION_LIMIT)) {
    let rank = FRAME.tried;
    FRAME.pickNext();
    const top = playResolved(board, FRAME.list, FRAME.index);
    const rated = (glance(board, seat) << 8) | FRAME.index;
    takeBack(board, FRAME.move, top, FRAME.saved);
    for (; rank > 0 && rating(rank - 1) < rated; rank--) store<i32>(RATINGS + <usize>(rank << 2), rating(rank - 1));
    store<i32>(RATINGS + <usize>(rank << 2), rated);
  }
  return FRAME.tried;
}

/** Plays likely moves, and adds them to the line, until that is a whole round long. */
export function foresee(board: Board, line: Line): void {
  while (<i32>line.length < <i32>board.players && board.winners == 0 && rateMoves(board) > 0) {
    line.add(nameOf(FRAME.list.move(rating(0) & 0xff)));
    playResolved(board, FRAME.list, rating(0) & 0xff);
  }
}
