// A quick guess at what the next seat could score after a road, for the policy. It is the kernel in miniature: a bit
// stands for a block of eight directions, and the road is taken in three pieces.

import { blocksOtherThan } from '../../../kernels/fan';
import { arc, blockAt } from '../../../kernels/ring';
import { cross, nearSegment, OVER, Point, squared, UNDER } from '../../../kernels/segments';
import { affordableHeights, Placements } from '../placements';
import { JUNCTION, MAX_ROADS, Position, Road } from '../position';
import { known, knownCount, MOST_OWN_PILLARS, tiersOf } from './known';
import { magnitude, setInput } from './network';
import { SET_BYTES } from './tiers';

/** How a reply may end: a step down (or an exit), a step up, or a junction. */
const DOWN: i32 = 0;
const UP: i32 = 1;
const JUMP: i32 = 2;
const WAYS: i32 = 3;
const TIERS_KEPT: i32 = 4;

/** A road nearer than this can be crossed; one nearer than `HINDERS` leaves no room for a post on either side. */
export const CROSSES: i32 = 19;
const HINDERS: i32 = 21;
/** No piece of a road matters to a pillar further than this from its middle. */
const SIGHT: i32 = 30;
const LEAST_GAP: f32 = 0.25;

const SET: usize = memory.data(SET_BYTES, 16);
/** For each way, the blocks in which the new road has taken a car from the rival. */
const DENIED: usize = memory.data(WAYS << 3, 8);
/** For each set of the new road's three pieces, the blocks that they span. */
const SPANS: usize = memory.data(8 << 3, 8);

/** *Widths* are how many blocks are left in each tier, and last how many cross the new road, in this many bits each. */
const WIDTH_BITS: i32 = 12;
let stepWidths: u64 = 0;
let jumpWidths: u64 = 0;

@inline
function addDenied(way: i32, blocks: u64, on: bool): void {
  store<u64>(way << 3, load<u64>(way << 3, DENIED) | (blocks & -(<i64>on)), DENIED);
}

@inline
function width(widths: u64, tier: i32): i32 {
  return (<i32>(widths >> (tier * WIDTH_BITS))) & ((1 << WIDTH_BITS) - 1);
}

@inline
function asWidth(tier: i32, blocks: u64): u64 {
  return popcnt(blocks) << (tier * WIDTH_BITS);
}

/** The blocks between two ends of a piece. Rounding can turn one that is seen end on the wrong way round. */
@inline
function spanOf(first: i32, last: i32, anticlockwise: bool): u64 {
  const start = select<i32>(first, last, anticlockwise);
  const end = first + last - start;
  return arc(start, select<i32>(start, end, ((end - start) & 63) > 32), 0);
}

/** Fills `SPANS`, for a road that starts at `x, y` from the pillar. */
@inline
function spanPieces(x: i32, y: i32, dx: i32, dy: i32): void {
  const anticlockwise = cross(x, y, dx, dy) > 0;
  const a = blockAt(x + ((dx + 4) >> 3), y + ((dy + 4) >> 3));
  const b = blockAt(x + ((3 * dx + 4) >> 3), y + ((3 * dy + 4) >> 3));
  const c = blockAt(x + ((5 * dx + 4) >> 3), y + ((5 * dy + 4) >> 3));
  const d = blockAt(x + ((7 * dx + 4) >> 3), y + ((7 * dy + 4) >> 3));
  const first = spanOf(a, b, anticlockwise);
  const second = spanOf(b, c, anticlockwise);
  const third = spanOf(c, d, anticlockwise);
  store<u64>(SPANS, first, 1 << 3);
  store<u64>(SPANS, second, 2 << 3);
  store<u64>(SPANS, first | second, 3 << 3);
  store<u64>(SPANS, third, 4 << 3);
  store<u64>(SPANS, third | first, 5 << 3);
  store<u64>(SPANS, third | second, 6 << 3);
  store<u64>(SPANS, third | first | second, 7 << 3);
}

