// Says why a move is illegal, and what a legal one does.

import { emit } from '../../exchange';
import { byteOf, CARD_ROWS, COLUMN_ROWS, columnOf, cubeOf, rowOf } from '../../kernels/path-grid';
import { bottomOf, laysCard, placeOf } from '../../kernels/path-slides';
import { Board, GOODS, START } from './board';
import { countCards, noteLaid } from './deck';
import { Fact } from './codes';
import { freeColumn, goodAt, isAlongPath, KEEP, NO_GOOD, SCRATCH_MOVES, soldBy, spaceBefore } from './moves';
import { playMove } from './turn';

/** The legal move of that name. */
export function moveNamed(board: Board, name: i32): i32 {
  return SCRATCH_MOVES.move(SCRATCH_MOVES.generate(board).find(name));
}

function brokenRule(board: Board, place: i32): Fact {
  const pawn = board.pawn(board.turn);
  const column = columnOf(place);
  if (place == pawn) return Fact.Stays;
  if (SCRATCH_MOVES.find(place << 1) >= 0) return Fact.NothingToKeep;
  if (place >= board.firstArrival) return board.cell(place - COLUMN_ROWS) == 0 ? Fact.NoArrival : Fact.OffPath;

  if (board.cell(place) == 0) {
    const justBelow = <u32>(board.floor(column) - 1 - place) < <u32>CARD_ROWS;
    const justAbove = <u32>(place - board.ceiling(column)) < <u32>CARD_ROWS;
    if (column != freeColumn(board) || !(justBelow || justAbove)) return Fact.NoSpace;
    return board.cardsLeft == 0 ? Fact.DeckEmpty : Fact.Unseen;
  }
  for (let behind = pawn; behind != START; behind = spaceBefore(board, behind)) {
    if (behind == place) return Fact.Backward;
  }
  return Fact.OffPath;
}

export function checkMove(board: Board, name: i32): bool {
  if (SCRATCH_MOVES.generate(board).find(name) >= 0) return true;
  const place = name >> 1;
  emit(brokenRule(board, place), columnOf(place), rowOf(place));
  return false;
}

/** Plays a legal move and emits its effects. */
export function playAloud(position: Board, name: i32): void {
  const move = moveNamed(position, name);
  const seat = <i32>position.turn;
  const place = placeOf(move);
  const column = columnOf(place);
  const bottom = bottomOf(move);
  const prices = position.prices;

  if (laysCard(move)) {
    noteLaid(position, column, bottom < position.floor(column));
    emit(Fact.Laid, column, rowOf(bottom));
  }
  emit(Fact.Moved, seat, column, rowOf(place), i32(isAlongPath(position, move)));
  const sold = soldBy(move);
  if (sold != NO_GOOD) {
    emit(Fact.Sold, seat, sold, position.held(seat, sold), position.price(sold), position.worth(seat, sold));
  } else if (move & KEEP) {
    const kept = goodAt(position, place);
    emit(Fact.Kept, seat, kept, position.held(seat, kept));
  }

  const top = playMove(position, move);
  if (top != 0) {
    emit(Fact.Took, seat, cubeOf(move) - 1);
    emit(Fact.Slid, column, rowOf(bottom), countCards(position, bottom, top + 1));
  }
  for (let good = 0; good < GOODS; good++) {
    const price = position.price(good);
    if (price != byteOf(prices, good)) emit(price == 0 ? Fact.Cut : Fact.Price, good, byteOf(prices, good), price);
  }
  if (<i32>position.idleMoves == position.idleLimit) emit(Fact.Stalled, position.idleMoves);
}
