// Flat Monte Carlo, for three and four seats: a move is worth the mean of many ways in which the rivals may answer it.
//
// Alpha-beta would have to assume either that the rivals all gang up or that it knows their moves. Both play worse
// than the evaluation does alone.

import { Random } from '../../../random';
import { Board, BOARD_BYTES, copyBoard, copyFields } from '../board';
import { nameOf } from '../moves';
import { hasWinningSale, playResolved, takeBack } from '../turn';
import { describe, OWN } from './features';
import { evaluateInputs } from './network';
import { clampScore, EVALUATION_LIMIT, INFINITE, isDecided, logistic, PROVEN_WIN } from './score';
import { PENDING, Tree } from './tree';

/** How many moves a seat in a rollout considers, and the most by which it misjudges one. */
const WIDTH: i32 = 8;
const NOISE: i32 = 128;
/** The estimate at a glance counts as this many rollouts. */
const GLANCE_WEIGHT: i32 = 6;
/** A move is passed over while it trails by more than this, divided by the root of its number of rollouts. */
const MARGIN: i32 = 400;

const BOARD = changetype<Board>(heap.alloc(BOARD_BYTES));
const RANDOM = changetype<Random>(memory.data(16));

@unmanaged
class Tally {
  total: i32;
  count: i32;
}

/** The log of the seat's odds. */
function glance(board: Board, seat: i32): i32 {
  const winners = <i32>board.winners;
  if (winners != 0) return (winners >> seat) & 1 ? (winners == 1 << seat ? PROVEN_WIN : 0) : -PROVEN_WIN;
  if (hasWinningSale(board, board.turn)) return <i32>board.turn == seat ? PROVEN_WIN : -PROVEN_WIN;
  describe(board, seat);
  return clampScore(evaluateInputs(board.players, seat));
}

/** Plays the root's move and then `moves` more, which it leaves in the tree's line. Gives the score that they reach. */
function rollOut(tree: Tree, moves: i32, noise: i32): i32 {
  const board = copyBoard(BOARD, tree.board);
  const frame = tree.root.child;
  playResolved(board, tree.root.list, tree.root.index);
  frame.line.length = 0;
  // A rollout without noise is for show, and so must lay no card that the view does not.
  if (noise == 0) board.setPileCard(tree.fewestKnownLeft, 0);

  for (let played = 0; played < moves && board.winners == 0; played++) {
    const seat = <i32>board.turn;
    frame.order(board, tree.history, 0, true);
    copyFields(frame.saved, changetype<usize>(board));
    let best = -INFINITE;
    let bestIndex = 0;
    // A seat that is about to lose looks on until it finds a defence.
    while (frame.tried < frame.count && (frame.tried < WIDTH || best < -EVALUATION_LIMIT)) {
      frame.pickNext();
      const top = playResolved(board, frame.list, frame.index);
      const score = glance(board, seat) + RANDOM.below(noise);
      takeBack(board, frame.move, top, frame.saved);
      if (score > best) bestIndex = frame.index;
      best = max(best, score);
    }
    tree.work += frame.tried + (frame.count >> 3);
    playResolved(board, frame.list, bestIndex);
    frame.line.add(nameOf(frame.list.move(bestIndex)));
  }

  tree.work++;
  const seat = <i32>tree.board.turn;
  const winners = <i32>board.winners;
  if (winners != 0) return (((winners >> seat) & 1) * EVALUATION_LIMIT) / popcnt(winners);
  const odds = glance(board, seat);
  // Only a glance that is undecided has described the seat.
  const bonus = isDecided(odds) ? 0 : tree.haste.bonus(OWN);
  return <i32>(logistic(<f32>(odds + bonus)) * <f32>EVALUATION_LIMIT);
}

/** Leaves in the tree's line a likely round of play after the root's move. */
export function foresee(tree: Tree): void {
  rollOut(tree, tree.board.players, 0);
}

/** As `Tree.advance`. Each depth asks for more rollouts, and the nth rollout of every move has the same luck. */
export function advanceRollouts(tree: Tree, workLimit: i64): i32 {
  const root = tree.root;
  if (root.tried < root.count) root.pickNext();
  const tally = changetype<Tally>(tree.transpositions.entries + <usize>root.index * offsetof<Tally>());
  if (tally.count == 0) {
    tally.total = GLANCE_WEIGHT * rollOut(tree, 0, 0);
    tally.count = GLANCE_WEIGHT;
  }

  while (true) {
    const mean = tally.total / tally.count;
    const trails = <f32>(root.alpha - mean) * sqrt<f32>(<f32>tally.count) > <f32>MARGIN;
    if (trails || tally.count >= GLANCE_WEIGHT + root.depth * root.depth * (root.depth - 1)) {
      return mean;
    }
    if (tree.work >= workLimit) return PENDING;
    RANDOM.seed(tree.luck, tally.count++, 1, 1);
    tally.total += rollOut(tree, <i32>tree.board.players - 1, NOISE);
  }
}
