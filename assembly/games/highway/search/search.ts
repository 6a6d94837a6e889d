// The root of the search: wins and losses in one turn, proofs, a beginner's errors, and the visits that each line is owed.
//
// A bot and an analysis search alike, however many lines are asked for, so the best hint is the move that the bot plays.
// Each part of a search has its own families of moves at the root.

import { PREPARING } from '../../../codes';
import {
  ANALYSIS,
  BEGINNER,
  MAX_REQUESTED_MOVES,
  SEARCH_BYTES,
  SearchRequest,
  SHORTLIST,
} from '../../../search/request';
import { NO_MOVE } from '../move';
import { Moves, MOVES_BYTES } from '../moves';
import { winnersOf } from '../play';
import { Position, POSITION_SIZE } from '../position';
import { candidate, candidateCount } from './candidates';
import { judgeAll } from './known';
import { alike } from './likeness';
import { NO_PROOF, Node } from './node';
import { Finding, Proof, PROOF_BYTES } from './proof';
import { isOverBudget, loses, refutation, resetBudget, saves, winningMove } from './tactics';
import { isDue, Tree } from './tree';
import { backUp, chooseBest, mostUrgentChild, rank } from './values';

/** A move that wins or loses in one ranks above or below all others. */
const DECISIVE: f32 = 4;
/** The shortlist shares one iteration in this many, so that each of its moves has a value to show. */
const OWED_EVERY: i32 = 6;
/** The most that a beginner adds at random to a move's value, in hundredths. */
const BLUR: i32 = 135;
/** The same blur in a candidate's promise, which makes a beginner overlook good moves. */
const PROMISE_BLUR: f32 = 5.5;
/** A beginner looks for one car at a time. */
const OVERSIGHT: f32 = 20;

const TREE_AT: i32 = 32;
const POSITION_AT: i32 = TREE_AT + 16;
const ESCAPES_AT: i32 = POSITION_AT + POSITION_SIZE;
const PROOF_AT: i32 = ESCAPES_AT + MOVES_BYTES;
const NODES_AT: i32 = (PROOF_AT + PROOF_BYTES + 63) & ~63;

const POSITION = changetype<Position>(memory.data(POSITION_SIZE, 16));
const LINES: usize = memory.data(MAX_REQUESTED_MOVES << 2, 4);

/** What is left to do before the first iteration. */
enum Stage {
  Checking,
  Escaping,
  Searching,
}

/** Whether even the best of the replies tried so far loses at once, and no proof has been tried. */
function seemsForced(child: Node, seat: i32): bool {
  const reply = child.best;
  return child.winsIn == 0 && child.turn != seat && reply != null && reply.certain && reply.value(seat) == 1;
}

@unmanaged
export class Search {
  request: SearchRequest;
  private iterations: i32;
  private stage: Stage;
  /** The next of the first children to be checked for a loss in one. */
  private unchecked: Node | null;
  /** The child whose proof is under way. */
  private proving: Node | null;

  /** The position that is searched. */
  @inline
  get position(): Position {
    return changetype<Position>(changetype<usize>(this) + POSITION_AT);
  }

  @inline
  get tree(): Tree {
    return changetype<Tree>(changetype<usize>(this) + TREE_AT);
  }

  /** The legal moves that have yet to be tried as a way out, when every candidate loses. */
  @inline
  private get escapes(): Moves {
    return changetype<Moves>(changetype<usize>(this) + ESCAPES_AT);
  }

  @inline
  private get proof(): Proof {
    return changetype<Proof>(changetype<usize>(this) + PROOF_AT);
  }

  private get shortlist(): i32 {
    return this.request.role == BEGINNER ? 1 : SHORTLIST;
  }

  start(given: Position, request: SearchRequest): void {
    const position = this.position.copyFrom(given);
    const tree = this.tree;
    this.request = request;
    this.iterations = 0;
    this.proving = null;
    this.stage = Stage.Checking;
    tree.plant(position, request.random, changetype<usize>(this) + NODES_AT, changetype<usize>(this) + SEARCH_BYTES);
    const root = tree.root;
    judgeAll(position);
    for (let index = 0; index < request.moveCount; index++) tree.addChild(root, position, request.move(index));
    if (request.moveCount == 0) {
      const win = winningMove(position, true);
      if (win != NO_MOVE) tree.addChild(root, position, win).bias = DECISIVE;
      // Enough moves for every line, even after one iteration.
      do this.widen();
      while (<i32>root.batches < 4 * this.shortlist && this.lineCount() < this.shortlist);
    }
    this.unchecked = root.child;
  }

  run(iterations: i32): i32 {
    if (!this.prepare()) return PREPARING;
    const root = this.tree.root;
    for (let done = 0; done < iterations; done++) {
      // A bot needs no values once it has a certain win.
      if (!root.child || (root.certain && this.request.role != ANALYSIS && this.iterations > 0)) return done;
      this.iterate(root);
      this.iterations++;
    }
    return iterations;
  }

  /** The best move unlike the lines before it. Lines must be asked for in order, from 0. */
  line(index: i32): Node | null {
    const root = this.tree.root;
    const proven = root.certain && this.request.moveCount == 0 && index == 0;
    let best = proven ? root.best : null;
    let highest = f32.MIN_SAFE_INTEGER;
    for (let child = root.child; child && !proven; child = child!.sibling) {
      // Of equals, the one tried first was the more promising.
      const childRank = rank(root, child);
      if (childRank < highest || this.repeatsLine(child, index)) continue;
      highest = childRank;
      best = child;
    }
    store<Node | null>(LINES + (index << 2), best);
    return best;
  }

