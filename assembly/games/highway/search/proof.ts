// Proves that a move wins by the mover's next turn, against every legal reply. It works a few replies at a time.

import { NOBODY } from '../../../game';
import { isLegal } from '../check';
import { CAR, makeMove, NO_MOVE } from '../move';
import { Moves, MOVES_BYTES } from '../moves';
import { endMove, makeMoveOn, UNKNOWN, winnersOf } from '../play';
import { CAR_TYPES, Position, POSITION_SIZE } from '../position';
import { winningMove } from './tactics';
import { playTurn } from './turn';

/** A step costs about as much as an iteration. Looking for a new win counts as all of it. */
const REPLIES_A_STEP: i32 = 24;
const POSITION_AT: i32 = 32;
const REPLIES_AT: i32 = POSITION_AT + POSITION_SIZE;
export const PROOF_BYTES: i32 = REPLIES_AT + MOVES_BYTES;

/** A position for the reply, one for each car that it may earn, and one for the win. */
const STACK: usize = memory.data((CAR_TYPES + 2) * POSITION_SIZE, 16);

@inline
function copyAt(depth: i32, position: Position): Position {
  return changetype<Position>(STACK + depth * POSITION_SIZE).copyFrom(position);
}

export enum Finding {
  Pending,
  Proved,
  Refuted,
}

@unmanaged
export class Proof {
  /** The last reply tried: once the proof is refuted, the way out. */
  reply: i64;
  /** The last win found. It answers most other replies too. */
  private win: i64;
  /** The most turns that the seat has needed, the move's own included. */
  turns: i32;
  private seat: i32;
  private repliesLeft: i32;

  /** The position after the move, which the caller fills before `start`. */
  @inline
  get position(): Position {
    return changetype<Position>(changetype<usize>(this) + POSITION_AT);
  }

  @inline
  private get replies(): Moves {
    return changetype<Moves>(changetype<usize>(this) + REPLIES_AT);
  }

  start(seat: i32): void {
    this.seat = seat;
    this.turns = 1;
    this.win = NO_MOVE;
    this.replies.start(this.position);
  }

  step(): Finding {
    for (this.repliesLeft = REPLIES_A_STEP; this.repliesLeft > 0; this.repliesLeft--) {
      this.reply = this.replies.next();
      if (this.reply == NO_MOVE) return Finding.Proved;
      if (!this.winsAfter(this.position, this.reply, 0)) return Finding.Refuted;
    }
    return Finding.Pending;
  }

  private winsAfter(before: Position, move: i64, depth: i32): bool {
    const position = copyAt(depth, before);
    makeMoveOn(position, move);
    if (position.carsToPick > 0) {
      for (let types = position.seat(position.turn).types; types; types &= types - 1) {
        if (!this.winsAfter(position, makeMove(CAR, ctz(types)), depth + 1)) return false;
      }
      return true;
    }
    endMove(position, move, UNKNOWN);
    const alone = 1 << this.seat;
    if (position.turn == NOBODY) return winnersOf(position) == alone;
    if (position.turn != this.seat) return false;
    this.turns = 2;
    if (this.win != NO_MOVE && isLegal(position, this.win)) {
      if (winnersOf(playTurn(copyAt(depth + 1, position), this.win)) == alone) return true;
    }
    this.repliesLeft = 0;
    this.win = winningMove(position, true);
    return this.win != NO_MOVE;
  }
}
