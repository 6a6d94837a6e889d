// The crossing kernel: it judges every road that could leave one pillar, in all 512 directions and to all 11 heights.
// Each direction has a 16-bit lane, and bit h of a lane speaks for a road that ends at height h.
//
// The hot loops test at the bottom, because V8 moves constants out of no other kind of loop.

import { clearBitsAt, splat } from './lanes';
import {
  BLOCKS,
  castsShadow,
  DIRECTIONS,
  edgeShadow,
  isCast,
  LANE_BYTES,
  prepareShadow,
  SHADOW_BYTES,
  shadowAt,
  shadowIndex,
} from './ring';
import { Point } from './segments';

export const HEIGHTS: i32 = 11;
export const ALL_HEIGHTS: i32 = (1 << HEIGHTS) - 1;
/** A spare bit of each lane, which counts the crossed roads that the caller has tagged. */
export const TAG: i32 = HEIGHTS;
/** The counts are bit-sliced: plane p holds bit p of every count. */
export const PLANES: i32 = 4;

const SHADED: i32 = 48;
export const LEGAL: i32 = SHADED + SHADOW_BYTES;
export const COUNTS: i32 = LEGAL + LANE_BYTES;
export const FAN_BYTES: i32 = COUNTS + PLANES * LANE_BYTES;

export const OBSTACLE_SLOTS: i32 = 64;
/** The shadows of the obstacles around the fan that is being made. */
const OBSTACLES: usize = memory.data(OBSTACLE_SLOTS << 2, 4);
const LANE_BITS: usize = memory.data<u16>(
  [1, 2, 4, 8, 16, 32, 64, 128, 256, 512, 1024, 2048, 4096, 8192, 16384, 32768],
  16,
);

/** The shadow of the first obstacle in a set of slots. */
@inline
function firstShadow(slots: u64): i32 {
  return load<i32>((<i32>ctz(slots)) << 2, OBSTACLES);
}

/** Puts a round obstacle of radius 1 to 4, at that offset, in a slot. Gives the slot's bit if it is within reach. */
@inline
export function shade(x: i32, y: i32, radius: i32, slot: i32): u64 {
  store<i32>(slot << 2, shadowIndex(x, y, radius), OBSTACLES);
  return u64(castsShadow(x, y)) << slot;
}

/** Adds the shadows of the obstacles in those slots to a set of directions. Gives whether they had all been cast. */
@inline
function joinShadows(shaded: usize, slots: u64): bool {
  let allCast = 1;
  if (ASC_FEATURE_SIMD) {
    let a = v128.load(shaded);
    let b = v128.load(shaded, 16);
    let c = v128.load(shaded, 32);
    let d = v128.load(shaded, 48);
    for (; slots; slots &= slots - 1) {
      const index = firstShadow(slots);
      const shadow = shadowAt(index);
      allCast &= isCast(index);
      a = v128.or(a, v128.load(shadow));
      b = v128.or(b, v128.load(shadow, 16));
      c = v128.or(c, v128.load(shadow, 32));
      d = v128.or(d, v128.load(shadow, 48));
    }
    v128.store(shaded, a);
    v128.store(shaded, b, 16);
    v128.store(shaded, c, 32);
    v128.store(shaded, d, 48);
  } else {
    for (; slots; slots &= slots - 1) {
      const shadow = shadowAt(firstShadow(slots));
      allCast &= isCast(firstShadow(slots));
      for (let at = 0; at < SHADOW_BYTES; at += 8)
        store<u64>(shaded + at, load<u64>(shaded + at) | load<u64>(shadow + at));
    }
  }
  return allCast != 0;
}

/** The blocks of a shadow that have any other byte than `byte`. */
export function blocksOtherThan(shadow: usize, byte: i32): u64 {
  let blocks: u64 = 0;
  if (ASC_FEATURE_SIMD) {
    for (let at = 0; at < BLOCKS; at += 16) {
      blocks |= (<u64>i8x16.bitmask(i8x16.ne(v128.load(shadow + at), i8x16.splat(<i8>byte)))) << at;
    }
  } else {
    for (let at = 0; at < BLOCKS; at++) blocks |= u64(<i32>load<u8>(shadow + at) != byte) << at;
  }
  return blocks;
}

