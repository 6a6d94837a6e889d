// What a move does, and how to take it back.

import { CUBE_MASK, cubeOf } from '../../kernels/path-grid';
import { bottomOf, laysCard, placeOf } from '../../kernels/path-slides';
import { Board, copyFields } from './board';
import { bestSalePoints, MoveList, NO_GOOD, SCRATCH_MOVES, soldBy } from './moves';

/** Whether a move neither takes nor sells a cube. */
@inline
export function isIdle(move: i32): bool {
  return cubeOf(move) == 0 && soldBy(move) == NO_GOOD;
}

/** Plays a legal move, but for the ends and prices. Gives the top of its slide, or 0 if nothing slid. */
function movePieces(board: Board, move: i32): i32 {
  const seat = <i32>board.turn;
  const place = placeOf(move);
  board.setPawn(seat, place);
  board.turn = <u8>board.seatAfter(seat);

  if (cubeOf(move) == 0) {
    const good = soldBy(move);
    if (good == NO_GOOD) {
      if (<i32>++board.idleMoves == board.idleLimit) board.winners = <u8>board.leaders();
      return 0;
    }
    board.idleMoves = 0;
    board.setScore(seat, board.score(seat) + board.worth(seat, good));
    board.setHand(seat, board.hand(seat) & ~(0xff << (good << 3)));
    if (board.need(seat) <= 0) board.winners = <u8>board.leaders();
    return 0;
  }

  const bottom = bottomOf(move);
  if (laysCard(move)) {
    board.lay(bottom, board.faceUp);
    board.cardsLeft--;
  }
  board.idleMoves = 0;
  board.setHand(seat, board.hand(seat) + (1 << ((cubeOf(move) - 1) << 3)));

  const top = board.slideTop(bottom);
  board.slideUp(bottom, top);
  store<u8>(board.address(place + 1), move & ~CUBE_MASK);
  board.liftPawns(bottom, top);
  return top;
}

/** Plays a legal move. Gives the top of its slide, or 0 if nothing slid. */
export function playMove(board: Board, move: i32): i32 {
  const top = movePieces(board, move);
  if (top != 0) board.traceStartPaths();
  return top;
}

/** As `playMove`, for a move of a resolved list, whose paths need no tracing. */
@inline
export function playResolved(board: Board, list: MoveList, index: i32): i32 {
  const top = movePieces(board, list.move(index));
  board.ends = list.endsAfter(index);
  board.prices = list.pricesAfter(index);
  return top;
}

/** Takes back a move, given the top of its slide and a copy of the fields from before it. */
export function takeBack(board: Board, move: i32, top: i32, fields: usize): void {
  copyFields(changetype<usize>(board), fields);
  if (top == 0) return;
  board.slideDown(bottomOf(move), top);
  if (laysCard(move)) store<u32>(board.address(bottomOf(move)), 0);
  else store<u8>(board.address(placeOf(move)), move);
}

/** Whether the seat could reach the target with one sale, if it were to move now. */
@inline
export function hasWinningSale(board: Board, seat: i32): bool {
  return bestSalePoints(board, seat) >= board.need(seat);
}

/** A move with which the seat to move wins at once and `loser` does not share the win, or 0. */
export function winningMove(board: Board, loser: i32): i32 {
  const seat = <i32>board.turn;
  const leaders = board.leaders();
  const canStall = <i32>board.idleMoves + 1 == board.idleLimit && (leaders & ((1 << seat) | (1 << loser))) == 1 << seat;
  if (!canStall && !hasWinningSale(board, seat)) return 0;
  const list = SCRATCH_MOVES.generate(board);
  for (let index = 0; index < list.count; index++) {
    const move = list.move(index);
    const sold = soldBy(move);
    if (sold == NO_GOOD ? canStall && isIdle(move) : board.worth(seat, sold) >= board.need(seat)) return move;
  }
  return 0;
}
