// The tree search. An iteration walks down to one node, gives it a batch of new children, and carries the best child's
// values back up. A node gets further batches as its visits grow, so the tree widens as it deepens.

import { Random } from '../../../random';
import { SEARCH_BYTES, SearchRequest } from '../../../search/request';
import { NO_MOVE } from '../move';
import { endMove } from '../play';
import { Phase, Position, POSITION_SIZE } from '../position';
import { candidate, candidateCount, discount, gatherCandidates, takeBest } from './candidates';
import { evaluate, judgeAll, survey } from './evaluate';
import { nextLine } from './lines';
import { Node, NODE_BYTES } from './node';
import { loses, savingMove, winningMove } from './tactics';
import { makeTurn } from './turn';

const BATCH: i32 = 6;
/** A node's next batch is due when its visits reach this many times the square of its batches so far. */
const WIDENING: f32 = 1.2;
const ROOT_WIDENING: f32 = 0.6;
const EXPLORATION: f32 = 0.09;
/** A move that wins or loses in one ranks above or below all others. */
const DECISIVE: f32 = 4;
/** For an analysis and for each level, the most that it adds at random to a move's value, in hundredths. */
const BLUR: usize = memory.data<u8>([0, 200, 90, 15, 0, 0]);
/** The same blur in a candidate's promise, which makes a low level overlook good moves. */
const PROMISE_BLUR: f32 = 4;
/** Level 1 plays like a beginner, who looks for one car at a time. */
const BEGINNER_OVERSIGHT: f32 = 10;

const HEADER_BYTES: i32 = 32;
const ROOT_AT: i32 = HEADER_BYTES + POSITION_SIZE;
/** Nodes past this are written over: the tree stops growing, but its leaves are still sampled. */
const FULL_AT: i32 = SEARCH_BYTES - 2 * BATCH * NODE_BYTES;

const POSITION = changetype<Position>(memory.data(POSITION_SIZE, 16));
const CHILD = changetype<Position>(memory.data(POSITION_SIZE, 16));

/** The child with the highest value for the seat. */
export function bestChild(node: Node, seat: i32): Node | null {
  let best = node.child;
  for (let child = best; child; child = child!.sibling) if (rank(child, seat) > rank(best!, seat)) best = child;
  return best;
}

/** A value that few visits have tested counts for less. */
export function rank(node: Node, seat: i32): f32 {
  return node.value(seat) + node.bias - (node.certain ? 0 : 0.06 / sqrt<f32>(<f32>(node.visits + 1)));
}

function mostUrgentChild(node: Node): Node {
  const urge = EXPLORATION * sqrt<f32>(sqrt<f32>(<f32>node.visits));
  let best = node.child!;
  let highest = f32.MIN_SAFE_INTEGER;
  for (let child = node.child; child; child = child!.sibling) {
    const urgency =
      child.value(node.turn) + child.bias + (child.certain ? 0 : urge / sqrt<f32>(<f32>(child.visits + 1)));
    if (urgency <= highest) continue;
    highest = urgency;
    best = child;
  }
  return best;
}

@unmanaged
export class Search {
  request: SearchRequest;
  private used: i32;
  private iterations: i32;

  /** The position that is searched. */
  @inline
  get position(): Position {
    return changetype<Position>(changetype<usize>(this) + HEADER_BYTES);
  }

  @inline
  get root(): Node {
    return changetype<Node>(changetype<usize>(this) + ROOT_AT);
  }

  @inline
  private get random(): Random {
    return this.request.random;
  }

  start(given: Position, request: SearchRequest): void {
    this.request = request;
    this.used = ROOT_AT;
    this.iterations = 0;
    const position = this.position.copyFrom(given);
    const root = this.newNode();
    root.remember(position);
    judgeAll(position);
    for (let index = 0; index < request.moveCount; index++) this.addChild(root, position, request.move(index));
    if (request.moveCount > 0) return;

    const win = winningMove(position, true);
    if (win != NO_MOVE) this.addChild(root, position, win).bias = DECISIVE;
    // Enough moves for every line, even after one iteration.
    for (let line = 0; line < request.lines; line += 2) this.widen(root, position);
    const best = bestChild(root, position.turn);
    if (!best || best.bias >= 0) return;
    const escape = savingMove(position);
    if (escape != NO_MOVE) this.addChild(root, position, escape);
  }

