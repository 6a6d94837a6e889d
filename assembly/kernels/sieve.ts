// Sifts many roads for those that may meet one candidate, four roads at a time, so that few need the exact tests.

import { CLEARANCE, Point } from './segments';

/** As many roads as a set of them has bits. */
export const BATCH: i32 = 64;
/** Four roads lie side by side: their starts, ends and normals, as pairs of 16-bit coordinates, and their margins. */
const GROUP_BYTES: i32 = 64;
export const SIEVE_BYTES_A_ROAD: i32 = GROUP_BYTES / 4;

/** From the last `sift`, a bit for each road that may cross the candidate. */
export let mayCross: u64 = 0;
/** And for each that may have an end within `CLEARANCE` of the candidate, or pass that near the candidate's end. */
export let mayCrowd: u64 = 0;

@inline
function pair(x: i32, y: i32): i32 {
  return (x & 0xffff) | (y << 16);
}

/** At least `CLEARANCE` times the length of that offset, which scales every product with it. */
@inline
function marginOf(x: i32, y: i32): i32 {
  return CLEARANCE * (abs(x) + abs(y));
}

export function addToSieve(sieve: usize, road: i32, a: Point, b: Point): void {
  const lane = sieve + (road >> 2) * GROUP_BYTES + ((road & 3) << 2);
  store<i32>(lane, pair(a.x, a.y));
  store<i32>(lane, pair(b.x, b.y), 16);
  store<i32>(lane, pair(a.y - b.y, b.x - a.x), 32);
  store<i32>(lane, marginOf(b.x - a.x, b.y - a.y), 48);
}

/** Sifts `count` roads, up to a `BATCH`, against the candidate from `p` to `q`. `first` is a multiple of four. */
export function sift(sieve: usize, first: i32, count: i32, p: Point, q: Point): void {
  mayCross = mayCrowd = (<u64>-1) >> (BATCH - count);
  if (!ASC_FEATURE_SIMD) return;
  const dx = q.x - p.x;
  const dy = q.y - p.y;
  const origin = i32x4.splat(pair(p.x, p.y));
  const axis = i32x4.splat(pair(dx, dy));
  const normal = i32x4.splat(pair(-dy, dx));
  const margin = i32x4.splat(marginOf(dx, dy));
  const before = i32x4.neg(margin);
  const beyond = i32x4.add(margin, i32x4.dot_i16x8_s(axis, axis));
  let crossing: u64 = 0;
  let crowding: u64 = 0;
  let road = (count - 1) & ~3;
  do {
    const group = sieve + (first + road) * SIEVE_BYTES_A_ROAD;
    const a = i16x8.sub(v128.load(group), origin);
    const b = i16x8.sub(v128.load(group, 16), origin);
    // How far each end of the one lies to the side of the other.
    const sideA = i32x4.dot_i16x8_s(a, normal);
    const sideB = i32x4.dot_i16x8_s(b, normal);
    const sideP = i32x4.dot_i16x8_s(a, v128.load(group, 32));
    const sideQ = i32x4.add(sideP, i32x4.sub(sideB, sideA));
    crossing = (crossing << 4) | i32x4.bitmask(v128.and(v128.xor(sideA, sideB), v128.xor(sideP, sideQ)));

    const alongA = i32x4.dot_i16x8_s(a, axis);
    const alongB = i32x4.dot_i16x8_s(b, axis);
    // A difference is negative, and so has its top bit, where the first is less.
    const abreast = v128.and(
      i32x4.sub(before, i32x4.max_s(alongA, alongB)),
      i32x4.sub(i32x4.min_s(alongA, alongB), beyond),
    );
    const beside = v128.or(
      i32x4.sub(i32x4.min_s(i32x4.abs(sideA), i32x4.abs(sideB)), margin),
      i32x4.sub(i32x4.abs(sideQ), v128.load(group, 48)),
    );
    crowding = (crowding << 4) | i32x4.bitmask(v128.and(abreast, beside));
  } while ((road -= 4) >= 0);
  mayCross &= crossing;
  mayCrowd &= crowding;
}
