// The few dozen moves, out of thousands, that are worth a look. Placements that start, end and score alike form a
// *group*. Each group gives one sample, the policy ranks them, and the groups that look best give more.

import { blockAt, DIRECTIONS, directionOf, inRing } from '../../../kernels/ring';
import { squared } from '../../../kernels/segments';
import { Random } from '../../../random';
import { CELLS, placementIn } from '../city';
import { buildingMove, CAR, detailOf, fromXOf, fromYOf, kindOf, makeMove, PLACE, xOf, yOf } from '../move';
import { affordableHeights } from '../placements';
import { FOOT, JUNCTION, NONE, Phase, PILLAR, Position } from '../position';
import { MOST_OWN_PILLARS, tiersOf } from './known';
import { Node } from './node';
import { LOW_HEIGHTS } from './outlook';
import { Origin, origin, originCount, preparePolicy } from './policy';
import { SET_BYTES, TIERS } from './tiers';
import { bestCar } from './turn';

/** A pillar's endings: a step down, a step up, a low junction and a high one. */
const MOST_GROUPS: i32 = MOST_OWN_PILLARS * 4 * TIERS;
/** How many samples may be drawn after each group's first. */
export const MOST_SAMPLES: i32 = 64;
const MOST_SUGGESTIONS: i32 = 16;
const MOST_CANDIDATES: i32 = MOST_GROUPS + MOST_SAMPLES + MOST_SUGGESTIONS;
/** What each sample takes from its group's claim to another. */
const SAMPLE_COST: f32 = 0.3;
/** What each tried move of its family takes from a candidate's promise. */
const REPEAT_COST: f32 = 0.6;
/** Steps of this share of a circle leave no wide gap, however many are taken. */
const GOLDEN_STEP: u32 = 0x9e3779b9;
/** A suggestion may start this far from the mover's pillar, and turn by this many directions to become legal. */
const NEAR_PILLAR: i32 = 10;
const MOST_TURN: i32 = 12;

const CITY_CANDIDATES: i32 = 16;
/** Shares no factor with `CELLS`, so a walk in such strides visits every cell. */
const CITY_STRIDE: i32 = 3163;

@unmanaged
export class Candidate {
  move: i64;
  promise: f32;
  family: i32;
  points: i32;
  /** The node elsewhere in the tree whose move suggested this one. */
  guide: Node | null;
}

const CANDIDATES: usize = memory.data(MOST_CANDIDATES * offsetof<Candidate>(), 8);
export let candidateCount: i32 = 0;

@inline
export function candidate(index: i32): Candidate {
  return changetype<Candidate>(CANDIDATES + index * offsetof<Candidate>());
}

/** How many moves of each family have been tried. Families whose numbers end alike share a count. */
const TRIED_SIZE: i32 = 1024;
const TRIED: usize = memory.data(TRIED_SIZE);

@inline
function triedOf(family: i32): usize {
  return TRIED + (family & (TRIED_SIZE - 1));
}

function countTry(family: i32): void {
  store<u8>(triedOf(family), min(<i32>load<u8>(triedOf(family)) + 1, 255));
}

/** A 16-bit number shared by the moves that end alike, from one pillar and within a sixteenth of the circle. */
export function familyOf(move: i64): i32 {
  let key = <i32>move;
  if (kindOf(move) < PLACE) {
    const sector = blockAt(xOf(move) - fromXOf(move), yOf(move) - fromYOf(move)) >> 2;
    key = (<i32>makeMove(kindOf(move), detailOf(move), fromXOf(move), fromYOf(move))) | (sector << 24);
  }
  return (((<u32>key) ^ ((<u32>key) >> 13)) * GOLDEN_STEP) >> 16;
}

function offer(move: i64, promise: f32, points: i32 = 0): Candidate {
  const next = candidate(candidateCount++);
  next.move = move;
  next.family = familyOf(move);
  next.promise = promise - REPEAT_COST * <f32>load<u8>(triedOf(next.family));
  next.points = points;
  next.guide = null;
  return next;
}

