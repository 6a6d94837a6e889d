// The ring: the 512 whole points that lie 18 to 22 from a pillar, in order of angle. A *direction* is a place in the
// ring, and a *block* is eight neighbouring directions: one vector of 16-bit lanes, or one bit of a 64-bit set.

import { LONGEST, SHORTEST } from './codes';
import { splat } from './lanes';
import { CLEARANCE, nearPoint, nearSegment, Point, squared } from './segments';

export { LONGEST, SHORTEST } from './codes';

export const DIRECTIONS: i32 = 512;
export const BLOCKS: i32 = 64;
/** One 16-bit lane for each direction. */
export const LANE_BYTES: i32 = 1024;
/** One bit for each direction. */
export const SHADOW_BYTES: i32 = 64;

/** A road that matters to a pillar has both ends within this. */
const SIGHT: i32 = 47;
const SIGHT_WIDTH: i32 = 2 * SIGHT + 1;
/** A post keeps roads and posts as far off as a solid of this radius does. */
export const POST_RADIUS: i32 = 2;
const LARGEST_RADIUS: i32 = 4;
/** Nothing further than this casts a shadow. */
const SHADOW_REACH: i32 = LONGEST + LARGEST_RADIUS + 2;
const SHADOW_WIDTH: i32 = 2 * SHADOW_REACH + 1;
/** In place of a radius: a post together with the road that joins it to the pillar. */
export const SPOKE: i32 = 0;
const SHADOW_COUNT: i32 = (LARGEST_RADIUS + 1) * SHADOW_WIDTH * SHADOW_WIDTH;

export const RING_X: usize = memory.data(LANE_BYTES, 16);
export const RING_Y: usize = memory.data(LANE_BYTES, 16);
const BLOCK_AT: usize = memory.data(SIGHT_WIDTH * SIGHT_WIDTH);
const WIDTHS: usize = memory.data(LONGEST * LONGEST + 1);
/** Each shadow lies in one line of the processor's cache. */
const SHADOWS: usize = (memory.data((SHADOW_COUNT + 1) * SHADOW_BYTES) + SHADOW_BYTES - 1) & ~(SHADOW_BYTES - 1);
const SHADOW_KNOWN: usize = memory.data(SHADOW_COUNT);

const ORIGIN = changetype<Point>(memory.data(12, 4));
const CENTRE = changetype<Point>(memory.data(12, 4));
const END = changetype<Point>(memory.data(12, 4));

@inline
export function ringX(direction: i32): i32 {
  return <i32>load<i16>(direction << 1, RING_X);
}

@inline
export function ringY(direction: i32): i32 {
  return <i32>load<i16>(direction << 1, RING_Y);
}

@inline
export function inRing(x: i32, y: i32): bool {
  return <u32>(squared(x, y) - SHORTEST * SHORTEST) <= <u32>(LONGEST * LONGEST - SHORTEST * SHORTEST);
}

/** Rises with the angle, from 0 to 4. It only sorts, and such small fractions never round to the same number. */
function bearing(x: i32, y: i32): f32 {
  const slope = <f32>y / <f32>max(1, abs(x) + abs(y));
  if (x < 0) return 2 - slope;
  return y < 0 ? 4 + slope : slope;
}

function bearingOf(direction: i32): f32 {
  return bearing(ringX(direction), ringY(direction));
}

/** Builds the tables, the first time that it is called. */
export function prepareRing(): void {
  if (ringX(0) != 0) return;
  let count = 0;
  for (let y = -LONGEST; y <= LONGEST; y++) {
    for (let x = -LONGEST; x <= LONGEST; x++) {
      if (!inRing(x, y)) continue;
      let place = count++;
      for (; place > 0 && bearingOf(place - 1) > bearing(x, y); place--) {
        store<i16>(place << 1, ringX(place - 1), RING_X);
        store<i16>(place << 1, ringY(place - 1), RING_Y);
      }
      store<i16>(place << 1, x, RING_X);
      store<i16>(place << 1, y, RING_Y);
    }
  }
  for (let cell = 0; cell < SIGHT_WIDTH * SIGHT_WIDTH; cell++) {
    const angle = bearing((cell % SIGHT_WIDTH) - SIGHT, cell / SIGHT_WIDTH - SIGHT);
    let block = 0;
    for (let step = BLOCKS >> 1; step > 0; step >>= 1) if (bearingOf((block + step) << 3) <= angle) block += step;
    store<u8>(cell, block, BLOCK_AT);
  }
  for (let length = 1, width = 0; length <= LONGEST * LONGEST; length++) {
    while ((width + 1) * (width + 1) < CLEARANCE * CLEARANCE * length) width++;
    store<u8>(length, width, WIDTHS);
  }
}