/** How many bits of one block of counts are among those of its two halves. */
@inline
function bitsAmong(lanes: usize, plane: i32, left: u64, right: u64): u64 {
  const counts = lanes + plane * LANE_BYTES;
  return popcnt(load<u64>(counts, COUNTS) & left) + popcnt(load<u64>(counts, COUNTS + 8) & right);
}

/** Use: `reset`, `shade` for each obstacle, `open`, and then `addRoad` of `fan-roads.ts` for each road. */
@unmanaged
export class Fan extends Point {
  /** How many planes are in use. Few counts reach 4. */
  planes: i32;
  /** Whether any count may have the bit `TAG`. */
  hasTags: bool;
  /** The blocks that are not wholly in shadow. The lanes of the others hold no legal road. */
  live: u64;

  @inline
  lanes(block: i32): usize {
    return changetype<usize>(this) + (block << 4);
  }

  @inline
  lane(direction: i32): usize {
    return changetype<usize>(this) + (direction << 1);
  }

  /** The heights at which a road may end in this direction. */
  @inline
  legal(direction: i32): i32 {
    return <i32>load<u16>(this.lane(direction), LEGAL);
  }

  /** The first direction from `start` on in which one of those heights is legal, or -1. */
  firstLegal(heights: i32, start: i32): i32 {
    for (let direction = start; direction < DIRECTIONS; direction++)
      if (this.legal(direction) & heights) return direction;
    return -1;
  }

  /** The highest count among some legal heights. For the bit `TAG`, the number of tagged roads crossed. */
  most(direction: i32, heights: i32): i32 {
    let count = 0;
    for (let plane = this.planes - 1; plane >= 0; plane--) {
      const higher = (<i32>load<u16>(this.lane(direction) + plane * LANE_BYTES, COUNTS)) & heights;
      count = 2 * count + i32(higher != 0);
      heights = select<i32>(higher, heights, higher);
    }
    return count;
  }

  /** The highest count of any legal road to those heights, or -1. */
  highest(heights: i32): i32 {
    const everyLane = <u64>heights * 0x0001000100010001;
    let any: u64 = 0;
    let ones: u64 = 0;
    let twos: u64 = 0;
    let threes: u64 = 0;
    for (let lanes = this.lanes(0); lanes < this.lanes(BLOCKS); lanes += 8) {
      const legal = load<u64>(lanes, LEGAL) & everyLane;
      const one = legal & load<u64>(lanes, COUNTS);
      any |= legal;
      ones |= one;
      twos |= legal & load<u64>(lanes, COUNTS + LANE_BYTES);
      threes |= one & load<u64>(lanes, COUNTS + LANE_BYTES);
    }
    let count = threes ? 3 : twos ? 2 : ones ? 1 : any ? 0 : -1;
    for (let direction = 0; this.planes > 2 && direction < DIRECTIONS; direction++) {
      if (this.legal(direction) & heights) count = max(count, this.most(direction, this.legal(direction) & heights));
    }
    return count;
  }

  /** The number of legal roads to those heights, with the sum of their counts in the high half. */
  totals(heights: i32): i64 {
    const everyLane = <u64>heights * 0x0001000100010001;
    let roads: u64 = 0;
    let ones: u64 = 0;
    let twos: u64 = 0;
    for (let blocks = this.live; blocks; blocks &= blocks - 1) {
      const lanes = this.lanes(<i32>ctz(blocks));
      const left = load<u64>(lanes, LEGAL) & everyLane;
      const right = load<u64>(lanes, LEGAL + 8) & everyLane;
      roads += popcnt(left) + popcnt(right);
      ones += bitsAmong(lanes, 0, left, right);
      twos +=
        popcnt(load<u64>(lanes, COUNTS + LANE_BYTES) & left) +
        popcnt(load<u64>(lanes, COUNTS + LANE_BYTES + 8) & right);
    }
    let counts = ones + 2 * twos;
    for (let plane = 2; plane < this.planes; plane++) {
      for (let lanes = this.lanes(0); lanes < this.lanes(BLOCKS); lanes += 16) {
        counts +=
          bitsAmong(lanes, plane, load<u64>(lanes, LEGAL) & everyLane, load<u64>(lanes, LEGAL + 8) & everyLane) <<
          plane;
      }
    }
    return roads + (counts << 32);
  }