// Sets of pieces, from the last `passPieces`. The last two have four bits for each way.
let hindering: i32 = 0;
let passedOver: i32 = 0;
let passedUnder: i32 = 0;

@inline
function clearing(gaps: v128): i32 {
  return i32x4.bitmask(f32x4.ge(gaps, f32x4.splat(LEAST_GAP)));
}

/**
 * Finds how replies can pass the middle of each piece. The pillar is `above` the road's start, and the road climbs by
 * `rise`. A junction can be from `drop` below the pillar to `climb` above it.
 */
@inline
function passPieces(x: i32, y: i32, dx: i32, dy: i32, above: i32, rise: i32, drop: i32, climb: i32): void {
  let over = 0;
  let under = 0;
  let crossable = 0;
  if (ASC_FEATURE_SIMD) {
    const quarters = f32x4(0.25, 0.5, 0.75, 0);
    const xs = f32x4.add(f32x4.splat(<f32>x), f32x4.mul(quarters, f32x4.splat(<f32>dx)));
    const ys = f32x4.add(f32x4.splat(<f32>y), f32x4.mul(quarters, f32x4.splat(<f32>dy)));
    const distances = f32x4.sqrt(f32x4.add(f32x4.mul(xs, xs), f32x4.mul(ys, ys)));
    const shares = f32x4.mul(distances, f32x4.splat(0.05));
    const gaps = f32x4.sub(f32x4.splat(<f32>above), f32x4.mul(quarters, f32x4.splat(<f32>rise)));
    hindering = i32x4.bitmask(f32x4.lt(distances, f32x4.splat(<f32>HINDERS))) & 7;
    crossable = i32x4.bitmask(f32x4.le(distances, f32x4.splat(<f32>CROSSES))) & 7;
    over = clearing(f32x4.sub(gaps, shares)) | (clearing(f32x4.add(gaps, shares)) << 4);
    over |= clearing(f32x4.add(gaps, f32x4.mul(f32x4.splat(<f32>climb), shares))) << 8;
    under = clearing(f32x4.sub(shares, gaps)) | (clearing(f32x4.neg(f32x4.add(gaps, shares))) << 4);
    under |= clearing(f32x4.sub(f32x4.mul(f32x4.splat(<f32>drop), shares), gaps)) << 8;
  } else {
    hindering = 0;
    for (let quarter = 1, piece = 1; quarter <= 3; quarter++, piece <<= 1) {
      const distance = sqrt<f32>(<f32>squared(4 * x + quarter * dx, 4 * y + quarter * dy)) * 0.25;
      const share = distance * 0.05;
      const gap = <f32>above - <f32>(quarter * rise) * 0.25;
      hindering |= piece * i32(distance < <f32>HINDERS);
      crossable |= piece * i32(distance <= <f32>CROSSES);
      over |= piece * (i32(gap - share >= LEAST_GAP) | (i32(gap + share >= LEAST_GAP) << 4));
      over |= (piece * i32(gap + <f32>climb * share >= LEAST_GAP)) << 8;
      under |= piece * (i32(share - gap >= LEAST_GAP) | (i32(-(gap + share) >= LEAST_GAP) << 4));
      under |= (piece * i32(<f32>drop * share - gap >= LEAST_GAP)) << 8;
    }
  }
  passedOver = over & (crossable * 0x111);
  passedUnder = under & (crossable * 0x111);
}

/** The blocks in which a road from the pillar may cross the road from `a` to `b`. */
export function blocksAcross(pillar: Point, a: Point, b: Point): u64 {
  const turn = cross(a.x - pillar.x, a.y - pillar.y, b.x - pillar.x, b.y - pillar.y);
  if (!turn || !nearSegment(pillar, a, b, CROSSES + 1)) return 0;
  const first = blockAt(a.x - pillar.x, a.y - pillar.y);
  const last = blockAt(b.x - pillar.x, b.y - pillar.y);
  return turn > 0 ? arc(first, last, 0) : arc(last, first, 0);
}