/** The largest whole number below `CLEARANCE` times a road's length. A table is quicker than a root. */
@inline
export function roadsideWidth(squaredLength: i32): i32 {
  return <i32>load<u8>(squaredLength, WIDTHS);
}

/** The last block that starts at or before the angle of an offset within sight. */
@inline
export function blockAt(x: i32, y: i32): i32 {
  return <i32>load<u8>((y + SIGHT) * SIGHT_WIDTH + x + SIGHT, BLOCK_AT);
}

/** The direction of an offset that is in the ring. */
export function directionOf(x: i32, y: i32): i32 {
  let direction = (blockAt(x, y) << 3) + 7;
  while (ringX(direction) != x || ringY(direction) != y) direction = (direction - 1) & (DIRECTIONS - 1);
  return direction;
}

/** The blocks from `first` round to `last`, and `margin` more on each side. */
@inline
export function arc(first: i32, last: i32, margin: i32): u64 {
  const span = min(BLOCKS - 1, ((last - first) & (BLOCKS - 1)) + 2 * margin);
  return rotl<u64>(((<u64>2) << span) - 1, first - margin);
}

function darken(shadow: usize, direction: i32): void {
  const byte = shadow + (direction >> 3);
  store<u8>(byte, (<i32>load<u8>(byte)) | (1 << (direction & 7)));
}

function castShadow(index: i32): void {
  const kind = index / (SHADOW_WIDTH * SHADOW_WIDTH);
  const radius = kind == SPOKE ? POST_RADIUS : kind;
  store<u8>(SHADOW_KNOWN + index, 1);
  CENTRE.set((index % SHADOW_WIDTH) - SHADOW_REACH, ((index / SHADOW_WIDTH) % SHADOW_WIDTH) - SHADOW_REACH, 0);
  for (let direction = 0; direction < DIRECTIONS; direction++) {
    END.set(ringX(direction), ringY(direction), 0);
    const roadside = kind == SPOKE && nearSegment(END, ORIGIN, CENTRE, CLEARANCE);
    if (roadside || nearPoint(CENTRE, END, radius + 2) || nearSegment(CENTRE, ORIGIN, END, radius + 1)) {
      darken(SHADOWS + index * SHADOW_BYTES, direction);
    }
  }
}

/** Whether an obstacle at this offset casts a shadow. The pillar itself casts none. */
@inline
export function castsShadow(x: i32, y: i32): bool {
  return <u32>(squared(x, y) - 1) < <u32>(SHADOW_REACH * SHADOW_REACH - 1);
}

@inline
export function shadowIndex(x: i32, y: i32, radius: i32): i32 {
  return (radius * SHADOW_WIDTH + y + SHADOW_REACH) * SHADOW_WIDTH + x + SHADOW_REACH;
}

/** 1 once a shadow has been worked out. Until then it is empty. */
@inline
export function isCast(index: i32): i32 {
  return <i32>load<u8>(index, SHADOW_KNOWN);
}

/** Works out a shadow the first time that it is needed. */
@inline
export function prepareShadow(index: i32): void {
  if (!isCast(index)) castShadow(index);
}

/** The directions that a round obstacle rules out: the road would pass within `radius + 1` of it, or end within `radius + 2`. */
@inline
export function shadowAt(index: i32): usize {
  return SHADOWS + index * SHADOW_BYTES;
}

/** Stores the directions from the pillar that leave a table with points from 0 to `edge`. */
export function edgeShadow(pillar: Point, edge: i32, shadow: usize): void {
  for (let at = 0; at < SHADOW_BYTES; at += 8) store<u64>(shadow + at, 0);
  if (max<u32>(pillar.x - LONGEST, pillar.y - LONGEST) <= <u32>(edge - 2 * LONGEST)) return;
  if (ASC_FEATURE_SIMD) {
    const pillarX = splat(pillar.x);
    const pillarY = splat(pillar.y);
    let block = 0;
    do {
      const x = i16x8.add(v128.load(block << 4, RING_X), pillarX);
      const y = i16x8.add(v128.load(block << 4, RING_Y), pillarY);
      store<u8>(shadow + block, i16x8.bitmask(i16x8.ge_u(i16x8.max_u(x, y), splat(edge + 1))));
    } while (++block < BLOCKS);
  } else {
    for (let direction = 0; direction < DIRECTIONS; direction++) {
      if (max<u32>(pillar.x + ringX(direction), pillar.y + ringY(direction)) > <u32>edge) darken(shadow, direction);
    }
  }
}
