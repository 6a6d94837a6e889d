// A pillar's placements, sorted by what they score. Tier k holds, in a lane for each direction, the affordable heights
// that score k points or more. A run's points are left out, since every road with a car would get them.

import { COUNTS, LEGAL, TAG } from '../../../kernels/fan';
import { splat } from '../../../kernels/lanes';
import { LANE_BYTES, SHADOW_BYTES } from '../../../kernels/ring';
import { ROAD_MARKS, RUN_POINTS, streakAt } from '../missions';
import { anyAffordableHeights, Placements } from '../placements';
import { NONE, Position } from '../position';

export const TIERS: i32 = 5;
const LANES: i32 = 16;
export const TIERS_BYTES: i32 = LANES + TIERS * LANE_BYTES;
/** A set of directions has one bit for each. */
export const SET_BYTES: i32 = SHADOW_BYTES;

/** The lowest bit of each of the four lanes in a word. */
const EACH_LANE: u64 = 0x0001000100010001;

/** The bits that are set in any lane of a word. */
@inline
function anyLane(word: u64): i32 {
  const half = <u32>(word | (word >> 32));
  return (half | (half >> 16)) & 0xffff;
}

@inline
function anyVectorLane(lanes: v128): i32 {
  return anyLane(i64x2.extract_lane(lanes, 0) | i64x2.extract_lane(lanes, 1));
}

/** All ones in each lane that has the bit `TAG`. */
@inline
function tagged(lanes: v128): v128 {
  return i16x8.shr_s(i16x8.shl(lanes, 15 - TAG), 15);
}

const CAPPED: usize = memory.data(2 * LANE_BYTES, 16);

/** The address of two planes of counts, in which 3 stands for any more. */
function upToThree(placements: Placements): usize {
  const counts = placements.lanes(0) + COUNTS;
  if (placements.planes == 2) return counts;
  for (let at: usize = 0; at < <usize>LANE_BYTES; at += 8) {
    let more = load<u64>(counts + at, 2 * LANE_BYTES);
    if (placements.planes > 3) more |= load<u64>(counts + at, 3 * LANE_BYTES);
    store<u64>(CAPPED + at, load<u64>(counts + at) | more);
    store<u64>(CAPPED + at, load<u64>(counts + at, LANE_BYTES) | more, LANE_BYTES);
  }
  return CAPPED;
}

@unmanaged
export class Tiers {
  /** What a road with a car scores besides: `RUN_POINTS` or 0. */
  run: i32;

  /** The heights that a tier has in any direction. */
  @inline
  heights(tier: i32): i32 {
    return <i32>load<u16>(changetype<usize>(this) + (tier << 1), 4);
  }

  @inline
  heightsAt(tier: i32, direction: i32): i32 {
    return <i32>load<u16>(this.lanes(tier) + (direction << 1));
  }

  /** The highest tier with any of those heights, or `NONE`. */
  @inline
  top(heights: i32): i32 {
    // Each tier is part of the one below, so it is enough to count them.
    const first = load<u64>(changetype<usize>(this), 4) & (<u64>heights * EACH_LANE);
    return <i32>popcnt((first + 0x7fff * EACH_LANE) & (EACH_LANE << 15)) + i32((this.heights(4) & heights) != 0) - 1;
  }

  /** The highest tier that holds one placement, or `NONE` if it is not legal. */
  tierOf(direction: i32, height: i32): i32 {
    let tier = NONE;
    for (let next = 0; next < TIERS; next++) tier += (this.heightsAt(next, direction) >> height) & 1;
    return tier;
  }

  @inline
  points(tier: i32): i32 {
    return tier + select<i32>(this.run, 0, tier > 0);
  }

  /** Stores the set of directions in which a tier has any of those heights, and gives their number. */
  select(tier: i32, heights: i32, set: usize): i32 {
    let lanes = this.lanes(tier);
    let count = 0;
    let at = 0;
    do {
      let bits = 0;
      if (ASC_FEATURE_SIMD) {
        bits = ~(emptyLanes(lanes, heights) | (emptyLanes(lanes + 32, heights) << 16));
      } else {
        for (let lane = 0; lane < 32; lane++) bits |= i32((load<u16>(lanes + (lane << 1)) & heights) != 0) << lane;
      }
      store<u32>(set + at, bits);
      count += popcnt(bits);
      lanes += 64;
    } while ((at += 4) < SET_BYTES);
    return count;
  }

  sort(position: Position, placements: Placements): Tiers {
    const pillar = position.post(placements.pillar);
    const seat = position.seat(pillar.owner);
    this.run = position.missions && streakAt(position, pillar) == 2 ? RUN_POINTS : 0;
    const counts = upToThree(placements);
    this.sortByCars(placements.lanes(0) + LEGAL, counts, anyAffordableHeights(position, pillar), seat.cars);
    if (placements.hasTags) this.addMatches(counts);
    for (let blocks = placements.marked; blocks; blocks &= blocks - 1) {
      const at = (<i32>ctz(blocks)) << 4;
      this.addMarks(at, load<u64>(placements.marks + at), ~seat.done);
      this.addMarks(at + 8, load<u64>(placements.marks + at + 8), ~seat.done);
    }
    return this;
  }

  @inline
  private lanes(tier: i32): usize {
    return changetype<usize>(this) + LANES + tier * LANE_BYTES;
  }

  @inline
  private setHeights(tier: i32, heights: i32): void {
    store<u16>(changetype<usize>(this) + (tier << 1), heights, 4);
  }