  /** Starts from an empty table, with points from 0 to `edge`. */
  reset(pillar: Point, edge: i32): void {
    this.set(pillar.x, pillar.y, pillar.height);
    this.planes = 2;
    this.hasTags = false;
    edgeShadow(pillar, edge, changetype<usize>(this) + SHADED);
  }

  /** Allows every height in the directions that the obstacles in those slots leave. The count starts at 1 for the heights in `counted`. */
  open(obstacles: u64, counted: i32): void {
    const shaded = changetype<usize>(this) + SHADED;
    // Asking first would wait for memory twice, and nearly every shadow has been cast before.
    while (!joinShadows(shaded, obstacles)) {
      for (let slots = obstacles; slots; slots &= slots - 1) prepareShadow(firstShadow(slots));
    }
    this.live = blocksOtherThan(shaded, 0xff);
    if (ASC_FEATURE_SIMD) {
      const low = v128.load(LANE_BITS);
      const high = v128.load(LANE_BITS, 16);
      const heights = splat(ALL_HEIGHTS);
      const first = splat(counted);
      const none = splat(0);
      let block = 0;
      do {
        const lanes = this.lanes(block);
        const dark = v128.load16_splat(shaded + block);
        v128.store(lanes, v128.and(i16x8.eq(v128.and(dark, low), none), heights), LEGAL);
        v128.store(lanes, v128.and(i16x8.eq(v128.and(dark, high), none), heights), LEGAL + 16);
        v128.store(lanes, first, COUNTS);
        v128.store(lanes, first, COUNTS + 16);
        v128.store(lanes, none, COUNTS + LANE_BYTES);
        v128.store(lanes, none, COUNTS + LANE_BYTES + 16);
      } while ((block += 2) < BLOCKS);
    } else {
      for (let direction = 0; direction < DIRECTIONS; direction++) {
        const dark = ((<i32>load<u8>(shaded + (direction >> 3))) >> (direction & 7)) & 1;
        store<u16>(this.lane(direction), (dark - 1) & ALL_HEIGHTS, LEGAL);
        store<u16>(this.lane(direction), counted, COUNTS);
        store<u16>(this.lane(direction), 0, COUNTS + LANE_BYTES);
      }
    }
  }

  /** Adds an obstacle after `open`. */
  shadeLater(obstacle: Point, radius: i32): void {
    if (!shade(obstacle.x - this.x, obstacle.y - this.y, radius, 0)) return;
    prepareShadow(firstShadow(1));
    const shadow = shadowAt(firstShadow(1));
    for (let blocks = blocksOtherThan(shadow, 0); blocks; blocks &= blocks - 1) {
      const block = <i32>ctz(blocks);
      const lanes = this.lanes(block);
      if (ASC_FEATURE_SIMD) v128.store(lanes, v128.and(v128.load(lanes, LEGAL), clearBitsAt(shadow + block)), LEGAL);
      else
        for (let bits = <i32>load<u8>(shadow + block); bits; bits &= bits - 1)
          store<u16>(lanes + (ctz(bits) << 1), 0, LEGAL);
    }
  }

  /** Adds 1 to the counts whose bits are set in that lane, or takes 1 away if `undo` is -1, from a plane upwards. */
  carry(lane: usize, bits: i32, plane: i32, undo: i32): void {
    for (; bits && plane < PLANES; plane++) {
      const counts = lane + COUNTS + plane * LANE_BYTES;
      if (plane == this.planes) memory.fill(this.lane(0) + COUNTS + this.planes++ * LANE_BYTES, 0, LANE_BYTES);
      const old = <i32>load<u16>(counts);
      store<u16>(counts, old ^ bits);
      bits &= old ^ undo;
    }
  }
}
