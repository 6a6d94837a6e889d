// The root of the search for two seats: iterative deepening, with exact scores for the best few moves that really differ.
//
// A bot wants only the best, which goes deeper. So an analysis has two parts: the bot's own search, and one of several lines.

import { BEGINNER, BOT, SearchRequest } from '../../../search/request';
import { Board } from '../board';
import { dealPile } from '../deck';
import { MAX_MOVES, nameOf } from '../moves';
import { playResolved, takeBack, winningMove } from '../turn';
import { MAX_DEPTH, PENDING, Tree, TREE_BYTES } from './alpha-beta';
import { Line, LINE_BYTES } from './frame';
import { foresee } from './glance';
import { Report } from './report';
import { isWanted, kindOf, whimFor } from './root-moves';
import { chanceOf, clampScore, INFINITE, isDecided, scoreOfEnd, WIN_NOW } from './score';

const CANDIDATE_BYTES: i32 = 16 + LINE_BYTES;
const CANDIDATES_OFFSET: i32 = 64;
/** After the candidates come a spare one, for reordering, and then the report. */
const SPARE: i32 = MAX_MOVES;
const REPORT: i32 = SPARE + 1;
const TREE_OFFSET: i32 = (CANDIDATES_OFFSET + (REPORT + MAX_MOVES) * CANDIDATE_BYTES + 15) & ~15;
export const DUEL_BYTES: i32 = TREE_OFFSET + TREE_BYTES;

@unmanaged
class Candidate {
  kind: u32;
  score: i32;
  /** What a beginner adds to the move's true score. */
  whim: i32;
  /** The move's index in the root's list. */
  index: u8;
  /** Whether the game ends with this move, or can with the next, so that no search is needed. */
  isSettled: bool;

  @inline
  get line(): Line {
    return changetype<Line>(changetype<usize>(this) + 16);
  }
}

@inline
function shifted(score: i32, by: i32): i32 {
  return isDecided(score) ? score : clampScore(score + by);
}

@unmanaged
export class DuelSearch {
  private count: i32;
  private lines: i32;
  /** Whether only the best move of each kind is ranked. */
  private byKind: bool;
  private isBusy: bool;
  isFinished: bool;
  private depth: i32;
  private deepest: i32;
  /** The candidate being searched. */
  private next: i32;
  /** How many leading candidates have an exact score at this depth, best first. */
  private ranked: i32;

  @inline
  private get tree(): Tree {
    return changetype<Tree>(changetype<usize>(this) + TREE_OFFSET);
  }

  @inline
  private candidate(rank: i32): Candidate {
    return changetype<Candidate>(changetype<usize>(this) + <usize>(CANDIDATES_OFFSET + rank * CANDIDATE_BYTES));
  }

  get work(): i64 {
    return this.tree.work;
  }

  /** The name and the score of the best move so far. */
  get bestName(): i32 {
    return nameOf(this.tree.root.list.move(this.candidate(REPORT).index));
  }

  get bestScore(): i32 {
    return this.candidate(REPORT).score;
  }

  start(position: Board, request: SearchRequest, misjudgement: i32): void {
    memory.fill(changetype<usize>(this), 0, CANDIDATES_OFFSET);
    const tree = this.tree;
    tree.reset(position);
    dealPile(tree.board, request.random);
    const isBots = request.parts > 1 && request.part == 0;
    tree.haste.reset(position, isBots ? BOT : request.role);

    const list = tree.root.list;
    for (let index = 0; index < list.count; index++) {
      const move = list.move(index);
      if (isWanted(request, move)) this.enlist(index, whimFor(move, misjudgement, request.random));
    }
    this.byKind = request.moveCount == 0;
    this.lines = this.byKind ? min(isBots ? 1 : request.lines, this.countKinds()) : this.count;

    this.deepest = request.role == BEGINNER ? 1 : MAX_DEPTH;
    this.depth = 1;
    while (this.depth == 1) this.step(i64.MAX_VALUE);
  }

  advance(workLimit: i64): void {
    while (!this.isFinished && this.tree.work < workLimit) this.step(workLimit);
  }

  writeLines(report: Report): void {
    const tree = this.tree;
    for (let rank = 0; rank < this.lines; rank++) {
      const candidate = this.candidate(REPORT + rank);
      const move = tree.root.list.move(candidate.index);
      // A line is empty if its best reply lays a card that is not yet seen.
      if (candidate.line.length == 0) foresee(report.boardAfter(move), candidate.line);
      report.add(move, chanceOf(candidate.score, tree.board), candidate.line, <f32>candidate.score / <f32>INFINITE);
    }
  }