  /** What the lines of all parts are ordered by. */
  meritOf(child: Node): f32 {
    const root = this.tree.root;
    return root.certain && child == root.best && this.request.moveCount == 0
      ? 2 * DECISIVE + child.bias
      : rank(root, child);
  }

  private repeatsLine(child: Node, lines: i32): bool {
    for (let index = 0; index < lines; index++) {
      if (alike(child.move, load<Node>(LINES + (index << 2)).move)) return true;
    }
    return false;
  }

  private lineCount(): i32 {
    let count = 0;
    while (count < this.shortlist && this.line(count)) count++;
    return count;
  }

  /** Does a bounded part of the exact work on losses in one. Gives whether all of it is done. */
  private prepare(): bool {
    if (this.stage == Stage.Searching) return true;
    const root = this.tree.root;
    resetBudget();
    if (this.stage == Stage.Checking) {
      for (; this.unchecked; this.unchecked = this.unchecked!.sibling) {
        if (isOverBudget()) return false;
        this.check(this.unchecked!);
      }
      chooseBest(root, null);
      const allLose = this.request.moveCount == 0 && root.best != null && root.best!.bias < 0;
      this.stage = allLose ? Stage.Escaping : Stage.Searching;
      this.escapes.start(this.position);
    }
    while (this.stage == Stage.Escaping) {
      if (isOverBudget()) return false;
      const move = this.escapes.next();
      if (move != NO_MOVE && !saves(this.position, move)) continue;
      this.stage = Stage.Searching;
      if (move == NO_MOVE) break;
      judgeAll(this.position);
      this.tree.addChild(root, this.position, move);
    }
    this.review();
    return true;
  }

  private iterate(root: Node): void {
    if (this.proving) return this.prove(this.proving!);
    let child = this.childOwedAVisit();
    if (!child) {
      root.visits++;
      child = mostUrgentChild(root);
      if (!this.tree.isFull && isDue(root, child)) {
        const newest = root.child;
        this.widen();
        for (let added = root.child; added != newest; added = added!.sibling) this.check(added!);
        this.review();
        return;
      }
    }
    this.tree.descend(root, child, POSITION.copyFrom(this.position));
    if (!seemsForced(child, root.turn)) return;
    this.proving = child;
    child.enter(this.proof.position.copyFrom(this.position));
    this.proof.start(root.turn);
  }

  /** Takes one step. A way out that the proof finds is a reply that the search had missed. */
  private prove(child: Node): void {
    const proof = this.proof;
    const finding = proof.step();
    if (finding == Finding.Pending) return;
    this.proving = null;
    child.winsIn = finding == Finding.Proved ? <i8>proof.turns : NO_PROOF;
    if (finding == Finding.Proved) {
      // The first win that is proved stays the best, for a bot stops there.
      if (!this.tree.root.certain) child.bias += DECISIVE / 2;
      child.settle(this.position.turn);
    } else if (!this.tree.isFull && !child.hasChild(proof.reply)) {
      judgeAll(proof.position);
      this.tree.addChild(child, proof.position, proof.reply);
    }
    this.review();
  }

  private review(): void {
    if (!this.tree.root.child) return;
    chooseBest(this.tree.root, null);
    backUp(this.tree.root);
  }

  /** Requested moves share the iterations evenly, and the shortlist has its part. */
  private childOwedAVisit(): Node | null {
    const root = this.tree.root;
    const lines = this.shortlist;
    const everyChild = this.request.moveCount > 0;
    if (!everyChild && (lines < 2 || (this.iterations >= lines && this.iterations % OWED_EVERY != 0))) return null;
    let neediest: Node | null = null;
    let child = everyChild ? root.child : this.line(0);
    for (let index = 1; child; index++) {
      if (!child.certain && (!neediest || child.visits < neediest.visits)) neediest = child;
      child = everyChild ? child.sibling : index < lines ? this.line(index) : null;
    }
    return neediest || !everyChild ? neediest : root.child;
  }

  private widen(): void {
    const root = this.tree.root;
    const newest = root.child;
    this.tree.nominate(root, null, this.position);
    for (let index = 0; index < candidateCount; index++) {
      const next = candidate(index);
      next.promise += PROMISE_BLUR * this.blur();
      if ((next.family >> 8) % this.request.parts != this.request.part) next.promise = f32.MIN_SAFE_INTEGER;
      if (this.request.role == BEGINNER && next.points > 1) next.promise -= OVERSIGHT;
    }
    this.tree.addBatch(root, this.position);
    for (let added = root.child; added != newest; added = added!.sibling) added!.bias = this.blur();
  }

  private blur(): f32 {
    return <f32>this.request.random.below(this.request.role == BEGINNER ? BLUR : 0) / 100;
  }

  /** Marks a move of the root that wins or loses at once, or lets the next seat win. */
  private check(child: Node): void {
    const seat = this.position.turn;
    child.enter(POSITION.copyFrom(this.position));
    child.winsIn = i8(winnersOf(POSITION) == 1 << seat);
    if (!loses(POSITION, seat)) return;
    child.bias -= DECISIVE;
    child.shift = 0;
    child.certain = true;
    if (child.turn < 0) return;
    this.tree.addLastWord(child, refutation);
    child.settle(child.turn);
  }
}
