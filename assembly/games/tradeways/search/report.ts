// Writes a search's lines, with a proof for those that seem to win.

import { writeMove } from '../../../exchange';
import { ANALYSIS, writeLine } from '../../../search/request';
import { Board, BOARD_BYTES, copyBoard } from '../board';
import { unseenCards } from '../deck';
import { nameOf } from '../moves';
import { playMove } from '../turn';
import { Line } from './frame';
import { prepareProofs, turnsToWin } from './proof';

/** Only a line with this chance is worth a proof. */
const LIKELY: f32 = 0.9;
/** The moves that the proofs of one report may play: a few milliseconds' worth. */
const PROOF_MOVES: i32 = 60000;

const AFTER = changetype<Board>(heap.alloc(BOARD_BYTES));

@unmanaged
export class Report {
  private root: Board;
  private proves: bool;

  /** The root is as its seat sees it. */
  begin(root: Board, role: i32): void {
    this.root = root;
    this.proves = role == ANALYSIS;
    if (this.proves) prepareProofs(root.turn, unseenCards(root), PROOF_MOVES);
  }

  /** No card can be laid on it that the view does not show. It is valid until the next call. */
  boardAfter(move: i32): Board {
    playMove(copyBoard(AFTER, this.root), move);
    return AFTER;
  }

  /** Lines come best first, and proofs end at the first that has none. */
  add(move: i32, chance: f32, followers: Line, merit: f32): void {
    const winsIn = this.proves && chance >= LIKELY ? turnsToWin(this.boardAfter(move)) : 0;
    this.proves = winsIn > 0;
    writeLine(nameOf(move), chance, followers.length, winsIn, merit);
    for (let index = 0; index < <i32>followers.length; index++) writeMove(followers.move(index));
  }
}