function offerPlacement(position: Position, from: Origin, kind: i32, direction: i32, height: i32): Candidate {
  const tiers = tiersOf(from.placements);
  const tier = tiers.tierOf(direction, height);
  const promise = from.promise(position, kind, direction, height, tier);
  return offer(buildingMove(kind, from.placements, direction, height), promise, tiers.points(tier));
}

const SET_AT: i32 = 48;

@unmanaged
class Group {
  from: Origin;
  kind: i32;
  heights: i32;
  tier: i32;
  /** How many directions its set has, and how many of them have been sampled. */
  size: i32;
  samples: i32;
  /** Where the last sample lay in the set, as a share of 2^32. */
  place: u32;
  bestPromise: f32;
  /** Its claim to the next sample. */
  claim: f32;

  @inline
  get set(): usize {
    return changetype<usize>(this) + SET_AT;
  }

  private direction(rank: i32): i32 {
    let at = 0;
    for (; rank >= popcnt(<i32>load<u16>(this.set + at)); at += 2) rank -= popcnt(<i32>load<u16>(this.set + at));
    let bits = <i32>load<u16>(this.set + at);
    for (; rank > 0; rank--) bits &= bits - 1;
    return (at << 3) + ctz(bits);
  }

  sample(position: Position, random: Random): void {
    this.place += GOLDEN_STEP;
    const direction = this.direction(<i32>((<u64>this.place * <u64>this.size) >> 32));
    let heights = tiersOf(this.from.placements).heightsAt(this.tier, direction) & this.heights;
    // The lowest junction that scores as much is the cheapest, but now and then a higher one is better placed.
    while (heights & (heights - 1) && random.below(4) == 0) heights &= heights - 1;
    const promise = offerPlacement(position, this.from, this.kind, direction, ctz(heights)).promise;
    if (this.samples++ == 0 || promise > this.bestPromise) this.bestPromise = promise;
    const breadth = <f32>(-clz(this.size) + 32);
    this.claim = this.bestPromise + SAMPLE_COST * (breadth - <f32>this.samples);
    if (this.samples == this.size) this.claim = f32.MIN_SAFE_INTEGER;
  }
}

const GROUPS: usize = memory.data((MOST_GROUPS + 1) * (SET_AT + SET_BYTES), 16);
const HIGHER: usize = memory.data(SET_BYTES, 16);
let groupCount: i32 = 0;

@inline
function group(index: i32): Group {
  return changetype<Group>(GROUPS + index * (SET_AT + SET_BYTES));
}

/** Adds a group for each of the `depth` highest tiers of one ending. */
function addGroups(position: Position, from: Origin, kind: i32, heights: i32, depth: i32, random: Random): void {
  const tiers = tiersOf(from.placements);
  const top = tiers.top(heights);
  for (let tier = top; tier > max(NONE, top - depth); tier--) {
    const next = group(groupCount);
    tiers.select(tier, heights, next.set);
    next.size = 0;
    for (let at = 0; at < SET_BYTES; at += 8) {
      const all = load<u64>(next.set + at);
      const own = tier == top ? all : all & ~load<u64>(at, HIGHER);
      store<u64>(at, all, HIGHER);
      store<u64>(next.set + at, own);
      next.size += <i32>popcnt(own);
    }
    if (!next.size) continue;
    groupCount++;
    next.from = from;
    next.kind = kind;
    next.heights = heights;
    next.tier = tier;
    next.samples = 0;
    next.place = random.next();
    next.sample(position, random);
  }
}

