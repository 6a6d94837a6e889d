// The few dozen moves, out of thousands, that are worth a look: the kernel's best in each sector, for each way to end a
// road. The policy network ranks them. Each call draws new points within the sectors.

import { blockAt, BLOCKS, ringX, ringY } from '../../../kernels/ring';
import { Point, squared } from '../../../kernels/segments';
import { Random } from '../../../random';
import { CELLS, placementIn } from '../city';
import { buildingMove, CAR, detailOf, fromXOf, fromYOf, kindOf, makeMove, NO_MOVE, PLACE, xOf, yOf } from '../move';
import { affordableHeights, Placements } from '../placements';
import { FOOT, greyFor, JUNCTION, MIDDLE, Phase, Position } from '../position';
import { known, knownCount } from './evaluate';
import { POLICY, POLICY_INPUTS, runNetwork, setInput } from './network';
import { areaPull, closeness, PROSPECTS, stamina } from './prospects';
import { rate, ratedAbove, SECTOR_SIZE, SECTORS } from './ratings';
import { bestCar } from './turn';

/** Four pillars, each with twelve endings in every sector. */
const MOST_CANDIDATES: i32 = 4 * 12 * SECTORS;
const CITY_CANDIDATES: i32 = 16;
/** Shares no factor with `CELLS`, so a walk in such strides visits every cell. */
const CITY_STRIDE: i32 = 3163;
/** What each move like it that the search has tried takes from a candidate's promise. */
const REPEAT_COST: f32 = 0.7;

@unmanaged
export class Candidate {
  move: i64;
  promise: f32;
  /** Moves of one family end alike, from one pillar and in one sector. */
  family: i32;
  points: i32;
}

const CANDIDATE_BYTES: i32 = 24;

const CANDIDATES: usize = memory.data(MOST_CANDIDATES * CANDIDATE_BYTES, 16);
/** For each sector, the best rating of the lower junctions. */
const JUNCTION_BARS: usize = memory.data(SECTORS);
export let candidateCount: i32 = 0;

@inline
export function candidate(index: i32): Candidate {
  return changetype<Candidate>(CANDIDATES + index * CANDIDATE_BYTES);
}

function familyOf(move: i64): i32 {
  if (kindOf(move) >= PLACE) return <i32>move;
  const sector = blockAt(xOf(move) - fromXOf(move), yOf(move) - fromYOf(move)) / (BLOCKS / SECTORS);
  return (<i32>makeMove(kindOf(move), detailOf(move), fromXOf(move), fromYOf(move))) | (sector << 24);
}

function offer(move: i64, promise: f32, points: i32 = 0): void {
  const next = candidate(candidateCount++);
  next.move = move;
  next.promise = promise;
  next.points = points;
  next.family = familyOf(move);
}

/** Called with each building move while the policy's inputs describe it. Only the tuner sets it. */
export let observer: ((position: Position, move: i64) => void) | null = null;

export function observe(listener: ((position: Position, move: i64) => void) | null): void {
  observer = listener;
}

/** Sets the inputs that depend on where the road ends. */
function describeEnd(position: Position, pillar: Point, direction: i32, height: i32): void {
  const x = pillar.x + ringX(direction);
  const y = pillar.y + ringY(direction);
  let exposure = 0;
  let crowding = 0;
  for (let index = 0; index < knownCount; index++) {
    const other = known(index);
    if (position.post(other.pillar).owner == position.turn) continue;
    exposure = max(exposure, closeness(((x + pillar.x) >> 1) - other.x, ((y + pillar.y) >> 1) - other.y));
    crowding = max(crowding, closeness(2 * (x - other.x), 2 * (y - other.y)));
  }
  PROSPECTS.measure(x, y, height);
  setInput(14, PROSPECTS.over - 4);
  setInput(15, PROSPECTS.under - 4);
  setInput(16, exposure - 8);
  setInput(17, crowding);
  setInput(18, closeness((x - MIDDLE) >> 1, (y - MIDDLE) >> 1) - 12);
  setInput(19, areaPull(position, position.turn, x, y));
  setInput(20, (squared(ringX(direction), ringY(direction)) - 400) >> 4);
}

