// Crossings among segments that belong to no game. The input holds each road's two points, and then each candidate's.
// `src/games/highway/segments.ts` is the other end.

import { INPUT, write } from '../../exchange';
import { MOST_SEGMENTS, TOO_CLOSE } from '../../kernels/codes';
import { CLEARANCE, nearSegment, passing, Point } from '../../kernels/segments';
import { addToSieve, BATCH, mayCross, mayCrowd, SIEVE_BYTES_A_ROAD, sift } from '../../kernels/sieve';

const SIEVE: usize = memory.data(MOST_SEGMENTS * SIEVE_BYTES_A_ROAD, 16);

@inline
function startOf(segment: i32): Point {
  return changetype<Point>(INPUT + segment * 2 * offsetof<Point>());
}

@inline
function endOf(start: Point): Point {
  return changetype<Point>(changetype<usize>(start) + offsetof<Point>());
}

function crowds(post: Point, from: Point, to: Point): bool {
  return (post.x != from.x || post.y != from.y) && nearSegment(post, from, to, CLEARANCE);
}

/** Readies the input's roads for `highwayMeet`. */
export function highwayLayRoads(roads: i32): void {
  for (let road = 0; road < roads; road++) addToSieve(SIEVE, road, startOf(road), endOf(startOf(road)));
}

/**
 * Writes each way in which this candidate meets a road: the road, and then the flags of `passing` or else `TOO_CLOSE`.
 * Gives the number of crossings.
 */
export function highwayMeet(roads: i32, candidate: i32): i32 {
  const from = startOf(roads + candidate);
  const to = endOf(from);
  let crossings = 0;
  for (let first = 0; first < roads; first += BATCH) {
    sift(SIEVE, first, min(roads - first, BATCH), from, to);
    for (let bits = mayCross; bits; bits &= bits - 1) {
      const road = first + <i32>ctz(bits);
      const flags = passing(from, to, startOf(road), endOf(startOf(road)));
      if (!flags) continue;
      write(road);
      write(flags);
      crossings++;
    }
    for (let bits = mayCrowd; bits; bits &= bits - 1) {
      const road = first + <i32>ctz(bits);
      const a = startOf(road);
      if (!crowds(a, from, to) && !crowds(endOf(a), from, to) && !nearSegment(to, a, endOf(a), CLEARANCE)) continue;
      write(road);
      write(TOO_CLOSE);
    }
  }
  return crossings;
}
