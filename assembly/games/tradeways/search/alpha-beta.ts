// The search for two seats: alpha-beta on an explicit stack, so that it can stop after any position and go on later.

import { Board, copyFields } from '../board';
import { POSITION_SIZE } from '../deck';
import { nameOf } from '../moves';
import { playResolved, takeBack } from '../turn';
import { describe } from './features';
import { OWN, RIVAL, SeatInputs } from './inputs';
import { Frame, FRAME_BYTES, HISTORY_BYTES, Line, Stage } from './frame';
import { Haste } from './haste';
import { evaluateInputs } from './network';
import { clampScore, EVALUATION_LIMIT, INFINITE, isDecided, LIKELY_WIN, PROVEN_WIN, scoreOfEnd } from './score';
import { AT_LEAST, AT_MOST, hashOf, TRANSPOSITION_BYTES, Transpositions } from './transpositions';

export const MAX_DEPTH: i32 = 40;
const MAX_PLY: i32 = 60;
/** Stands for the score of a position whose search has only begun. */
export const PENDING: i32 = i32.MAX_VALUE;

const HASTE_OFFSET: i32 = 32;
const BOARD_OFFSET: i32 = 64;
const HISTORY_OFFSET: i32 = BOARD_OFFSET + POSITION_SIZE;
const FRAMES_OFFSET: i32 = HISTORY_OFFSET + HISTORY_BYTES;
const TRANSPOSITIONS_OFFSET: i32 = FRAMES_OFFSET + (MAX_PLY + 2) * FRAME_BYTES;
export const TREE_BYTES: i32 = TRANSPOSITIONS_OFFSET + TRANSPOSITION_BYTES;

/** How many moves shallower to search a late move at first. */
@inline
function reduction(depth: i32, tried: i32): i32 {
  if (depth < 3 || tried < 4) return 0;
  return min(((31 - clz(tried)) * (32 - clz(depth))) / 4, depth - 2);
}

/** How many moves shallower to search a position whose evaluation is this far from the score that it must reach. */
@inline
function futilityReduction(lead: i32, depth: i32): i32 {
  const excess = abs(lead) - 32 - 24 * depth;
  return excess < 0 ? 0 : 1 + (excess >> 6);
}

/** How many moves to try, near the leaves, before giving a position up. */
@inline
function lateMoveLimit(depth: i32): i32 {
  return 6 + 4 * depth * depth;
}

@unmanaged
export class Tree {
  /** The positions visited, with extra for those whose moves were listed. */
  work: i64;
  /** With fewer cards left than this, a card that the view does not show has been laid. */
  private fewestKnownLeft: i32;
  private ply: i32;
  private top: Frame;

  @inline
  get haste(): Haste {
    return changetype<Haste>(changetype<usize>(this) + HASTE_OFFSET);
  }

  @inline
  get board(): Board {
    return changetype<Board>(changetype<usize>(this) + BOARD_OFFSET);
  }

  @inline
  get root(): Frame {
    return changetype<Frame>(changetype<usize>(this) + FRAMES_OFFSET);
  }

  @inline
  get history(): usize {
    return changetype<usize>(this) + HISTORY_OFFSET;
  }

  @inline
  get transpositions(): Transpositions {
    return changetype<Transpositions>(changetype<usize>(this) + TRANSPOSITIONS_OFFSET);
  }

  @inline
  private get isKnown(): bool {
    return <i32>this.board.cardsLeft >= this.fewestKnownLeft;
  }

  /** What follows the root move last searched, if its score beat the floor. */
  @inline
  get line(): Line {
    return this.root.child.line;
  }

  /** Forgets the last search, and lists the root's moves. */
  reset(position: Board): void {
    memory.fill(changetype<usize>(this), 0, FRAMES_OFFSET);
    for (let ply = 0, frame = this.root; ply < MAX_PLY + 2; ply++, frame = frame.child) frame.clear();
    this.transpositions.clear();
    memory.copy(changetype<usize>(this.board), changetype<usize>(position), POSITION_SIZE);
    this.fewestKnownLeft = <i32>position.cardsLeft - i32(position.faceUp != 0);
    this.top = this.root;
    this.root.isPrincipal = true;
    this.root.list.generate(position).resolve(position);
    copyFields(this.root.saved, changetype<usize>(position));
  }

  /** Sets out to score one root move, exactly if it is above `floor`. `rank` moves look better, and 0 means none. */
  begin(index: i32, depth: i32, floor: i32, rank: i32): void {
    const root = this.root;
    root.confineTo(index, rank);
    root.depth = depth;
    root.alpha = floor;
    root.beta = INFINITE;
    root.best = -INFINITE;
  }

  /** Works until the root move has its score, which it gives, or until `work` reaches the limit. */
  advance(workLimit: i64): i32 {
    while (this.work < workLimit) {
      let frame = this.top;
      let score: i32;
      if (frame.stage != Stage.Choosing || this.playNext(frame)) {
        score = this.descend(frame);
        if (score == PENDING) continue;
      } else {
        if (this.ply == 0) return frame.best;
        score = this.close(frame);
        frame = frame.parent;
      }
      this.absorb(frame, -score);
    }
    return PENDING;
  }