const TIERS_AT: i32 = 16;
const ACROSS_AT: i32 = TIERS_AT + WAYS * TIERS_KEPT * 8;
const RIVAL_BYTES: i32 = ACROSS_AT + MAX_ROADS * 8;

/** One open pillar of the next seat. */
@unmanaged
class RivalPillar extends Point {
  /** The tallest junction that it can afford, or less than 0. */
  tallest: i32;

  @inline
  tiers(way: i32): usize {
    return changetype<usize>(this) + TIERS_AT + way * TIERS_KEPT * 8;
  }

  /** Where the blocks are kept in which it could score on a road. */
  @inline
  across(road: i32): usize {
    return changetype<usize>(this) + ACROSS_AT + (road << 3);
  }

  prepare(position: Position, placements: Placements): void {
    const pillar = position.post(placements.pillar);
    const tiers = tiersOf(placements);
    const junctions = affordableHeights(position, JUNCTION, pillar);
    this.set(pillar.x, pillar.y, pillar.height);
    this.tallest = 31 - clz(junctions);
    // An exit from the last open pillar is no threat until the end is near.
    const staysUp = pillar.height == 1 && position.openings(pillar.owner) == 1 && position.seat(pillar.owner).cars > 3;
    for (let way = 0; way < WAYS; way++) {
      const heights = way == JUMP ? junctions : i32(way == UP || !staysUp) << (pillar.height + 2 * way - 1);
      for (let tier = 0; tier < TIERS_KEPT; tier++) {
        const any = (tiers.heights(tier) & heights) != 0 && tiers.select(tier, heights, SET) > 0;
        store<u64>(this.tiers(way) + (tier << 3), any ? blocksOtherThan(SET, 0) : 0);
      }
    }
    for (let index = 0; index < position.roadCount; index++) {
      const road = position.road(index);
      const scores = road.owner != pillar.owner && road.free != 0;
      store<u64>(this.across(index), scores ? blocksAcross(this, position.post(road.from), position.post(road.to)) : 0);
    }
  }

  /** Notes that the new road is the first on one side of another. */
  @inline
  deny(position: Position, index: i32, side: i32): void {
    const blocks = load<u64>(this.across(index));
    const road: Road = position.road(index);
    const above = 2 * this.height - position.post(road.from).height - position.post(road.to).height;
    addDenied(DOWN, blocks, above > 1 == (side == OVER));
    addDenied(UP, blocks, above > -1 == (side == OVER));
    addDenied(JUMP, blocks, (i32(side == OVER) | i32(road.free == side)) != 0);
  }

  /** Adds what is left of its tiers to the widths, beside a new road whose `free` sides earn a car. */
  @inline
  tally(from: Point, to: Point, free: i32): void {
    const x = from.x - this.x;
    const y = from.y - this.y;
    const dx = to.x - from.x;
    const dy = to.y - from.y;
    let blocking = 0;
    let gaining = 0;
    let shadow: u64 = 0;
    if (squared(2 * x + dx, 2 * y + dy) <= 4 * SIGHT * SIGHT) {
      spanPieces(x, y, dx, dy);
      const height = this.height;
      passPieces(x, y, dx, dy, height - from.height, to.height - from.height, height - 2, this.tallest - height);
      blocking = (hindering * 0x111) & ~(passedOver | passedUnder);
      gaining = (passedOver & -(free & OVER)) | (passedUnder & -(free >> 1));
      const postDistance = squared(x + dx, y + dy);
      const block = blockAt(x + dx, y + dy);
      shadow = arc(block, block, <i32>(<f32>32 / sqrt<f32>(<f32>postDistance + 1)));
      shadow = select<u64>(0, shadow, postDistance > HINDERS * HINDERS);
    }
    stepWidths += this.widths(DOWN, blocking, gaining, shadow) + this.widths(UP, blocking, gaining, shadow);
    if (this.tallest >= 0) jumpWidths += this.widths(JUMP, blocking, gaining, shadow);
  }

