// Monte Carlo tree search with progressive widening, and a value network in place of playouts. An iteration walks down
// to one node, gives it a batch of new children, and backs their values up. A node gets more batches as its visits grow.

import { Random } from '../../../random';
import { endMove } from '../play';
import { Phase, Position, POSITION_SIZE } from '../position';
import { gatherCandidates, familyOf, MOST_SAMPLES, takeBest } from './candidates';
import { evaluate } from './evaluate';
import { judgeAll } from './known';
import { Node, NODE_BYTES } from './node';
import { survey } from './outlook';
import { addSuggestions } from './suggestions';
import { makeTurn } from './turn';
import { backUp, chooseBest, learnFrom, mostUrgentChild } from './values';

/** How many children a batch has. */
const BATCH: i32 = 4;
/** A node's next batch is due when its visits pass this many times the square of its batches so far. */
const WIDENING: f32 = 1.5;
const DESPERATE_BATCHES: u8 = 8;

const CHILD = changetype<Position>(memory.data(POSITION_SIZE, 16));

/** Whether a node should get new children, rather than visit its most urgent one. */
export function isDue(node: Node, urgent: Node): bool {
  // A certain child has nothing more to tell, but an untried move may be better.
  if (urgent.certain && node.batches < DESPERATE_BATCHES) return true;
  return <f32>node.visits > WIDENING * <f32>node.batches * <f32>node.batches;
}

@unmanaged
export class Tree {
  root: Node;
  random: Random;
  private next: usize;
  /** Nodes past this are written over: the tree stops growing, but its leaves are still sampled. */
  private fullAt: usize;

  /** Starts with only a root, in the memory from `start` to `end`. */
  plant(position: Position, random: Random, start: usize, end: usize): void {
    this.random = random;
    this.next = start;
    this.fullAt = end - 6 * BATCH * NODE_BYTES;
    this.root = this.newNode();
    this.root.remember(position);
    for (let seat = 0; seat < position.players; seat++) this.root.setValue(seat, <f32>1 / <f32>position.players);
  }

  get isFull(): bool {
    return this.next >= this.fullAt;
  }

  /** Searches below a child of the node whose position is given, and changes that position. */
  descend(node: Node, child: Node, position: Position): void {
    child.visits++;
    if (!child.certain) {
      child.enter(position);
      this.visit(child, node, position);
    }
    chooseBest(node, child);
    backUp(node);
  }

  /** Lists the candidates of a node, for `addBatch`. */
  nominate(node: Node, parent: Node | null, position: Position): void {
    judgeAll(position);
    gatherCandidates(position, node.child, this.random, MOST_SAMPLES);
    if (position.phase == Phase.Build) addSuggestions(position, node, parent, this.random);
  }

  /** Adds the most promising candidates that have not been tried. */
  addBatch(node: Node, position: Position, size: i32 = BATCH): void {
    let wanted = position.phase == Phase.Car && node != this.root ? i32(!node.child) : size;
    while (wanted > 0) {
      const next = takeBest();
      if (!next) break;
      if (node.hasChild(next.move)) continue;
      this.addChild(node, position, next.move).guide = next.guide;
      wanted--;
    }
    if (node.batches < u8.MAX_VALUE) node.batches++;
  }

  /** Plays and evaluates a move of the position given to `judgeAll`. */
  addChild(parent: Node, position: Position, move: i64): Node {
    const child = this.newNode();
    child.move = move;
    child.family = <u16>familyOf(move);
    makeTurn(CHILD.copyFrom(position), move);
    endMove(CHILD, move, survey(CHILD, position));
    child.remember(CHILD);
    child.certain = evaluate(CHILD, changetype<usize>(child));
    child.firstValue = child.value(position.turn);

    let elder = child;
    for (let other = parent.child; other; other = other!.sibling) {
      if (other.family == child.family && other.visits > elder.visits) elder = other;
    }
    learnFrom(elder, child, position.turn);
    child.sibling = parent.child;
    parent.child = child;
    return child;
  }

  /** Gives a certain node the move that decides it, so that a line can show it. */
  addLastWord(node: Node, move: i64): void {
    node.best = this.newNode();
    node.best!.move = move;
  }

  private visit(node: Node, parent: Node, position: Position): void {
    if (node.child) {
      const child = mostUrgentChild(node);
      if (this.isFull || !isDue(node, child)) {
        this.descend(node, child, position);
        return;
      }
    }
    const next = this.next;
    this.nominate(node, parent, position);
    this.addBatch(node, position);
    if (!node.child) return;
    chooseBest(node, null);
    backUp(node);
    if (next < this.fullAt) return;
    this.next = next;
    node.child = node.best = null;
  }

  private newNode(): Node {
    const node = this.next;
    this.next += NODE_BYTES;
    for (let at = 0; at < NODE_BYTES; at += 8) store<u64>(node + at, 0);
    return changetype<Node>(node);
  }
}
