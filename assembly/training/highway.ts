// The core with what self-play needs, for `train/games/highway.ts`. It is no part of the product's build.
//
// Its search is a plain best-first one. That is enough for a few iterations, and it lets the product's search be tuned
// without changing the weights that a training command makes.

import { write } from '../exchange';
import { directionOf } from '../kernels/ring';
import { Random } from '../random';
import { SEARCH_BYTES } from '../search/request';
import { detailOf, fromXOf, fromYOf, kindOf, xOf, yOf } from '../games/highway/move';
import { Phase, Position, POSITION_SIZE } from '../games/highway/position';
import { candidate, candidateCount, gatherCandidates } from '../games/highway/search/candidates';
import { describeSeat, inTheRunning } from '../games/highway/search/evaluate';
import { judgeAll, tiersOf } from '../games/highway/search/known';
import { POLICY_INPUTS, VALUE_INPUTS } from '../games/highway/search/codes';
import { INPUTS, WEIGHT_COUNT } from '../games/highway/search/network';
import { Node } from '../games/highway/search/node';
import { survey } from '../games/highway/search/outlook';
import { origin, preparePolicy } from '../games/highway/search/policy';
import { Tree } from '../games/highway/search/tree';
import { playTurn } from '../games/highway/search/turn';

export * from '../index';
export { highwayGame } from '../games/highway/exports';
export { loadWeights } from '../games/highway/search/network';
export const weightsAddress: usize = heap.alloc(WEIGHT_COUNT);

/** The root gets two batches of this many moves, and any other node one of `REPLIES`. */
const ROOT_MOVES: i32 = 5;
const REPLIES: i32 = 5;
/** Of placements, after the first of each group. */
const SAMPLES: i32 = 32;
/** What an untested move gains when the search picks where to look, and loses when the best is named. */
const DOUBT: f32 = 0.05;
/** A node's first few children may miss its best move, so its own value keeps this share. */
const OWN_SHARE: f32 = 0.25;
/** Beside the best move, the policy learns from this many that the search tried, and as many that it did not. */
const OTHER_MOVES: i32 = 5;
/** Chances are written as parts of this. */
const WHOLE: f32 = 1e6;

const NODES: usize = heap.alloc(SEARCH_BYTES);
const TREE = changetype<Tree>(memory.data(offsetof<Tree>(), 4));
const RANDOM = changetype<Random>(memory.data(offsetof<Random>(), 4));
const POSITION = changetype<Position>(memory.data(POSITION_SIZE, 16));

function bestChild(node: Node, forUntested: f32): Node {
  let best = node.child!;
  let highest = f32.MIN_SAFE_INTEGER;
  for (let child = node.child; child; child = child!.sibling) {
    const worth = child.value(node.turn) + (child.certain ? 0 : forUntested / <f32>(child.visits + 1));
    if (worth < highest) continue;
    highest = worth;
    best = child;
  }
  return best;
}

function expand(node: Node, position: Position, moves: i32): void {
  judgeAll(position);
  gatherCandidates(position, node.child, RANDOM, SAMPLES);
  TREE.addBatch(node, position, moves);
}

/** Expands one leaf below a node, whose position is in `POSITION`. */
function deepen(node: Node): void {
  node.visits++;
  const ownShare = node.child ? <f32>0 : OWN_SHARE;
  if (node.child) {
    const child = bestChild(node, DOUBT);
    if (child.certain) return;
    child.enter(POSITION);
    deepen(child);
  } else {
    expand(node, POSITION, REPLIES);
  }
  const best = bestChild(node, 0);
  node.certain = best.certain && best.value(node.turn) == 1;
  for (let seat = 0; seat < POSITION.players; seat++) {
    node.setValue(seat, best.value(seat) + (node.certain ? 0 : ownShare * (node.value(seat) - best.value(seat))));
  }
}

function anyChild(root: Node): Node {
  let chosen = root.child!;
  let count = 0;
  for (let child = root.child; child; child = child!.sibling) if (RANDOM.below(++count) == 0) chosen = child;
  return chosen;
}

function writeInputs(count: i32): void {
  for (let index = 0; index < count; index++) write(load<i16>(INPUTS + (index << 1)));
}

/** Writes for each seat whether it can still win, its value in that node, and its inputs. */
function writeSeats(position: Position, node: Node): void {
  survey(position, position);
  for (let seat = 0; seat < position.players; seat++) {
    write(i32(inTheRunning(position, seat)));
    write(<i32>(node.value(seat) * WHOLE));
    describeSeat(position, seat);
    writeInputs(VALUE_INPUTS);
  }
}

/** Writes a move's value, and the policy's inputs for it. */
function writeMoveExample(position: Position, node: Node): void {
  const move = node.move;
  let index = 0;
  while (origin(index).placements.x != fromXOf(move) || origin(index).placements.y != fromYOf(move)) index++;
  const direction = directionOf(xOf(move) - fromXOf(move), yOf(move) - fromYOf(move));
  const tier = tiersOf(origin(index).placements).tierOf(direction, detailOf(move));
  origin(index).promise(position, kindOf(move), direction, detailOf(move), tier);
  write(<i32>(node.value(position.turn) * WHOLE));
  writeInputs(POLICY_INPUTS);
}

function writeMoveExamples(position: Position, root: Node, best: Node): void {
  const tried = root.child;
  judgeAll(position);
  gatherCandidates(position, null, RANDOM, SAMPLES);
  for (let count = 0; count < OTHER_MOVES; count++) {
    TREE.addChild(root, position, candidate(RANDOM.below(candidateCount)).move);
  }
  // Evaluating has written over what the policy had prepared.
  preparePolicy(position);
  writeMoveExample(position, best);
  for (; root.child != tried; root.child = root.child!.sibling) writeMoveExample(position, root.child!);
  for (let count = 0; count < OTHER_MOVES; count++) writeMoveExample(position, anyChild(root));
}

/** Takes that many roads from each seat, with the grey that they would have used. */
export function shorten(address: usize, roads: i32): void {
  const position = changetype<Position>(address);
  for (let seat = 0; seat < position.players; seat++) {
    position.seat(seat).roads -= roads;
    position.seat(seat).grey -= (3 * roads) >> 1;
  }
}

/**
 * Searches an unfinished position and plays one turn on it: the best, or with `explore` any that was tried. It writes
 * the seats, and then a list of the seats after each move that was searched. With `rankMoves`, some moves follow.
 */
export function selfPlayTurn(address: usize, seed: i32, iterations: i32, explore: bool, rankMoves: bool): void {
  const position = changetype<Position>(address);
  RANDOM.seed(seed, 1, 2, 3);
  TREE.plant(position, RANDOM, NODES, NODES + SEARCH_BYTES);
  const root = TREE.root;
  expand(root, position, ROOT_MOVES);
  expand(root, position, ROOT_MOVES);
  for (let done = 0; done < iterations; done++) {
    POSITION.copyFrom(position);
    deepen(root);
  }
  const best = bestChild(root, -DOUBT);

  writeSeats(position, best);
  let searched = 0;
  for (let child = root.child; child; child = child!.sibling) searched += i32(child.visits > 0);
  write(searched);
  for (let child = root.child; child; child = child!.sibling) {
    if (child.visits == 0) continue;
    child.enter(POSITION.copyFrom(position));
    writeSeats(POSITION, child);
  }
  if (rankMoves && position.phase == Phase.Build) writeMoveExamples(position, root, best);
  playTurn(position, explore ? anyChild(root).move : best.move);
}
