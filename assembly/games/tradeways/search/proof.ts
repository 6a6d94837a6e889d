// Proves that a seat wins within a few turns, against every reply and whichever cards are turned up.

import { GRID_HEADER_BYTES } from '../../../kernels/path-grid';
import { laysCard } from '../../../kernels/path-slides';
import { Board, copyFields, MAX_SEATS } from '../board';
import { cardCells } from '../deck';
import { freeColumn, MOVE_LIST_BYTES, MoveList } from '../moves';
import { hasWinningSale, playMove, takeBack } from '../turn';

const MOST_TURNS: i32 = 4;
const PLY_BYTES: i32 = GRID_HEADER_BYTES + MOVE_LIST_BYTES;
const PLIES: usize = heap.alloc((MOST_TURNS * MAX_SEATS + 1) * PLY_BYTES);

let seat: i32 = 0;
let unseen: u64 = 0;
let movesLeft: i32 = 0;

/** Readies the proofs for the seat to move. Between them they may play that many moves. */
export function prepareProofs(mover: i32, unseenCards: u64, moves: i32): void {
  seat = mover;
  unseen = unseenCards;
  movesLeft = moves;
}

/** Whether one of the seat's moves wins, or all of a rival's do. With `laysOnly`, it tries those that lay a card. */
function winsByMoves(board: Board, turns: i32, ply: usize, laysOnly: bool): bool {
  const isOwn = <i32>board.turn == seat;
  const list = changetype<MoveList>(ply + GRID_HEADER_BYTES).generate(board);
  copyFields(ply, changetype<usize>(board));
  for (let index = 0; index < list.count; index++) {
    const move = list.move(index);
    if (laysOnly && !laysCard(move)) continue;
    if (movesLeft-- <= 0) return false;
    const top = playMove(board, move);
    const wins = winsWithin(board, turns - i32(isOwn), ply + PLY_BYTES);
    takeBack(board, move, top, ply);
    if (wins == isOwn) return wins;
  }
  return !isOwn;
}

function winsWithin(board: Board, turns: i32, ply: usize): bool {
  if (board.winners != 0) return <i32>board.winners == 1 << seat;
  if (turns == 0) return false;
  if (<i32>board.turn == seat) {
    if (hasWinningSale(board, seat)) return true;
    return (turns > 1 || <i32>board.idleMoves + 1 == board.idleLimit) && winsByMoves(board, turns, ply, false);
  }
  let wins = winsByMoves(board, turns, ply, false);
  if (board.cardsLeft == 0 || board.faceUp != 0 || freeColumn(board) < 0) return wins;
  // The seat itself does without an unseen card, but a rival may have any.
  for (let cards = unseen; cards && wins; cards &= cards - 1) {
    board.setPileCard(board.cardsLeft, cardCells(<i32>ctz(cards)));
    wins = winsByMoves(board, turns, ply, true);
  }
  board.setPileCard(board.cardsLeft, 0);
  return wins;
}

/** The seat's turns to a win, counting the one that led to this board, or 0 if none is proved. */
export function turnsToWin(board: Board): i32 {
  for (let turns = 0; turns < MOST_TURNS; turns++) if (winsWithin(board, turns, PLIES)) return turns + 1;
  return 0;
}
