// Rough measures of what a place on the table promises, for the inputs of the networks.

import { splat } from '../../../kernels/lanes';
import { OVER, squared, UNDER } from '../../../kernels/segments';
import { areaMarks, RAINBOW_MARK } from '../missions';
import { AIRPORT, GREEN, MAX_ROADS, RAINBOW, Position } from '../position';

/** From 16 at no distance down to 0 at 32. */
@inline
export function closeness(dx: i32, dy: i32): i32 {
  return max(0, 16 - (squared(dx, dy) >> 6));
}

// A *target* is an opponent's road that can still be scored on. Each of these lists has a 16-bit lane for each.
const LIST_BYTES: i32 = ((MAX_ROADS + 15) & ~7) << 1;
/** Its middle. The height is doubled, to keep it whole. */
const XS: usize = memory.data(LIST_BYTES, 16);
const YS: usize = memory.data(LIST_BYTES, 16);
const HEIGHTS: usize = memory.data(LIST_BYTES, 16);
/** Its bit in a set of roads, in the low byte if it can be passed over, and in the high one if under. */
const FREE_BITS: usize = memory.data(LIST_BYTES, 16);
/** Where those two bits lie, in the bytes of two such sets side by side. */
const FREE_BYTES: usize = memory.data(LIST_BYTES, 16);

/** The sums of each two neighbouring lanes, of one vector and then of another. */
@inline
function sumPairs(first: v128, second: v128): v128 {
  return i16x8.narrow_i32x4_s(i32x4.extadd_pairwise_i16x8_s(first), i32x4.extadd_pairwise_i16x8_s(second));
}

/** The roads that one seat could score on. */
@unmanaged
export class Prospects {
  /** After `measure`: how close the roads are that could soon be passed over, and under. */
  over: i32;
  under: i32;
  /** And how many could be scored on at once by a step up, and by a step down, in quarters. */
  up: i32;
  down: i32;
  /** How many crossings are on offer, and the types of car on those roads. */
  sides: i32;
  types: i32;
  /** Where the lists end. */
  private end: i32;

  gather(position: Position, seat: i32): void {
    let end = 0;
    let sides = 0;
    let types = 0;
    for (let index = 0; index < position.roadCount; index++) {
      const road = position.road(index);
      const from = position.post(road.from);
      const to = position.post(road.to);
      // Owners are too irregular to branch on, so a road that is no target is written and then overwritten.
      const free = select<i32>(0, road.free, road.owner == seat);
      store<i16>(end, (from.x + to.x) >> 1, XS);
      store<i16>(end, (from.y + to.y) >> 1, YS);
      store<i16>(end, from.height + to.height, HEIGHTS);
      store<i16>(end, ((free & OVER) | ((free & UNDER) << 7)) << (index & 7), FREE_BITS);
      store<i16>(end, 0x0800 + 0x0101 * (index >> 3), FREE_BYTES);
      end += i32(free != 0) << 1;
      sides += popcnt(free);
      types |= select<i32>(road.types, 0, free);
    }
    store<u64>(end, 0, FREE_BITS);
    store<u64>(end + 8, 0, FREE_BITS);
    this.end = end;
    this.sides = sides;
    this.types = types;
  }

  /** Leaves out the sides that have been taken since, which have a bit for each road. */
  measure(x: i32, y: i32, height: i32, takenOver: u64, takenUnder: u64): void {
    if (ASC_FEATURE_SIMD) this.measureAtOnce(x, y, height, i64x2(takenOver, takenUnder));
    else this.measureOneByOne(x, y, height, takenOver, takenUnder);
    this.over >>= 3;
    this.under >>= 3;
  }

