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
    this.sortByCars(placements, anyAffordableHeights(position, pillar), seat.cars);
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

  /** Counts up to three cars, and a match for each of up to two tagged roads. */
  private sortByCars(placements: Placements, affordable: i32, supply: i32): void {
    const hasTwo = -i32(supply > 1);
    const hasThree = -i32(supply > 2);
    let from = placements.lanes(0);
    let to = this.lanes(0);
    const end = from + LANE_BYTES;
    if (ASC_FEATURE_SIMD && placements.planes == 2) {
      let any0 = splat(0);
      let any1 = any0;
      let any2 = any0;
      let any3 = any0;
      let any4 = any0;
      do {
        const ones = v128.load(from, COUNTS);
        const twos = v128.load(from, COUNTS + LANE_BYTES);
        const legal = v128.and(v128.load(from, LEGAL), splat(affordable));
        const some = v128.or(ones, twos);
        const oneCar = v128.and(some, legal);
        const twoCars = v128.and(v128.and(twos, legal), splat(hasTwo));
        const threeCars = v128.and(v128.and(twoCars, ones), splat(hasThree));
        const match = tagged(some);
        const two = v128.or(twoCars, v128.and(oneCar, match));
        const three = v128.or(threeCars, v128.and(twoCars, match));
        const four = v128.or(v128.and(threeCars, match), v128.and(twoCars, tagged(twos)));
        v128.store(to, legal);
        v128.store(to, oneCar, LANE_BYTES);
        v128.store(to, two, 2 * LANE_BYTES);
        v128.store(to, three, 3 * LANE_BYTES);
        v128.store(to, four, 4 * LANE_BYTES);
        any0 = v128.or(any0, legal);
        any1 = v128.or(any1, oneCar);
        any2 = v128.or(any2, two);
        any3 = v128.or(any3, three);
        any4 = v128.or(any4, four);
        to += 16;
      } while ((from += 16) < end);
      this.setHeights(0, anyVectorLane(any0));
      this.setHeights(1, anyVectorLane(any1));
      this.setHeights(2, anyVectorLane(any2));
      this.setHeights(3, anyVectorLane(any3));
      this.setHeights(4, anyVectorLane(any4));
    } else {
      for (; from < end; from += 8, to += 8) {
        const more = placements.beyondThree(from);
        const ones = load<u64>(from, COUNTS) | more;
        const twos = load<u64>(from, COUNTS + LANE_BYTES) | more;
        const legal = load<u64>(from, LEGAL) & (<u64>affordable * EACH_LANE);
        const oneCar = (ones | twos) & legal;
        const twoCars = twos & legal & (<i64>hasTwo);
        const threeCars = twoCars & ones & (<i64>hasThree);
        const match = (((ones | twos) >> TAG) & EACH_LANE) * 0xffff;
        const twoMatches = ((twos >> TAG) & EACH_LANE) * 0xffff;
        store<u64>(to, legal);
        store<u64>(to, oneCar, LANE_BYTES);
        store<u64>(to, twoCars | (oneCar & match), 2 * LANE_BYTES);
        store<u64>(to, threeCars | (twoCars & match), 3 * LANE_BYTES);
        store<u64>(to, (threeCars & match) | (twoCars & twoMatches), 4 * LANE_BYTES);
      }
      for (let tier = 0; tier < TIERS; tier++) {
        let any: u64 = 0;
        for (let at = 0; at < LANE_BYTES; at += 8) any |= load<u64>(this.lanes(tier) + at);
        this.setHeights(tier, anyLane(any));
      }
    }
  }

  /** Raises the placements of four lanes by a tier for each of their marks among `wanted`. */
  private addMarks(at: i32, marks: u64, wanted: i32): void {
    // While a run is on offer, tier 1 has to mean a car.
    const lowest = 1 + i32(this.run > 0);
    for (let rest = anyLane(marks) & wanted; rest; rest &= rest - 1) {
      const marked = ((marks >> ctz(rest)) & EACH_LANE) * (rest & ROAD_MARKS ? 0xffff : 1);
      for (let tier = TIERS - 1; tier >= lowest; tier--) {
        const raised = load<u64>(this.lanes(tier - 1) + at) & marked;
        store<u64>(this.lanes(tier) + at, load<u64>(this.lanes(tier) + at) | raised);
        this.setHeights(tier, this.heights(tier) | anyLane(raised));
      }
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
