// How promising a building move is, at a twentieth of the cost of playing and evaluating it.

import { ringX, ringY } from '../../../kernels/ring';
import { OVER, passing, Point, squared, UNDER } from '../../../kernels/segments';
import { streakAt } from '../missions';
import { Placements } from '../placements';
import { FOOT, greyFor, JUNCTION, MAX_ROADS, MIDDLE, Position } from '../position';
import { known, knownCount, MOST_OWN_PILLARS, tiersOf } from './known';
import { flag, runPolicy, setInput, within } from './network';
import { areaPull, closeness, PROSPECTS, rainbowPull } from './prospects';
import { blocksAcross, describeReplies, prepareReplies, rivalRuns } from './replies';
import { stamina } from './stamina';

const REPLY_INPUTS: i32 = 31;
const END = changetype<Point>(memory.data(12, 4));

const NEAR_AT: i32 = 16;
const ORIGIN_BYTES: i32 = NEAR_AT + MAX_ROADS * 16;

/** An open pillar of the mover, with the roads that it can cross. */
@unmanaged
export class Origin {
  placements: Placements;
  /** The best points that the mover keeps on offer elsewhere, or -1. */
  private elsewhere: i32;
  private streak: i32;
  private nearCount: i32;

  /** Each near road is the blocks that it spans, and then its place in the roads. */
  @inline
  private near(index: i32): usize {
    return changetype<usize>(this) + NEAR_AT + (index << 4);
  }

  /** A bit for each road that a road in that direction may cross. */
  @inline
  private roadsTowards(direction: i32): u64 {
    let roads: u64 = 0;
    for (let index = 0; index < this.nearCount; index++) {
      roads |= ((load<u64>(this.near(index)) >> (direction >> 3)) & 1) << load<u32>(this.near(index), 8);
    }
    return roads;
  }

  prepare(position: Position, placements: Placements): void {
    const pillar = position.post(placements.pillar);
    this.placements = placements;
    this.streak = position.missions ? streakAt(position, pillar) : 0;
    this.nearCount = 0;
    for (let index = 0; index < position.roadCount; index++) {
      const road = position.road(index);
      const blocks = blocksAcross(pillar, position.post(road.from), position.post(road.to));
      if (!blocks) continue;
      store<u64>(this.near(this.nearCount), blocks);
      store<i32>(this.near(this.nearCount++), index, 8);
    }
    this.elsewhere = -1;
    for (let index = 0; index < knownCount; index++) {
      const other = position.post(known(index).pillar);
      if (other.owner != pillar.owner || other.open <= i32(other == pillar)) continue;
      const tiers = tiersOf(known(index));
      this.elsewhere = max(this.elsewhere, tiers.points(tiers.top(5 << (other.height - 1))));
    }
  }

  /** The promise of a legal placement in that tier. It leaves the network's inputs set. */
  promise(position: Position, kind: i32, direction: i32, height: i32, tier: i32): f32 {
    const pillar = position.post(this.placements.pillar);
    const end = END.set(pillar.x + ringX(direction), pillar.y + ringY(direction), height);
    let free = OVER | UNDER;
    let over: u64 = 0;
    let under: u64 = 0;
    let cars = i32(kind == FOOT);
    for (let roads = this.roadsTowards(direction); roads; roads &= roads - 1) {
      const place = <i32>ctz(roads);
      const road = position.road(place);
      const side = passing(pillar, end, position.post(road.from), position.post(road.to));
      const taken = side & road.free;
      free &= select<i32>(side, free, side != 0 && !position.oneWay);
      over |= (<u64>(taken & OVER)) << place;
      under |= (<u64>(taken >> 1)) << place;
      cars += i32(taken != 0) & i32(road.owner != pillar.owner);
    }
    const reply = describeReplies(position, pillar, end, free, over, under, REPLY_INPUTS);
    PROSPECTS.measure(end.x, end.y, height, over, under);

    const seat = position.seat(position.turn);
    const points = tiersOf(this.placements).points(tier);
    const isJunction = kind == JUNCTION;
    const leadsOn = i32(kind != FOOT);
    const closes = kind == FOOT && openings == 1;
    const grey = seat.grey - greyFor(kind, height);
    const lasts = stamina(max(1, height), grey, seat.yellow - i32(isJunction), seat.roads - 1);
    setInput(0, 14 * points - 8 * reply - 2 * height - 4 * i32(isJunction) - 24 * i32(closes));
    setInput(1, flag(true));
    setInput(2, 6 * points - 6);
    setInput(3, 3 * height - 6);
    setInput(4, flag(isJunction));
    setInput(5, flag(kind == FOOT));
    setInput(6, flag(closes));
    setInput(7, 3 * pillar.height - 6);
    setInput(8, 2 * (seat.cars - cars) - 10);
    setInput(9, 2 * within(lasts - seat.cars + cars, 5));
    setInput(10, 3 * within(lasts - rivalStamina, 3));
    setInput(11, 4 * seat.yellow - 4);
    setInput(12, flag(cars >= seat.cars));
    setInput(13, 2 * within(lead + points, 6));
    setInput(14, leadsOn * PROSPECTS.over - 4);
    setInput(15, leadsOn * PROSPECTS.under - 4);
    setInput(16, leadsOn * 2 * PROSPECTS.up - 3);
    setInput(17, leadsOn * 2 * PROSPECTS.down - 3);
    setInput(18, flag((free & OVER) != 0) - 4);
    setInput(19, flag((free & UNDER) != 0) - 4);
    setInput(20, closeness((end.x - MIDDLE) >> 1, (end.y - MIDDLE) >> 1) - 12);
    setInput(21, leadsOn * areaPull(position, position.turn, end.x, end.y));
    setInput(22, leadsOn * (rainbowPull(position, position.turn, end.x, end.y) >> 1));
    setInput(23, (squared(ringX(direction), ringY(direction)) - 400) >> 4);
    setInput(24, position.missions && cars > 0 ? 6 * ((this.streak + 1) % 3) : 0);
    setInput(25, 6 * openings - 10);
    setInput(26, 4 * this.elsewhere);
    setInput(27, 2 * rivalCars - 10);
    setInput(28, flag(rivalRuns || position.countsCars));
    setInput(29, seat.roads - 7);
    setInput(30, 6 * (position.players - 2));
    return runPolicy(position);
  }
}

const ORIGINS: usize = memory.data(MOST_OWN_PILLARS * ORIGIN_BYTES, 8);
export let originCount: i32 = 0;
// What is the same for every move of the position.
let openings: i32 = 0;
let lead: i32 = 0;
let rivalCars: i32 = 0;
let rivalStamina: i32 = 0;

@inline
export function origin(index: i32): Origin {
  return changetype<Origin>(ORIGINS + index * ORIGIN_BYTES);
}

/** Prepares to rank the building moves of the position given to `judgeAll`. */
export function preparePolicy(position: Position): void {
  const rival = position.seat(position.nextSeat);
  openings = position.openings(position.turn);
  lead = position.seat(position.turn).score - position.bestRival(position.turn);
  rivalCars = rival.cars;
  rivalStamina = originCount = 0;
  for (let index = 0; index < knownCount; index++) {
    const pillar = position.post(known(index).pillar);
    if (pillar.owner == position.turn) origin(originCount++).prepare(position, known(index));
    else if (pillar.owner == position.nextSeat)
      rivalStamina = max(rivalStamina, stamina(pillar.height, rival.grey, rival.yellow, rival.roads));
  }
  PROSPECTS.gather(position, position.turn);
  prepareReplies(position);
}