  /** Adds a candidate, in order of its score at a glance. */
  private enlist(index: i32, whim: i32): void {
    const tree = this.tree;
    const board = tree.board;
    const root = tree.root;
    const seat = <i32>board.turn;
    const move = root.list.move(index);
    const candidate = this.candidate(this.count);
    candidate.kind = kindOf(root.list, index);
    candidate.index = <u8>index;
    candidate.whim = whim;
    candidate.line.length = 0;

    const top = playResolved(board, root.list, index);
    const winners = <i32>board.winners;
    const reply = winners != 0 ? 0 : winningMove(board, seat);
    candidate.isSettled = winners != 0 || reply != 0;
    if (reply != 0) candidate.line.set(nameOf(reply), candidate.line);
    takeBack(board, move, top, root.saved);
    candidate.score = winners != 0 ? scoreOfEnd(winners, seat, WIN_NOW) : 1 - WIN_NOW;

    if (!candidate.isSettled) {
      tree.begin(index, 1, -INFINITE, 0);
      candidate.score = shifted(tree.advance(i64.MAX_VALUE), whim);
    }
    this.promote(this.count++);
  }

  private countKinds(): i32 {
    let kinds = 0;
    for (let rank = 0; rank < this.count; rank++) kinds += i32(this.firstOfKind(rank, rank) == rank);
    return kinds;
  }

  /** The first of `among` candidates that is of the same kind as the one at `rank`, or else `among`. */
  private firstOfKind(rank: i32, among: i32): i32 {
    let first = 0;
    while (first < among && this.candidate(first).kind != this.candidate(rank).kind) first++;
    return first;
  }

  /** Works on the next candidate. It must beat the ranked one of its kind, or else the last if all places are taken. */
  private step(workLimit: i64): void {
    const tree = this.tree;
    const candidate = this.candidate(this.next);
    const rival = min(this.byKind ? this.firstOfKind(this.next, this.ranked) : this.ranked, this.lines - 1);
    const floor = rival < this.ranked ? this.candidate(rival).score : -INFINITE;

    let score = candidate.score;
    if (!candidate.isSettled) {
      if (!this.isBusy) {
        const rank = floor == -INFINITE ? 0 : this.next;
        tree.begin(candidate.index, this.depth, shifted(floor, -candidate.whim), rank);
      }
      score = tree.advance(workLimit);
      this.isBusy = score == PENDING;
      if (this.isBusy) return;
      score = score > shifted(floor, -candidate.whim) ? shifted(score, candidate.whim) : floor;
      if (score > floor) memory.copy(changetype<usize>(candidate.line), changetype<usize>(tree.line), LINE_BYTES);
    }
    if (score > floor) this.rank(score, rival);
    if (++this.next == this.count) this.deepen();
  }

  /** Gives the candidate just searched the place of its rival, who becomes the first of the unranked. */
  private rank(score: i32, rival: i32): void {
    this.candidate(this.next).score = score;
    this.relocate(this.next, rival);
    if (rival == this.ranked) this.ranked++;
    else this.relocate(rival + 1, this.ranked);
    this.promote(rival);
    // A new best move need not wait for the depth to end.
    const isNewBest = this.candidate(0).index != this.candidate(REPORT).index;
    if (isNewBest && this.ranked == this.lines) this.report();
  }

  private deepen(): void {
    this.report();
    let unsettled = 0;
    for (let rank = 0; rank < this.count; rank++) unsettled += i32(!this.candidate(rank).isSettled);
    const allWinNow = this.candidate(this.lines - 1).score == WIN_NOW;
    this.isFinished = unsettled == 0 || allWinNow || this.depth == this.deepest;
    this.tree.transpositions.growTo(this.tree.work);
    this.depth++;
    this.next = 0;
    this.ranked = 0;
  }

  private report(): void {
    const bytes = this.lines * CANDIDATE_BYTES;
    memory.copy(changetype<usize>(this.candidate(REPORT)), changetype<usize>(this.candidate(0)), bytes);
  }

  /** Moves a candidate ahead of those before it that have lower scores. */
  private promote(from: i32): void {
    let to = from;
    while (to > 0 && this.candidate(to - 1).score < this.candidate(from).score) to--;
    this.relocate(from, to);
  }

  /** Moves one candidate, and shifts those in between by one. */
  private relocate(from: i32, to: i32): void {
    const source = changetype<usize>(this.candidate(from));
    const target = changetype<usize>(this.candidate(to));
    const spare = changetype<usize>(this.candidate(SPARE));
    memory.copy(spare, source, CANDIDATE_BYTES);
    if (to < from) memory.copy(target + CANDIDATE_BYTES, target, source - target);
    else memory.copy(source, source + CANDIDATE_BYTES, target - source);
    memory.copy(target, spare, CANDIDATE_BYTES);
  }
}
