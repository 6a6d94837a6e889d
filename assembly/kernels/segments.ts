// Crossing detection on single segments, in exact integers. Coordinates lie within ±8191, and heights within 1000.

import { LEVEL, OVER, UNDER } from './codes';

export { LEVEL, OVER, UNDER } from './codes';
/** The least distance between a road and a post that is not its own. */
export const CLEARANCE: i32 = 3;

@unmanaged
export class Point {
  x: i32;
  y: i32;
  height: i32;

  set(x: i32, y: i32, height: i32): Point {
    this.x = x;
    this.y = y;
    this.height = height;
    return this;
  }
}

@inline
export function cross(ax: i32, ay: i32, bx: i32, by: i32): i32 {
  return ax * by - ay * bx;
}

@inline
export function squared(x: i32, y: i32): i32 {
  return x * x + y * y;
}

/** Whether two points are less than `least` apart, seen from above. */
@inline
export function nearPoint(p: Point, q: Point, least: i32): bool {
  return squared(p.x - q.x, p.y - q.y) < least * least;
}

/** Whether `p` is less than `least` from the segment from `a` to `b`. */
export function nearSegment(p: Point, a: Point, b: Point, least: i32): bool {
  const ex = b.x - a.x;
  const ey = b.y - a.y;
  const length = squared(ex, ey);
  const along = (p.x - a.x) * ex + (p.y - a.y) * ey;
  // Both legs are scaled by the segment's length.
  const beside = <i64>cross(p.x - a.x, p.y - a.y, ex, ey);
  const beyond = <i64>max(0, max(-along, along - length));
  return beside * beside + beyond * beyond < <i64>length * <i64>(least * least);
}

/** How the road from `p` to `q` passes the one from `a` to `b`: `OVER` or `UNDER`, or 0 if they do not cross. */
export function passing(p: Point, q: Point, a: Point, b: Point): i32 {
  const dx = q.x - p.x;
  const dy = q.y - p.y;
  const ex = b.x - a.x;
  const ey = b.y - a.y;
  const turn = cross(dx, dy, ex, ey);
  const sign = (turn >> 31) | 1;
  // The lines meet `first / whole` of the way along the one road, and `second / whole` along the other.
  const whole = turn * sign;
  const first = cross(a.x - p.x, a.y - p.y, ex, ey) * sign;
  const second = cross(a.x - p.x, a.y - p.y, dx, dy) * sign;
  if (min(first, second) <= 0 || max(first, second) >= whole) return 0;
  const gap =
    <i64>(p.height - a.height) * whole + <i64>(q.height - p.height) * first - <i64>(b.height - a.height) * second;
  return (gap > 0 ? OVER : UNDER) | (4 * abs(gap) < whole ? LEVEL : 0);
}