function offerEnding(position: Position, placements: Placements, kind: i32, height: i32, random: Random): void {
  if (!rate(position, placements, 1 << height)) return;
  const seat = position.seat(position.turn);
  const closes = kind == FOOT && position.openings(position.turn) == 1;
  const lasts = stamina(
    max(1, height),
    seat.grey - greyFor(kind, height),
    seat.yellow - i32(kind == JUNCTION),
    seat.roads - 1,
  );
  setInput(1, 8);
  setInput(3, 3 * height - 6);
  setInput(4, kind == JUNCTION ? 8 : 0);
  setInput(5, kind == FOOT ? 8 : 0);
  setInput(6, closes ? 8 : 0);
  setInput(7, 3 * placements.height - 6);
  setInput(8, 2 * seat.cars - 8);
  setInput(9, 2 * (lasts - seat.cars));
  setInput(10, seat.roads - 6);
  setInput(11, position.missions ? 4 : -4);
  setInput(12, 4 * seat.yellow - 4);
  for (let sector = 0; sector < SECTORS; sector++) {
    // A junction has to outscore the lower ones, unless it is drawn to be tried anyway.
    const bar = kind == JUNCTION && random.below(height * height) > 1 ? <i32>load<u8>(sector, JUNCTION_BARS) : 0;
    let points = bar - 1;
    let best: u32 = 0;
    for (let better = ratedAbove(sector, bar); better; better = ratedAbove(sector, ++points + 1)) best = better;
    if (!best) continue;
    if (kind == JUNCTION) store<u8>(sector, max(points + 1, <i32>load<u8>(sector, JUNCTION_BARS)), JUNCTION_BARS);
    const start = random.below(SECTOR_SIZE);
    const direction = sector * SECTOR_SIZE + ((start + ctz(rotr(best, start))) & (SECTOR_SIZE - 1));
    setInput(0, 12 * points - 2 * height - (kind == JUNCTION ? 4 : 0) - (closes ? 16 : 0));
    setInput(2, 6 * points - 6);
    setInput(13, points >= seat.cars ? 8 : 0);
    describeEnd(position, placements, direction, height);
    const move = buildingMove(kind, placements, direction, height);
    if (isDefined(TUNING) && observer) observer!(position, move);
    offer(move, runNetwork(POLICY, POLICY_INPUTS), points);
  }
}

/** Lists candidates for the position given to `judgeAll`. */
export function gatherCandidates(position: Position, random: Random): void {
  candidateCount = 0;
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
    PROSPECTS.gather(position, position.turn);
    for (let index = 0; index < knownCount; index++) {
      const pillar = position.post(known(index).pillar);
      if (pillar.owner != position.turn) continue;
      memory.fill(JUNCTION_BARS, 0, SECTORS);
      for (let kind = 0; kind <= FOOT; kind++) {
        for (let heights = affordableHeights(position, kind, pillar); heights; heights &= heights - 1) {
          offerEnding(position, known(index), kind, ctz(heights), random);
        }
      }
    }
  }
}

/** Strikes out a move that has been tried, and marks down its family. */
export function discount(move: i64): void {
  const family = familyOf(move);
  for (let index = 0; index < candidateCount; index++) {
    const other = candidate(index);
    if (other.family != family) continue;
    other.promise -= REPEAT_COST;
    if (other.move == move) other.move = NO_MOVE;
  }
}

/** Takes the most promising candidate off the list, or gives `NO_MOVE`. */
export function takeBest(): i64 {
  let best = NO_MOVE;
  let promise = f32.MIN_SAFE_INTEGER;
  for (let index = 0; index < candidateCount; index++) {
    const next = candidate(index);
    if (next.promise <= promise || next.move == NO_MOVE) continue;
    promise = next.promise;
    best = next.move;
  }
  if (best != NO_MOVE) discount(best);
  return best;
}