  run(iterations: i32): i32 {
    const root = this.root;
    const request = this.request;
    for (let done = 0; done < iterations; done++) {
      // A bot needs no values once it has a certain win.
      if (!root.child || (root.certain && request.level > 0 && this.iterations > 0)) return done;
      const chosen = this.childOwedAVisit();
      POSITION.copyFrom(this.position);
      if (chosen) {
        chosen.enter(POSITION);
        this.visit(chosen);
      } else {
        this.visit(root);
      }
      this.iterations++;
    }
    return iterations;
  }

  /** Requested moves share the iterations evenly, and the lines of an analysis share every other one. */
  private childOwedAVisit(): Node | null {
    const everyChild = this.request.moveCount > 0;
    if (!everyChild && (this.request.lines < 2 || this.iterations & 1)) return null;
    let neediest: Node | null = null;
    let child = everyChild ? this.root.child : nextLine(this, 0);
    for (let line = 1; child; line++) {
      if (!child.certain && (!neediest || child.visits < neediest.visits)) neediest = child;
      child = everyChild ? child.sibling : line < this.request.lines ? nextLine(this, line) : null;
    }
    return neediest || !everyChild ? neediest : this.root.child;
  }

  /** Takes one step down from a node whose position is in `POSITION`. Gives the node whose values came back up. */
  private visit(node: Node): Node {
    const isRoot = node == this.root;
    node.visits++;
    if (node.certain && !isRoot) return node;
    const full = this.used >= FULL_AT;
    const due = <f32>node.visits > (isRoot ? ROOT_WIDENING : WIDENING) * <f32>(node.batches * node.batches);
    let child: Node | null;
    let source: Node;
    if (!node.child || (due && !full)) {
      const used = this.used;
      judgeAll(POSITION);
      this.widen(node, POSITION);
      child = bestChild(node, node.turn);
      if (!child) return node;
      source = child;
      if (full) {
        this.used = used;
        node.child = null;
      }
    } else {
      child = mostUrgentChild(node);
      child.enter(POSITION);
      source = this.visit(child);
    }
    if (child.certain && child.value(node.turn) == 1) node.certain = true;
    // Later results come from deeper in the tree, and weigh more.
    node.blend(node.certain && !isRoot ? child : source, node.certain ? 1 : 2 / <f32>(node.visits + 2));
    return source;
  }

  /** Adds the most promising moves not yet tried, in the position given to `judgeAll`. */
  private widen(node: Node, position: Position): void {
    gatherCandidates(position, this.random);
    for (let index = 0; node == this.root && index < candidateCount; index++) {
      const next = candidate(index);
      next.promise += PROMISE_BLUR * this.blur();
      if (this.request.level == 1 && next.points > 1) next.promise -= BEGINNER_OVERSIGHT;
    }
    for (let child = node.child; child; child = child!.sibling) discount(child.move);
    const batch = position.phase == Phase.Car && node != this.root ? i32(!node.child) : BATCH;
    for (let count = 0; count < batch; count++) {
      const move = takeBest();
      if (move != NO_MOVE) this.addChild(node, position, move);
    }
    node.batches++;
  }

  private blur(): f32 {
    return <f32>this.random.below(load<u8>(BLUR + this.request.level)) / 100;
  }

  private newNode(): Node {
    const address = changetype<usize>(this) + this.used;
    this.used += NODE_BYTES;
    memory.fill(address, 0, NODE_BYTES);
    return changetype<Node>(address);
  }

  private addChild(parent: Node, position: Position, move: i64): Node {
    const child = this.newNode();
    child.move = move;
    child.sibling = parent.child;
    parent.child = child;
    makeTurn(CHILD.copyFrom(position), move);
    endMove(CHILD, move, survey(CHILD, position));
    child.remember(CHILD);
    child.certain = evaluate(CHILD, changetype<usize>(child));
    if (parent != this.root) return child;

    child.bias = this.blur();
    if (loses(CHILD, position.turn)) {
      child.bias -= DECISIVE;
      child.certain = true;
      store<f32>(changetype<usize>(child) + (position.turn << 2), 0);
    }
    return child;
  }
}
