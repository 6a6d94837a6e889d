// Monte Carlo tree search for three and four seats, with the network in place of playouts. Each node has a chance for
// every seat, and each seat chooses by its own: max-n. Alpha-beta would have to assume that the rivals all gang up.

import { Board } from '../board';
import { hasWinningSale, playMove } from '../turn';
import { FRAME, glance, rateMoves, rating } from './glance';
import { logistic } from './score';

/** How many of the moves that a seat considers become children. */
const CHILDREN: i32 = 5;
/** How much better than it looks an untested move may be, in an even game. */
const EXPLORATION: f32 = 0.15;
/** What listing the moves and judging a leaf cost, beside the positions that are glanced at. */
const LEAF_WORK: i32 = 8;

@unmanaged
export class Node {
  /** The sums of each seat's chances over the visits, read as a list. */
  sums01: u64;
  sums23: u64;
  move: i32;
  visits: i32;
  /** The children lie side by side, the best at a glance first. */
  first: Node | null;
  childCount: u16;
  /** The mover's chance at a glance, in parts of 2^16. */
  private prior: u16;

  @inline
  get glanced(): f32 {
    return <f32>this.prior * <f32>(1.0 / 0xffff);
  }

  @inline
  sum(seat: i32): f32 {
    return load<f32>(changetype<usize>(this) + <usize>(seat << 2));
  }

  @inline
  mean(seat: i32): f32 {
    return this.sum(seat) / <f32>this.visits;
  }

  @inline
  child(index: i32): Node {
    return changetype<Node>(changetype<usize>(this.first) + <usize>index * offsetof<Node>());
  }

  reset(move: i32, score: i32): Node {
    this.sums01 = this.sums23 = 0;
    this.visits = this.childCount = 0;
    this.move = move;
    this.prior = <u16>(logistic(<f32>score) * 0xffff);
    return this;
  }

  /** Counts a visit that led to `CHANCES`. */
  @inline
  absorb(): void {
    this.visits++;
    for (let at: usize = 0; at < 16; at += 4) {
      store<f32>(changetype<usize>(this) + at, load<f32>(changetype<usize>(this) + at) + load<f32>(CHANCES + at));
    }
  }

  /** What a child is worth to the mover. Its glance counts as a visit, by how far it lay behind the best. */
  @inline
  worthOf(child: Node, seat: i32): f32 {
    const guess = (this.mean(seat) * (child.glanced + 0.01)) / (this.child(0).glanced + 0.01);
    return (child.sum(seat) + guess) / <f32>(child.visits + 1);
  }

  /** The standard deviation of a result with the mover's chance. */
  @inline
  spread(seat: i32): f32 {
    return sqrt<f32>(abs<f32>(this.mean(seat) * (1 - this.mean(seat)))) + 0.01;
  }

  mostUrgentChild(seat: i32): Node {
    const urge = EXPLORATION * this.spread(seat) * sqrt<f32>(sqrt<f32>(<f32>this.visits));
    let best = this.child(0);
    let highest: f32 = -1;
    for (let index = 0; index < <i32>this.childCount; index++) {
      const child = this.child(index);
      const urgency = this.worthOf(child, seat) + urge / sqrt<f32>(<f32>(child.visits + 1));
      if (urgency <= highest) continue;
      best = child;
      highest = urgency;
    }
    return best;
  }

  mostVisitedChild(): Node {
    let best = this.child(0);
    for (let index = 1; index < <i32>this.childCount; index++) {
      if (this.child(index).visits > best.visits) best = this.child(index);
    }
    return best;
  }
}

/** Each seat's chance at the last leaf. */
const CHANCES: usize = memory.data(16, 16);

/** Fills `CHANCES`. The network judges each seat alone, so its chances are scaled to add up to 1. */
function judge(board: Board): void {
  const winners = board.winners != 0 ? <i32>board.winners : i32(hasWinningSale(board, board.turn)) << board.turn;
  let total: f32 = 0;
  for (let seat = 0; seat < <i32>board.players; seat++) {
    const chance = winners != 0 ? <f32>((winners >> seat) & 1) : logistic(<f32>glance(board, seat));
    store<f32>(CHANCES + <usize>(seat << 2), chance);
    total += chance;
  }
  for (let at: usize = 0; at < (<usize>board.players) << 2; at += 4)
    store<f32>(CHANCES + at, load<f32>(CHANCES + at) / total);
}

@unmanaged
export class MaxN {
  /** The positions visited, with extra for those whose moves were listed. */
  work: i64;
  private next: usize;
  /** Past this the tree stops growing. */
  private fullAt: usize;

  plant(start: usize, end: usize): void {
    this.work = 0;
    this.next = start;
    this.fullAt = end - 16 * offsetof<Node>();
  }

  get isFull(): bool {
    return this.next >= this.fullAt;
  }

  /** Gives the parent one more child. No other node may get one in between. */
  addChild(parent: Node, move: i32, score: i32): Node {
    const child = changetype<Node>(this.next).reset(move, score);
    this.next += offsetof<Node>();
    if (parent.childCount++ == 0) parent.first = child;
    return child;
  }

  /** Plays the node's move on the board, goes on down to a leaf, and counts the visit in every node on the way. */
  visit(node: Node, board: Board): void {
    playMove(board, node.move);
    this.work++;
    if (node.childCount > 0) this.visit(node.mostUrgentChild(board.turn), board);
    else if (board.winners != 0 || hasWinningSale(board, board.turn) || !this.expand(node, board)) judge(board);
    else this.judgeChild(node.child(0), board);
    node.absorb();
  }

  private judgeChild(child: Node, board: Board): void {
    playMove(board, child.move);
    judge(board);
    child.absorb();
  }

  private expand(node: Node, board: Board): bool {
    if (this.isFull) return false;
    const count = rateMoves(board);
    this.work += count + LEAF_WORK;
    for (let rank = 0; rank < min(count, CHILDREN); rank++) {
      this.addChild(node, FRAME.list.move(rating(rank) & 0xff), rating(rank) >> 8);
    }
    return count > 0;
  }

  /** Gives a node its first visit, at a glance, on the board after its move. */
  judgeNode(node: Node, board: Board): void {
    judge(board);
    node.absorb();
  }
}