  /** Of one way, given the pieces that block a reply and those that earn it a car, and the shadow of the new post. */
  @inline
  private widths(way: i32, blocking: i32, gaining: i32, shadow: u64): u64 {
    const tiers = this.tiers(way);
    const legal = load<u64>(tiers) & ~(shadow | load<u64>(((blocking >> (way << 2)) & 7) << 3, SPANS));
    const gained = load<u64>(((gaining >> (way << 2)) & 7) << 3, SPANS);
    const denied = load<u64>(way << 3, DENIED);
    const rises = gained & ~denied;
    const stays = gained | ~denied;
    const one = load<u64>(tiers, 8);
    const two = load<u64>(tiers, 16);
    const three = load<u64>(tiers, 24);
    return (
      asWidth(0, legal) |
      asWidth(1, legal & (gained | (one & stays) | two)) |
      asWidth(2, legal & ((one & rises) | (two & stays) | three)) |
      asWidth(3, legal & ((two & rises) | (three & stays))) |
      asWidth(TIERS_KEPT, legal & gained)
    );
  }
}

const RIVALS: usize = memory.data(MOST_OWN_PILLARS * RIVAL_BYTES, 8);
let rivalCount: i32 = 0;
/** Whether the next seat's next car would make a run. */
export let rivalRuns: bool = false;

@inline
function rivalPillar(index: i32): RivalPillar {
  return changetype<RivalPillar>(RIVALS + index * RIVAL_BYTES);
}

/** Looks at the next seat's pillars in the position given to `judgeAll`. */
export function prepareReplies(position: Position): void {
  const rival = position.nextSeat;
  rivalCount = 0;
  rivalRuns = false;
  for (let index = 0; rival != position.turn && index < knownCount; index++) {
    if (position.post(known(index).pillar).owner != rival) continue;
    rivalPillar(rivalCount++).prepare(position, known(index));
    if (tiersOf(known(index)).run) rivalRuns = true;
  }
}

/**
 * Sets 13 inputs from `first` on, for a road with those `free` sides. `over` and `under` have a bit for each road on
 * whose side it is the first. Gives the highest tier that a step can then reach.
 */
export function describeReplies(
  position: Position,
  from: Point,
  to: Point,
  free: i32,
  over: u64,
  under: u64,
  first: i32,
): i32 {
  stepWidths = jumpWidths = 0;
  let nearest = SIGHT * SIGHT;
  let rise = 0;
  for (let index = 0; index < rivalCount; index++) {
    const pillar = rivalPillar(index);
    store<u64>(DENIED, 0, DOWN << 3);
    store<u64>(DENIED, 0, UP << 3);
    store<u64>(DENIED, 0, JUMP << 3);
    for (let roads = over | under; roads; roads &= roads - 1) {
      pillar.deny(position, <i32>ctz(roads), select<i32>(OVER, UNDER, over & roads & -roads));
    }
    pillar.tally(from, to, free);
    const distance = squared(to.x - pillar.x, to.y - pillar.y);
    rise = select<i32>(to.height - pillar.height, rise, distance < nearest);
    nearest = min(nearest, distance);
  }
  let bestStep = 0;
  let bestJump = 0;
  for (let tier = 1; tier < TIERS_KEPT; tier++) {
    bestStep += i32(width(stepWidths, tier) > 0);
    bestJump += i32(width(jumpWidths, tier) > 0);
    setInput(first + tier, magnitude(width(stepWidths, tier)) - 3);
    setInput(first + 3 + tier, magnitude(width(jumpWidths, tier)) - 3);
  }
  setInput(first, (min(width(stepWidths, 0), 64) >> 2) - 10);
  setInput(first + 7, magnitude(width(stepWidths, TIERS_KEPT)) - 3);
  setInput(first + 8, magnitude(width(jumpWidths, TIERS_KEPT)) - 3);
  setInput(first + 9, 6 * bestStep - 6);
  setInput(first + 10, 6 * bestJump - 6);
  setInput(first + 11, 10 - ((<i32>sqrt<f32>(<f32>nearest)) >> 1));
  setInput(first + 12, 3 * rise);
  return bestStep;
}