function samplePlacements(position: Position, random: Random, samples: i32): void {
  groupCount = 0;
  for (let index = 0; index < originCount; index++) {
    const from = origin(index);
    const pillar = position.post(from.placements.pillar);
    const junctions = affordableHeights(position, JUNCTION, pillar);
    const steps = affordableHeights(position, PILLAR, pillar) | affordableHeights(position, FOOT, pillar);
    const down = 1 << (pillar.height - 1);
    addGroups(position, from, pillar.height == 1 ? FOOT : PILLAR, steps & down, TIERS, random);
    addGroups(position, from, PILLAR, steps & ~down, TIERS, random);
    addGroups(position, from, JUNCTION, junctions & LOW_HEIGHTS, 3, random);
    addGroups(position, from, JUNCTION, junctions & ~LOW_HEIGHTS, 2, random);
  }
  for (let sample = 0; sample < samples; sample++) {
    let best = group(0);
    for (let index = 1; index < groupCount; index++) if (group(index).claim > best.claim) best = group(index);
    if (best.samples == best.size) return;
    best.sample(position, random);
  }
}

/** Lists candidates for the position given to `judgeAll`. Moves like those from `tried` on count for less. */
export function gatherCandidates(position: Position, tried: Node | null, random: Random, samples: i32): void {
  candidateCount = 0;
  memory.fill(TRIED, 0, TRIED_SIZE);
  for (let child = tried; child; child = child!.sibling) countTry(child.family);
  if (position.phase == Phase.City) {
    const start = random.below(CELLS);
    for (let step = 0; step < CELLS && candidateCount < CITY_CANDIDATES; step++) {
      const move = placementIn(position, (start + step * CITY_STRIDE) % CELLS);
      if (move) offer(move, 0);
    }
  } else if (position.phase == Phase.Car) {
    const best = bestCar(position);
    for (let types = position.seat(position.turn).types; types; types &= types - 1) {
      offer(makeMove(CAR, ctz(types)), f32(ctz(types) == detailOf(best)));
    }
  } else {
    preparePolicy(position);
    samplePlacements(position, random, samples);
  }
}

/**
 * After `gatherCandidates`, adds the legal move nearest to a building move of a like position, turned by that many
 * directions. Gives null if there is none.
 */
export function offerLike(position: Position, move: i64, turn: i32): Candidate | null {
  let from: Origin | null = null;
  let least = NEAR_PILLAR * NEAR_PILLAR;
  for (let index = 0; index < originCount; index++) {
    const pillar = origin(index).placements;
    const distance = squared(pillar.x - fromXOf(move), pillar.y - fromYOf(move));
    if (distance >= least) continue;
    least = distance;
    from = origin(index);
  }
  if (!from) return null;
  const placements = from.placements;
  const height = detailOf(move);
  if (!((affordableHeights(position, kindOf(move), position.post(placements.pillar)) >> height) & 1)) return null;
  const x = xOf(move) - placements.x;
  const y = yOf(move) - placements.y;
  const aim = turn + (inRing(x, y) ? directionOf(x, y) : blockAt(x, y) << 3);
  // Of the directions that score most, the nearest.
  let best = NONE;
  let bestTier = NONE;
  for (let step = 0; step <= 2 * MOST_TURN; step++) {
    const direction = (aim + (step & 1 ? -(step >> 1) - 1 : step >> 1)) & (DIRECTIONS - 1);
    if (bestTier == TIERS - 1 || !((tiersOf(placements).heightsAt(bestTier + 1, direction) >> height) & 1)) continue;
    best = direction;
    bestTier = tiersOf(placements).tierOf(direction, height);
  }
  return best == NONE ? null : offerPlacement(position, from, kindOf(move), best, height);
}

/** Takes the most promising candidate off the list, and marks down the rest of its family. */
export function takeBest(): Candidate | null {
  if (candidateCount == 0) return null;
  let best = candidate(0);
  for (let index = 1; index < candidateCount; index++)
    if (candidate(index).promise > best.promise) best = candidate(index);
  if (best.promise == f32.MIN_SAFE_INTEGER) return null;
  for (let index = 0; index < candidateCount; index++) {
    const other = candidate(index);
    if (other.family != best.family) continue;
    other.promise = other.move == best.move ? f32.MIN_SAFE_INTEGER : other.promise - REPEAT_COST;
  }
  return best;
}
