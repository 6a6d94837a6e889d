// Highway's part of the core's exports: the game, and functions beyond the contract.
// Each takes the address of a position, or reads the input.

import { INPUT, write, writeMove } from '../../exchange';
import { Game } from '../../game';
import { TOO_CLOSE } from '../../kernels/codes';
import { CLEARANCE, nearSegment, passing, Point, suspects } from '../../kernels/segments';
import { Highway } from './index';
import { matchingTypes } from './missions';
import { NO_MOVE } from './move';
import { MOVES } from './moves';
import { anyAffordableHeights, mostCars } from './placements';
import { whyOut } from './play';
import { winningMove } from './search/tactics';
import { NONE, Phase, Position } from './position';

export const highwayGame: Game = new Highway();

/** Writes each legal move with the cars and the points that it earns. */
export function highwayRewards(address: usize): void {
  const position = changetype<Position>(address);
  const phase = position.phase;
  const matching = phase == Phase.Car ? matchingTypes(position) : 0;
  MOVES.start(position);
  for (let move = MOVES.next(); move != NO_MOVE; move = MOVES.next()) {
    const builds = phase == Phase.Build;
    writeMove(move);
    write(builds ? MOVES.placements.cars(position, MOVES.direction, MOVES.height) : 0);
    write(
      builds ? MOVES.placements.points(position, MOVES.direction, MOVES.height) : (matching >> MOVES.direction) & 1,
    );
  }
}

/** Judges every placement that the seat would have on its turn. Gives their number, and 2^32 times their cars in all. */
export function highwayTally(address: usize, seat: i32): f64 {
  const position = changetype<Position>(address);
  let totals: i64 = 0;
  for (let pillar = position.nextPillar(seat); pillar != NONE; pillar = position.nextPillar(seat, pillar)) {
    totals += MOVES.placements.judge(position, pillar).totals(anyAffordableHeights(position, position.post(pillar)));
  }
  return <f64>totals;
}

/** The most cars that the seat could earn with one road, if it were its turn; -1 if it could not build. */
export function highwayBestCars(address: usize, seat: i32): i32 {
  return mostCars(changetype<Position>(address), seat);
}

export function highwayWhyOut(address: usize, seat: i32): i32 {
  return whyOut(changetype<Position>(address), seat);
}

/** Whether the seat to move can win with this turn. */
export function highwayCanWin(address: usize): bool {
  return winningMove(changetype<Position>(address), true) != NO_MOVE;
}

const SEGMENT_BYTES: i32 = 2 * <i32>offsetof<Point>();
const GROUP_BYTES: i32 = 32;

@inline
function endOf(start: Point): Point {
  return changetype<Point>(changetype<usize>(start) + offsetof<Point>());
}

function crowds(post: Point, from: Point, to: Point): bool {
  return (post.x != from.x || post.y != from.y) && nearSegment(post, from, to, CLEARANCE);
}

/**
 * The input holds the roads in groups of four for `suspects`, then each road's two points, then each candidate's.
 * Writes each road that this candidate meets, and how: the flags of `passing`, and `TOO_CLOSE`.
 */
export function highwayMeet(roads: i32, candidate: i32): void {
  const segments = INPUT + ((roads + 3) >> 2) * GROUP_BYTES;
  const from = changetype<Point>(segments + (roads + candidate) * SEGMENT_BYTES);
  const to = endOf(from);
  for (let first = 0; first < roads; first += 4) {
    for (let bits = suspects(INPUT + (first >> 2) * GROUP_BYTES, from, to); bits; bits &= bits - 1) {
      const road = first + ctz(bits);
      if (road >= roads) break;
      const a = changetype<Point>(segments + road * SEGMENT_BYTES);
      const b = endOf(a);
      const tooClose = crowds(a, from, to) || crowds(b, from, to) || nearSegment(to, a, b, CLEARANCE);
      const meeting = passing(from, to, a, b) | (tooClose ? TOO_CLOSE : 0);
      if (!meeting) continue;
      write(road);
      write(meeting);
    }
  }
}