  @inline
  private measureAtOnce(x: i32, y: i32, height: i32, taken: v128): void {
    const none = splat(0);
    let over = none;
    let under = none;
    let up = none;
    let down = none;
    let at = 0;
    do {
      const dx = i16x8.sub(v128.load(at, XS), splat(x));
      const dy = i16x8.sub(v128.load(at, YS), splat(y));
      const near = i16x8.sub_sat_u(splat(16), i16x8.shr_u(i16x8.add(i16x8.mul(dx, dx), i16x8.mul(dy, dy)), 6));
      const reach = i16x8.min_u(splat(4), i16x8.sub_sat_u(near, splat(8)));
      const free = v128.andnot(v128.load(at, FREE_BITS), i8x16.swizzle(taken, v128.load(at, FREE_BYTES)));
      const overTaken = i16x8.eq(i16x8.shl(free, 8), none);
      const underTaken = i16x8.eq(i16x8.shr_u(free, 8), none);
      const above = i16x8.sub(splat(2 * height), v128.load(at, HEIGHTS));
      const isFarBelow = i16x8.lt_s(above, splat(-1));
      const isFarAbove = i16x8.gt_s(above, splat(1));
      const noStepOver = v128.or(overTaken, i16x8.lt_s(above, none));
      const noStepUnder = v128.or(underTaken, i16x8.gt_s(above, none));
      over = i16x8.add(
        over,
        i16x8.add(v128.andnot(near, noStepOver), v128.andnot(near, v128.or(overTaken, isFarBelow))),
      );
      under = i16x8.add(
        under,
        i16x8.add(v128.andnot(near, noStepUnder), v128.andnot(near, v128.or(underTaken, isFarAbove))),
      );
      up = i16x8.add(up, v128.andnot(reach, v128.andnot(noStepOver, v128.andnot(isFarBelow, underTaken))));
      down = i16x8.add(down, v128.andnot(reach, v128.andnot(noStepUnder, v128.andnot(isFarAbove, overTaken))));
    } while ((at += 16) < this.end);
    v128.store(
      changetype<usize>(this),
      i32x4.extadd_pairwise_i16x8_s(sumPairs(sumPairs(over, under), sumPairs(up, down))),
    );
  }

  private measureOneByOne(x: i32, y: i32, height: i32, takenOver: u64, takenUnder: u64): void {
    this.over = this.under = this.up = this.down = 0;
    for (let at = 0; at < this.end; at += 2) {
      const near = closeness(load<i16>(at, XS) - x, load<i16>(at, YS) - y);
      const shift = (<u64>load<u8>(at, FREE_BYTES)) << 3;
      const overFree = i32(((<u64>load<u8>(at, FREE_BITS)) & ~(takenOver >> shift)) != 0);
      const underFree = i32(((<u64>load<u8>(at + 1, FREE_BITS)) & ~(takenUnder >> shift)) != 0);
      const above = 2 * height - load<i16>(at, HEIGHTS);
      const overByStep = overFree & i32(above >= 0);
      const underByStep = underFree & i32(above <= 0);
      this.over += near * (overByStep + (overFree & i32(above >= -1)));
      this.under += near * (underByStep + (underFree & i32(above <= 1)));
      const reach = min(4, max(0, near - 8));
      this.up += reach * (overByStep | (underFree & i32(above <= -2)));
      this.down += reach * (underByStep | (overFree & i32(above >= 2)));
    }
  }
}

export const PROSPECTS = changetype<Prospects>(memory.data(offsetof<Prospects>(), 16));

@inline
function objectPull(position: Position, seat: i32, index: i32, marks: i32, x: i32, y: i32): i32 {
  if (!position.missions || index >= position.objectCount || position.seat(seat).done & marks) return 0;
  return closeness((position.object(index).x - x) >> 1, (position.object(index).y - y) >> 1);
}

/** How close a point is to the nearer area that the seat has yet to reach. */
export function areaPull(position: Position, seat: i32, x: i32, y: i32): i32 {
  return max(
    objectPull(position, seat, AIRPORT, areaMarks(AIRPORT), x, y),
    objectPull(position, seat, GREEN, areaMarks(GREEN), x, y),
  );
}

export function rainbowPull(position: Position, seat: i32, x: i32, y: i32): i32 {
  return objectPull(position, seat, RAINBOW, RAINBOW_MARK, x, y);
}