  /** Plays the frame's next move, if it has one worth trying. */
  @inline
  private playNext(frame: Frame): bool {
    if (frame.tried >= frame.count) {
      // A loss is proved only against every move.
      if (!frame.isDistinct || frame.depth == 1 || frame.best >= -EVALUATION_LIMIT || frame.count == 0) return false;
      frame.order(this.board, this.history, 0, false);
    }
    if (!frame.isPrincipal && frame.tried >= lateMoveLimit(frame.depth) && frame.best >= -EVALUATION_LIMIT)
      return false;
    frame.pickNext();
    frame.slideTop = playResolved(this.board, frame.list, frame.index);
    if (frame.tried == 1 || frame.depth == 1) frame.stage = Stage.Exact;
    else frame.stage = reduction(frame.depth, frame.tried) > 0 ? Stage.Reduced : Stage.Scouting;
    return true;
  }

  /** Scores the position after the frame's move, for the seat that is then to move, or else opens a frame for it. */
  @inline
  private descend(parent: Frame): i32 {
    const board = this.board;
    const frame = parent.child;
    const ply = this.ply + 1;
    frame.line.length = 0;
    this.work++;

    // 1. The game is over, or the seat to move can end it.
    const win = (this.isKnown ? PROVEN_WIN : LIKELY_WIN) - ply;
    if (board.winners != 0) return scoreOfEnd(board.winners, board.turn, win);
    describe(board, board.turn);
    const alpha = parent.stage == Stage.Exact ? -parent.beta : -parent.alpha - 1;
    const beta = -parent.alpha;
    let depth = parent.depth - 1 - (parent.stage == Stage.Reduced ? reduction(parent.depth, parent.tried) : 0);
    frame.isPrincipal = beta - alpha > 1;
    // Where a line is wanted, the winning move is searched for, so that the line shows it.
    if (OWN.winsNow && (depth == 0 || !parent.isPrincipal)) return win - 1;

    // 2. The evaluation. A seat that must stop a winning sale is always given the move to do so.
    if (RIVAL.winsNow && ply > 1 && ply <= MAX_DEPTH) {
      depth = max(depth, 1);
    } else if (depth == 0 || !(frame.isPrincipal || OWN.winsNow || isDecided(beta))) {
      const isOwn = <i32>board.turn == this.haste.seat;
      const bonus = this.haste.bonus(select<SeatInputs>(OWN, RIVAL, isOwn));
      const estimate = clampScore(evaluateInputs(2, board.turn) + select<i32>(bonus, -bonus, isOwn));
      if (depth > 0) depth -= futilityReduction(estimate - beta, depth);
      if (depth <= 0) return estimate;
    }

    // 3. What is known of this position.
    const quickestWin = PROVEN_WIN - ply - 1;
    if (alpha >= quickestWin) return quickestWin;

    const hash = hashOf(board);
    const entry = this.transpositions.entry(hash);
    const known = entry.check == <u32>hash;
    if (known && !frame.isPrincipal && <i32>entry.depth >= depth) {
      const score = entry.score(ply);
      if (entry.bounds & (score >= beta ? AT_LEAST : AT_MOST)) return score;
    }

    // 4. A new frame.
    frame.order(board, this.history, known ? entry.best : 0, true);
    this.work += frame.count >> 3;
    copyFields(frame.saved, changetype<usize>(board));
    frame.hash = hash;
    frame.alpha = alpha;
    frame.beta = beta;
    frame.best = -INFINITE;
    frame.bestName = 0;
    frame.depth = depth;
    this.top = frame;
    this.ply = ply;
    return PENDING;
  }

  /** Takes in the score of the frame's move, which is then searched more thoroughly or taken back. */
  @inline
  private absorb(frame: Frame, score: i32): void {
    if (score > frame.alpha && frame.stage != Stage.Exact && (frame.stage == Stage.Reduced || score < frame.beta)) {
      frame.stage++;
      return;
    }
    const board = this.board;
    const isKnown = this.isKnown;
    takeBack(board, frame.move, frame.slideTop, frame.saved);
    frame.stage = Stage.Choosing;
    frame.best = max(frame.best, score);
    if (score <= frame.alpha) return;

    frame.bestName = nameOf(frame.move);
    if (frame.isPrincipal) {
      if (isKnown) frame.line.set(frame.bestName, frame.child.line);
      else frame.line.length = 0;
    }
    frame.alpha = score;
    if (score >= frame.beta) {
      frame.noteRefutation(this.history, board.turn);
      frame.count = 0;
    }
  }

  /** Pops a frame whose moves are done, and gives its score. */
  @inline
  private close(frame: Frame): i32 {
    const bounds = (frame.bestName != 0 ? AT_LEAST : 0) | (frame.best < frame.beta ? AT_MOST : 0);
    const entry = this.transpositions.entry(frame.hash);
    entry.save(frame.hash, frame.best, this.ply--, frame.bestName, frame.depth, bounds);
    this.top = frame.parent;
    return frame.best;
  }
}
