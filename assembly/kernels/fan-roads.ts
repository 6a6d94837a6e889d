// What one road does to a fan: no post may stand beside it, and each crossing of it is over, under or too close to level.

import { ALL_HEIGHTS, COUNTS, Fan, HEIGHTS, LEGAL, TAG } from './fan';
import { combine, splat } from './lanes';
import { arc, blockAt, LANE_BYTES, LONGEST, RING_X, RING_Y, ringX, ringY, roadsideWidth } from './ring';
import { CLEARANCE, cross, Point, squared } from './segments';

/** What a crossing is worth, as a flag beside `OVER` and `UNDER`. */
export const TAGGED: i32 = 4;

/** A road further than this from the pillar hinders nothing. */
const REACH: i32 = LONGEST + CLEARANCE;
/** A post within `CLEARANCE` of a road is less than 10 degrees off it, and so less than this many blocks. */
const ROADSIDE_BLOCKS: i32 = 2;

/** For each block, what the second plane of counts has carried out during one road. */
const OVERFLOW: usize = memory.data(LANE_BYTES, 16);
/** For 0 to 15, the low bytes of the sets of that many lowest heights; and then their high bytes. */
const LOWEST: usize = memory.data<u8>(
  [0, 1, 3, 7, 15, 31, 63, 127, 255, 255, 255, 255, 255, 255, 255, 255, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 3, 7, 7, 7, 7, 7],
  16,
);

/**
 * `floor(amount / step)` for a step that is a multiple of 4, up to 4 * 22 * 22. The inverse is rounded up and has 15
 * bits, so for a quotient up to 11 the error is less than the 4 / step that the cleared low bits leave free.
 */
@inline
function quotient(amount: v128, inverse: i32, shift: i32): v128 {
  return i16x8.shr_s(i16x8.q15mulr_sat_s(v128.and(amount, splat(~3)), splat(inverse)), shift);
}

@inline
function lowHeights(amount: i32, step: i32): i32 {
  return (1 << min(max(amount, 0) / step, HEIGHTS)) - 1;
}

/** Adds one bit to a plane of counts, or takes it away if `undo` is -1, and gives the carry. */
@inline
function carryInto(plane: usize, bits: v128, undo: i32): v128 {
  const old = v128.load(plane);
  v128.store(plane, v128.xor(old, bits));
  return v128.and(v128.xor(old, splat(undo)), bits);
}

/**
 * Rules out posts beside a road; those near its ends are in the shadows of its posts. Gives the blocks that still have
 * a legal post beyond the road's line.
 */
@inline
function keepOff(fan: Fan, blocks: u64, ex: i32, ey: i32, area: i32, start: i32): u64 {
  const length = squared(ex, ey);
  const width = roadsideWidth(length);
  let beyond: u64 = 0;
  do {
    const block = <i32>ctz(blocks);
    const lanes = fan.lanes(block);
    if (ASC_FEATURE_SIMD) {
      const x = v128.load(block << 4, RING_X);
      const y = v128.load(block << 4, RING_Y);
      const past = i16x8.sub(combine(ey, x, -ex, y), splat(area));
      const along = i16x8.sub_sat_u(i16x8.sub(combine(ex, x, ey, y), splat(start)), splat(length));
      const roadside = i16x8.eq(v128.or(i16x8.sub_sat_u(i16x8.abs(past), splat(width)), along), splat(0));
      const legal = v128.andnot(v128.load(lanes, LEGAL), roadside);
      v128.store(lanes, legal, LEGAL);
      beyond |= select<u64>(blocks & -blocks, 0, v128.any_true(v128.andnot(legal, i16x8.shr_s(past, 15))));
    } else {
      for (let direction = block << 3; direction < (block + 1) << 3; direction++) {
        const past = cross(ringX(direction), ringY(direction), ex, ey) - area;
        const along = ringX(direction) * ex + ringY(direction) * ey - start;
        if (abs(past) <= width && <u32>along <= <u32>length) store<u16>(fan.lane(direction), 0, LEGAL);
        else beyond |= u64(past > 0) << block;
      }
    }
  } while ((blocks &= blocks - 1));
  return beyond;
}

/**
 * Adds a road of at most `LONGEST`, whose posts are shaded already. `worth` says which crossings of it count: `OVER`,
 * `UNDER` and `TAGGED`. With `undo` at -1 and not 0, it takes those back from a road that was added before.
 */
export function addRoad(fan: Fan, from: Point, to: Point, worth: i32, undo: i32): void {
  const fromX = from.x - fan.x;
  const fromY = from.y - fan.y;
  const toX = to.x - fan.x;
  const toY = to.y - fan.y;
  const turn = cross(fromX, fromY, toX, toY);
  // Its ends are A and B, anticlockwise from the pillar, which is the origin.
  const ax = select<i32>(toX, fromX, turn < 0);
  const ay = select<i32>(toY, fromY, turn < 0);
  const bx = fromX + toX - ax;
  const by = fromY + toY - ay;
  const ex = bx - ax;
  const ey = by - ay;
  const length = squared(ex, ey);
  const area = abs(turn);
  const start = ax * ex + ay * ey;
  if (squared(area, max(0, max(start, -start - length))) >= length * REACH * REACH) return;

  // An end at the pillar itself has no angle.
  const first = select<i32>(blockAt(ax, ay), blockAt(bx, by), ax | ay);
  const last = select<i32>(blockAt(bx, by), first, bx | by);
  const beside = arc(first, last, ROADSIDE_BLOCKS) & fan.live;
  if (!beside) return;
  const across = keepOff(fan, beside, ex, ey, area, start) & arc(first, last, 0);
  if (!across || !area) return;
  fan.hasTags = (i32(fan.hasTags) | (worth & TAGGED)) != 0;
  const heightA = select<i32>(to.height, from.height, turn < 0);
  pass(fan, across, ax, ay, heightA, bx, by, from.height + to.height - heightA, area, worth, undo);
}