  /** Counts up to three cars. */
  private sortByCars(legals: usize, counts: usize, affordable: i32, supply: i32): void {
    const to = this.lanes(0);
    const hasTwo = -i32(supply > 1);
    const hasThree = -i32(supply > 2);
    let at: usize = 0;
    if (ASC_FEATURE_SIMD) {
      const none = splat(0);
      let any0 = none;
      let any1 = none;
      let any2 = none;
      let any3 = none;
      do {
        const ones = v128.load(counts + at);
        const twos = v128.load(counts + at, LANE_BYTES);
        const legal = v128.and(v128.load(legals + at), splat(affordable));
        const oneCar = v128.and(v128.or(ones, twos), legal);
        const twoCars = v128.and(v128.and(twos, legal), splat(hasTwo));
        const threeCars = v128.and(v128.and(twoCars, ones), splat(hasThree));
        v128.store(to + at, legal);
        v128.store(to + at, oneCar, LANE_BYTES);
        v128.store(to + at, twoCars, 2 * LANE_BYTES);
        v128.store(to + at, threeCars, 3 * LANE_BYTES);
        v128.store(to + at, none, 4 * LANE_BYTES);
        any0 = v128.or(any0, legal);
        any1 = v128.or(any1, oneCar);
        any2 = v128.or(any2, twoCars);
        any3 = v128.or(any3, threeCars);
      } while ((at += 16) < <usize>LANE_BYTES);
      this.setHeights(0, anyVectorLane(any0));
      this.setHeights(1, anyVectorLane(any1));
      this.setHeights(2, anyVectorLane(any2));
      this.setHeights(3, anyVectorLane(any3));
      this.setHeights(4, 0);
    } else {
      do {
        const ones = load<u64>(counts + at);
        const twos = load<u64>(counts + at, LANE_BYTES);
        const legal = load<u64>(legals + at) & (<u64>affordable * EACH_LANE);
        const twoCars = twos & legal & (<i64>hasTwo);
        store<u64>(to + at, legal);
        store<u64>(to + at, (ones | twos) & legal, LANE_BYTES);
        store<u64>(to + at, twoCars, 2 * LANE_BYTES);
        store<u64>(to + at, twoCars & ones & (<i64>hasThree), 3 * LANE_BYTES);
        store<u64>(to + at, 0, 4 * LANE_BYTES);
      } while ((at += 8) < <usize>LANE_BYTES);
      for (let tier = 0; tier < TIERS; tier++) {
        let any: u64 = 0;
        for (at = 0; at < <usize>LANE_BYTES; at += 8) any |= load<u64>(this.lanes(tier) + at);
        this.setHeights(tier, anyLane(any));
      }
    }
  }

  /** Raises the placements with a car by a tier for a tagged road, and those with two by another for a second. */
  private addMatches(counts: usize): void {
    const to = this.lanes(0);
    let at: usize = 0;
    if (ASC_FEATURE_SIMD) {
      let any2 = splat(0);
      let any3 = any2;
      let any4 = any2;
      do {
        const twos = v128.load(counts + at, LANE_BYTES);
        const match = tagged(v128.or(v128.load(counts + at), twos));
        const twoCars = v128.load(to + at, 2 * LANE_BYTES);
        const threeCars = v128.load(to + at, 3 * LANE_BYTES);
        const two = v128.or(twoCars, v128.and(v128.load(to + at, LANE_BYTES), match));
        const three = v128.or(threeCars, v128.and(twoCars, match));
        const four = v128.or(v128.and(threeCars, match), v128.and(twoCars, tagged(twos)));
        v128.store(to + at, two, 2 * LANE_BYTES);
        v128.store(to + at, three, 3 * LANE_BYTES);
        v128.store(to + at, four, 4 * LANE_BYTES);
        any2 = v128.or(any2, two);
        any3 = v128.or(any3, three);
        any4 = v128.or(any4, four);
      } while ((at += 16) < <usize>LANE_BYTES);
      this.setHeights(2, anyVectorLane(any2));
      this.setHeights(3, anyVectorLane(any3));
      this.setHeights(4, anyVectorLane(any4));
    } else {
      do {
        const twos = load<u64>(counts + at, LANE_BYTES);
        const match = (((load<u64>(counts + at) | twos) >> TAG) & EACH_LANE) * 0xffff;
        this.raise(4, at, load<u64>(this.lanes(2) + at) & (((twos >> TAG) & EACH_LANE) * 0xffff));
        for (let tier = TIERS - 1; tier >= 2; tier--)
          this.raise(tier, at, load<u64>(this.lanes(tier - 1) + at) & match);
      } while ((at += 8) < <usize>LANE_BYTES);
    }
  }

  /** Adds placements to four lanes of a tier. */
  @inline
  private raise(tier: i32, at: usize, raised: u64): void {
    store<u64>(this.lanes(tier) + at, load<u64>(this.lanes(tier) + at) | raised);
    this.setHeights(tier, this.heights(tier) | anyLane(raised));
  }

  /** Raises the placements of four lanes by a tier for each of their marks among `wanted`. */
  private addMarks(at: i32, marks: u64, wanted: i32): void {
    // While a run is on offer, tier 1 has to mean a car.
    const lowest = 1 + i32(this.run > 0);
    for (let rest = anyLane(marks) & wanted; rest; rest &= rest - 1) {
      const marked = ((marks >> ctz(rest)) & EACH_LANE) * (rest & ROAD_MARKS ? 0xffff : 1);
      for (let tier = TIERS - 1; tier >= lowest; tier--)
        this.raise(tier, at, load<u64>(this.lanes(tier - 1) + at) & marked);
    }
  }
}

/** One bit for each of 16 lanes that has none of those heights. */
@inline
function emptyLanes(lanes: usize, heights: i32): i32 {
  const low = v128.and(v128.load(lanes), splat(heights));
  const high = v128.and(v128.load(lanes, 16), splat(heights));
  return i8x16.bitmask(i8x16.eq(i8x16.narrow_i16x8_u(low, high), splat(0)));
}
