// The core with what self-play needs, for `bench/games/highway/tune/`. It is no part of the product's build.

import { write } from '../../exchange';
import { SEARCH_BYTES, SearchRequest } from '../../search/request';
import { NO_MOVE } from './move';
import { candidate, candidateCount, gatherCandidates, observe } from './search/candidates';
import { describeSeat, inTheRunning, judgeAll, survey } from './search/evaluate';
import { chanceAfter, nextLine } from './search/lines';
import { INPUTS, POLICY_INPUTS, REAL_WEIGHTS, VALUE_INPUTS } from './search/network';
import { Search } from './search/tree';
import { playTurn } from './search/turn';
import { Position } from './position';

export * from '../../index';
export const weightsAddress: usize = REAL_WEIGHTS;

const SEARCH = changetype<Search>(heap.alloc(SEARCH_BYTES));
const REQUEST = SearchRequest.allocate();

/** A move that was a candidate at the root, and the policy's inputs for it. */
const ROW_BYTES: i32 = 8 + 4 * POLICY_INPUTS;
const MOST_ROWS: i32 = 8192;
const ROWS: usize = heap.alloc(MOST_ROWS * ROW_BYTES);
let rowCount: i32 = 0;

function keepRow(position: Position, move: i64): void {
  if (position.roadCount != SEARCH.position.roadCount || rowCount == MOST_ROWS) return;
  const row = ROWS + rowCount++ * ROW_BYTES;
  store<i64>(row, move);
  memory.copy(row + 8, INPUTS, 4 * POLICY_INPUTS);
}

function writeWords(address: usize, count: i32): void {
  for (let index = 0; index < count; index++) write(load<i32>(address + (index << 2)));
}

/**
 * Searches an unfinished address and plays one turn on it: the best, or with `explore` any candidate. For each seat it
 * writes whether it can still win, its searched value in millionths, and its inputs. Then come the policy's inputs for
 * the best move and for `rivals` others, if it was a candidate.
 */
export function selfPlayTurn(address: usize, seed: i32, iterations: i32, explore: bool, rivals: i32): void {
  const position = changetype<Position>(address);
  const random = REQUEST.random;
  random.seed(seed, 1, 2, 3);
  REQUEST.lines = 1;
  REQUEST.level = 5;
  REQUEST.moveCount = 0;
  rowCount = 0;
  observe(keepRow);
  SEARCH.start(position, REQUEST);
  SEARCH.run(iterations);
  observe(null);
  const best = nextLine(SEARCH, 0)!;

  survey(position, position);
  for (let seat = 0; seat < position.players; seat++) {
    write(i32(inTheRunning(position, seat)));
    write(<i32>(chanceAfter(best, seat, position.turn) * 1e6));
    describeSeat(position, seat);
    writeWords(INPUTS, VALUE_INPUTS);
  }
  // Once the game is as good as decided, the choice teaches nothing.
  const matters = abs(best.value(position.turn) - 0.5) < 0.48;
  for (let row = 0; matters && row < rowCount; row++) {
    if (load<i64>(ROWS + row * ROW_BYTES) != best.move) continue;
    writeWords(ROWS + row * ROW_BYTES + 8, POLICY_INPUTS);
    for (let rival = 0; rival < rivals; rival++)
      writeWords(ROWS + random.below(rowCount) * ROW_BYTES + 8, POLICY_INPUTS);
    break;
  }

  let move = NO_MOVE;
  if (explore) {
    judgeAll(position);
    gatherCandidates(position, random);
    // The better of two is seldom absurd.
    const one = candidate(random.below(candidateCount));
    const other = candidate(random.below(candidateCount));
    move = one.promise > other.promise ? one.move : other.move;
  }
  playTurn(position, explore ? move : best.move);
}