/**
 * Judges the crossings of the road from A to B. For a direction D, let u = A × D and v = D × B. The roads cross when
 * u > 0, v > 0 and u + v > area. One that ends at height h is then above the other by (area * h - tie) / (u + v),
 * where tie = u * (B's height - the pillar's) + v * (A's height - the pillar's) + area * the pillar's height.
 * Four times any of these fits 16 bits.
 */
@inline
function pass(
  fan: Fan,
  across: u64,
  ax: i32,
  ay: i32,
  heightA: i32,
  bx: i32,
  by: i32,
  heightB: i32,
  area: i32,
  worth: i32,
  undo: i32,
): void {
  const riseA = 4 * (heightA - fan.height);
  const riseB = 4 * (heightB - fan.height);
  const step = 4 * area;
  // One more step makes a quotient the number of heights up to it.
  const base = step * (fan.height + 1);
  // Where it is level the count does not matter, so all that is not under may count as over.
  const overWorth = (-(worth & 1) & ALL_HEIGHTS) | ((worth >> 2) << TAG);
  const underChange = -((worth ^ (worth >> 1)) & 1) & ALL_HEIGHTS;
  let blocks = across;
  if (ASC_FEATURE_SIMD) {
    const shift = 31 - clz(step - 1);
    const inverse = <i32>(<u32>((1 << (15 + shift)) + step - 1) / <u32>step);
    let overflow = splat(0);
    do {
      const block = <i32>ctz(blocks);
      const lanes = fan.lanes(block);
      const x = v128.load(block << 4, RING_X);
      const y = v128.load(block << 4, RING_Y);
      const u = combine(ax, y, -ay, x);
      const v = combine(by, x, -bx, y);
      const whole = i16x8.add(u, v);
      const crosses = i16x8.gt_s(i16x8.min_s(i16x8.min_s(u, v), i16x8.sub(whole, splat(area))), splat(0));
      const tie = i16x8.add(combine(riseB, u, riseA, v), splat(base));
      const underCount = quotient(i16x8.sub(tie, whole), inverse, shift);
      const notOverCount = quotient(i16x8.add(i16x8.add(tie, whole), splat(-1)), inverse, shift);
      // Both counts become sets of heights at once, a byte at a time.
      const counts = i8x16.min_u(i8x16.narrow_i16x8_u(underCount, notOverCount), i8x16.splat(15));
      const low = i8x16.swizzle(v128.load(LOWEST), counts);
      const high = i8x16.swizzle(v128.load(LOWEST, 16), counts);
      const under = i8x16.shuffle(low, high, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
      const notOver = i8x16.shuffle(low, high, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
      const level = v128.and(v128.xor(notOver, under), crosses);
      v128.store(lanes, v128.andnot(v128.load(lanes, LEGAL), level), LEGAL);

      const earned = v128.and(v128.xor(v128.and(under, splat(underChange)), splat(overWorth)), crosses);
      const carry = carryInto(lanes + COUNTS + LANE_BYTES, carryInto(lanes + COUNTS, earned, undo), undo);
      v128.store(block << 4, carry, OVERFLOW);
      overflow = v128.or(overflow, carry);
    } while ((blocks &= blocks - 1));
    if (v128.any_true(overflow)) carryOverflow(fan, across, undo);
  } else {
    do {
      const block = <i32>ctz(blocks);
      for (let direction = block << 3; direction < (block + 1) << 3; direction++) {
        const legal = fan.legal(direction);
        if (!legal) continue;
        const x = ringX(direction);
        const y = ringY(direction);
        const u = cross(ax, ay, x, y);
        const v = cross(x, y, bx, by);
        if (min(min(u, v), u + v - area) <= 0) continue;
        const tie = riseB * u + riseA * v + base;
        const under = lowHeights(tie - u - v, step);
        store<u16>(fan.lane(direction), legal & ~(under ^ lowHeights(tie + u + v - 1, step)), LEGAL);
        fan.carry(fan.lane(direction), (under & underChange) ^ overWorth, 0, undo);
      }
    } while ((blocks &= blocks - 1));
  }
}

/** Takes the rare carries out of the second plane on up, a lane at a time. */
function carryOverflow(fan: Fan, blocks: u64, undo: i32): void {
  for (; blocks; blocks &= blocks - 1) {
    const block = <i32>ctz(blocks);
    for (let lanes = i16x8.bitmask(i16x8.ne(v128.load(block << 4, OVERFLOW), splat(0))); lanes; lanes &= lanes - 1) {
      const direction = (block << 3) + ctz(lanes);
      if (fan.legal(direction)) fan.carry(fan.lane(direction), load<u16>(direction << 1, OVERFLOW), 2, undo);
    }
  }
}
