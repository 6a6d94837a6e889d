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
/** For each way: the blocks in which the new road earns the rival a car, blocks it, or has taken a car from it. */
const GAINED: usize = memory.data(WAYS << 3, 8);
const BLOCKED: usize = memory.data(WAYS << 3, 8);
const DENIED: usize = memory.data(WAYS << 3, 8);
/** For steps and then junctions, how many blocks are left in each tier; and last, how many cross the new road. */
const WIDTHS: usize = memory.data(2 * (TIERS_KEPT + 1) * 4, 8);

@inline
function addBlocks(list: usize, way: i32, blocks: u64, on: bool): void {
  store<u64>(list + (way << 3), load<u64>(list + (way << 3)) | (blocks & -(<i64>on)));
}

@inline
function width(jumps: i32, tier: i32): i32 {
  return load<i32>((jumps * (TIERS_KEPT + 1) + tier) << 2, WIDTHS);
}

@inline
function addWidth(jumps: i32, tier: i32, blocks: u64): void {
  store<i32>((jumps * (TIERS_KEPT + 1) + tier) << 2, width(jumps, tier) + <i32>popcnt(blocks), WIDTHS);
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
  deny(position: Position, index: i32, side: i32): void {
    const blocks = load<u64>(this.across(index));
    if (!blocks) return;
    const road: Road = position.road(index);
    const above = 2 * this.height - position.post(road.from).height - position.post(road.to).height;
    addBlocks(DENIED, DOWN, blocks, above > 1 == (side == OVER));
    addBlocks(DENIED, UP, blocks, above > -1 == (side == OVER));
    addBlocks(DENIED, JUMP, blocks, side == OVER || road.free == side);
  }

  /** Notes what the new road, whose `free` sides earn a car, offers and what it blocks. */
  meet(from: Point, to: Point, free: i32): void {
    const x = from.x - this.x;
    const y = from.y - this.y;
    const dx = to.x - from.x;
    const dy = to.y - from.y;
    if (squared(2 * x + dx, 2 * y + dy) > 4 * SIGHT * SIGHT) return;
    const anticlockwise = cross(x, y, dx, dy) > 0;
    let last = blockAt(x + ((dx + 4) >> 3), y + ((dy + 4) >> 3));
    for (let quarter = 1; quarter <= 3; quarter++) {
      const first = last;
      last = blockAt(x + (((2 * quarter + 1) * dx + 4) >> 3), y + (((2 * quarter + 1) * dy + 4) >> 3));
      const distance = sqrt<f32>(<f32>squared(4 * x + quarter * dx, 4 * y + quarter * dy)) * 0.25;
      if (distance >= <f32>HINDERS) continue;
      const start = select<i32>(first, last, anticlockwise);
      const end = first + last - start;
      // Rounding can turn a piece that is seen end on the wrong way round.
      const blocks = arc(start, select<i32>(start, end, ((end - start) & 63) > 32), 0);
      const tooFar = distance > <f32>CROSSES;
      const share = distance * 0.05;
      const above = <f32>(this.height - from.height) - <f32>(quarter * (to.height - from.height)) * 0.25;
      this.pass(DOWN, blocks, above - share, above - share, free, tooFar);
      this.pass(UP, blocks, above + share, above + share, free, tooFar);
      const lowest = above - <f32>(this.height - 2) * share;
      this.pass(JUMP, blocks, lowest, above + <f32>(this.tallest - this.height) * share, free, tooFar);
    }
    const postDistance = squared(x + dx, y + dy);
    if (postDistance > HINDERS * HINDERS) return;
    const block = blockAt(x + dx, y + dy);
    const shadow = arc(block, block, <i32>(<f32>32 / sqrt<f32>(<f32>postDistance + 1)));
    for (let way = 0; way < WAYS; way++) addBlocks(BLOCKED, way, shadow, true);
  }

  /** `lowest` and `highest` are how far above the new road a reply can be where it crosses. */
  @inline
  private pass(way: i32, blocks: u64, lowest: f32, highest: f32, free: i32, tooFar: bool): void {
    const sides = (i32(highest >= LEAST_GAP) * OVER + i32(lowest <= -LEAST_GAP) * UNDER) & (i32(tooFar) - 1);
    addBlocks(BLOCKED, way, blocks, sides == 0);
    addBlocks(GAINED, way, blocks, (sides & free) != 0);
  }

  /** Adds what is left of its tiers to the widths. */
  tally(): void {
    for (let way = 0; way < WAYS; way++) {
      const tiers = this.tiers(way);
      const legal = load<u64>(tiers) & ~load<u64>(way << 3, BLOCKED);
      if (!legal) continue;
      const gained = load<u64>(way << 3, GAINED);
      const denied = load<u64>(way << 3, DENIED);
      const rises = gained & ~denied;
      const stays = gained | ~denied;
      const one = load<u64>(tiers, 8);
      const two = load<u64>(tiers, 16);
      const three = load<u64>(tiers, 24);
      const jumps = i32(way == JUMP);
      addWidth(jumps, 0, legal);
      addWidth(jumps, 1, legal & (gained | (one & stays) | two));
      addWidth(jumps, 2, legal & ((one & rises) | (two & stays) | three));
      addWidth(jumps, 3, legal & ((two & rises) | (three & stays)));
      addWidth(jumps, TIERS_KEPT, legal & gained);
    }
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
  for (let at = 0; at < 2 * (TIERS_KEPT + 1) * 4; at += 8) store<u64>(at, 0, WIDTHS);
  let nearest = SIGHT * SIGHT;
  let rise = 0;
  for (let index = 0; index < rivalCount; index++) {
    const pillar = rivalPillar(index);
    for (let at = 0; at < WAYS << 3; at += 8) {
      store<u64>(at, 0, GAINED);
      store<u64>(at, 0, BLOCKED);
      store<u64>(at, 0, DENIED);
    }
    for (let roads = over; roads; roads &= roads - 1) pillar.deny(position, <i32>ctz(roads), OVER);
    for (let roads = under; roads; roads &= roads - 1) pillar.deny(position, <i32>ctz(roads), UNDER);
    pillar.meet(from, to, free);
    pillar.tally();
    const distance = squared(to.x - pillar.x, to.y - pillar.y);
    rise = select<i32>(to.height - pillar.height, rise, distance < nearest);
    nearest = min(nearest, distance);
  }
  let bestStep = 0;
  let bestJump = 0;
  for (let tier = 1; tier < TIERS_KEPT; tier++) {
    bestStep += i32(width(0, tier) > 0);
    bestJump += i32(width(1, tier) > 0);
    setInput(first + tier, magnitude(width(0, tier)) - 3);
    setInput(first + 3 + tier, magnitude(width(1, tier)) - 3);
  }
  setInput(first, (min(width(0, 0), 64) >> 2) - 10);
  setInput(first + 7, magnitude(width(0, TIERS_KEPT)) - 3);
  setInput(first + 8, magnitude(width(1, TIERS_KEPT)) - 3);
  setInput(first + 9, 6 * bestStep - 6);
  setInput(first + 10, 6 * bestJump - 6);
  setInput(first + 11, 10 - ((<i32>sqrt<f32>(<f32>nearest)) >> 1));
  setInput(first + 12, 3 * rise);
  return bestStep;
}
