// What each seat could do on its turn, from the kernel's verdict on every placement.

import { blocksOtherThan } from '../../../kernels/fan';
import { arc, blockAt } from '../../../kernels/ring';
import { squared } from '../../../kernels/segments';
import { streakAt } from '../missions';
import { affordableHeights, Placements, PLACEMENTS_BYTES } from '../placements';
import { FOOT, JUNCTION, MAX_POSTS, MAX_SEATS, MIDDLE, PILLAR, Position, Post, TALLEST } from '../position';
import { known, knownCount } from './known';
import { areaPull, PROSPECTS, rainbowPull } from './prospects';
import { stamina } from './stamina';
import { SET_BYTES, Tiers, TIERS_BYTES } from './tiers';

/** The junctions that cost little grey. */
export const LOW_HEIGHTS: i32 = 0b1111;
/** Pillars are counted by height up to this one, which stands for all that are higher too. */
export const HEIGHT_CLASSES: i32 = 5;
/** A rival's pillar further off than this cannot reach any road from ours. */
const OUT_OF_REACH: i32 = 40;

const PLACEMENTS = changetype<Placements>(memory.data(PLACEMENTS_BYTES, 16));
const SORTED = changetype<Tiers>(memory.data(TIERS_BYTES, 16));
const SET: usize = memory.data(SET_BYTES, 16);

/** The places of the open pillars of the seats that are in, for the position being surveyed. */
const PILLARS: usize = memory.data(MAX_POSTS);
let pillarCount: i32 = 0;

function listPillars(position: Position): void {
  pillarCount = 0;
  for (let index = 0; index < position.postCount; index++) {
    store<u8>(pillarCount, index, PILLARS);
    pillarCount += i32(position.post(index).open > 0) & i32(!position.isOut(position.post(index).owner));
  }
}

function placementsOf(position: Position, parent: Position, pillar: i32): Placements {
  for (let index = 0; position.roadCount == parent.roadCount + 1 && index < knownCount; index++) {
    if (known(index).pillar == pillar) return PLACEMENTS.update(known(index), parent, position);
  }
  return PLACEMENTS.judge(position, pillar).judgeMissions(position);
}

/** 0 if none of those heights is legal, and otherwise 1 more than their best points. */
@inline
function rating(heights: i32): i32 {
  return SORTED.points(SORTED.top(heights)) + 1;
}

@unmanaged
export class Outlook {
  // The ratings of its best placements, by their endings.
  road: i32;
  roadDown: i32;
  /** From any other pillar than the best road's. */
  secondRoad: i32;
  junction: i32;
  lowJunction: i32;
  exit: i32;
  /** The most cars of one road. It is exact when it matters: when they are all that the seat has left. */
  cars: i32;
  /** How many directions allow a road; a road that scores; a road that scores more; and the best junction. */
  room: i32;
  scoring: i32;
  rich: i32;
  bestJunctions: i32;
  /** How many blocks allow a road that scores and leads away from the rivals' pillars. */
  sheltered: i32;
  /** The squared distance from its pillars to the nearest of a rival, and how much higher its own is. */
  distance: i32;
  rise: i32;
  /** How many roads may lead on from its pillars that have a legal one. */
  openings: i32;
  lowest: i32;
  highest: i32;
  /** How many of those pillars there are of each class of height, in four bits each; and how many have two openings. */
  heights: i32;
  forks: i32;
  /** The squared distance from the middle of the table to the nearest of them. */
  offCentre: i32;
  stamina: i32;
  streak: i32;
  over: i32;
  under: i32;
  /** How many crossings are a step away, over all its pillars, in quarters. */
  nearby: i32;
  area: i32;
  /** The same pull, for pillars that are low enough to exit in two turns. */
  lowArea: i32;
  rainbow: i32;
  sides: i32;
  matchable: i32;

  get best(): i32 {
    return max(this.road, max(this.junction, this.exit));
  }

  addPillar(position: Position, placements: Placements): void {
    const pillar = position.post(placements.pillar);
    const legal = SORTED.sort(position, placements).heights(0);
    if (!legal) return;
    this.addRoads(pillar, affordableHeights(position, PILLAR, pillar) & legal, this.faceRivals(position, pillar));
    this.addJunctions(affordableHeights(position, JUNCTION, pillar));
    this.exit = max(this.exit, rating(affordableHeights(position, FOOT, pillar)));

    const top = SORTED.top(legal);
    const mayFinish = position.missions && top >= position.seat(pillar.owner).cars;
    this.cars = max(this.cars, mayFinish ? placements.highest(legal) : position.missions ? 0 : top);
    this.lowest = min(this.lowest, pillar.height);
    this.highest = max(this.highest, pillar.height);
    this.heights += 1 << ((min(pillar.height, HEIGHT_CLASSES) - 1) << 2);
    this.forks += pillar.open >> 1;
    this.offCentre = min(this.offCentre, squared(pillar.x - MIDDLE, pillar.y - MIDDLE));
    PROSPECTS.measure(pillar.x, pillar.y, pillar.height, 0, 0);
    this.over = max(this.over, PROSPECTS.over);
    this.under = max(this.under, PROSPECTS.under);
    this.nearby += PROSPECTS.up + PROSPECTS.down;
    this.openings += pillar.open;
    if (!position.missions) return;
    this.streak = max(this.streak, streakAt(position, pillar));
    const area = areaPull(position, pillar.owner, pillar.x, pillar.y);
    this.area = max(this.area, area);
    if (pillar.height <= 2) this.lowArea = max(this.lowArea, area * (3 - pillar.height));
    this.rainbow = max(this.rainbow, rainbowPull(position, pillar.owner, pillar.x, pillar.y));
  }

  private addRoads(pillar: Post, heights: i32, exposed: u64): void {
    if (!heights) return;
    const road = rating(heights);
    this.secondRoad = max(this.secondRoad, min(road, this.road));
    this.road = max(this.road, road);
    this.roadDown = max(this.roadDown, rating(heights & (1 << (pillar.height - 1))));
    this.room += SORTED.select(0, heights, SET);
    if (SORTED.heights(2) & heights) this.rich += SORTED.select(2, heights, SET);
    if (!(SORTED.heights(1) & heights)) return;
    this.scoring += SORTED.select(1, heights, SET);
    this.sheltered += <i32>popcnt(blocksOtherThan(SET, 0) & ~exposed);
  }

  private addJunctions(heights: i32): void {
    const junction = rating(heights);
    if (junction > this.junction) this.bestJunctions = 0;
    if (junction > 1 && junction >= this.junction)
      this.bestJunctions += SORTED.select(SORTED.top(heights), heights, SET);
    this.junction = max(this.junction, junction);
    this.lowJunction = max(this.lowJunction, rating(heights & LOW_HEIGHTS));
  }

  /** Notes the nearest open pillar of a rival. Gives the blocks that lead towards any that is within reach. */
  private faceRivals(position: Position, pillar: Post): u64 {
    let blocks: u64 = 0;
    for (let index = 0; index < pillarCount; index++) {
      const other = position.post(load<u8>(index, PILLARS));
      if (other.owner == pillar.owner) continue;
      const distance = squared(other.x - pillar.x, other.y - pillar.y);
      if (distance >= OUT_OF_REACH * OUT_OF_REACH) continue;
      const block = blockAt(other.x - pillar.x, other.y - pillar.y);
      blocks |= arc(block, block, distance < 18 * 18 ? 20 : distance < 26 * 26 ? 10 : 6);
      if (distance >= this.distance) continue;
      this.distance = distance;
      this.rise = pillar.height - other.height;
    }
    return blocks;
  }
}

const OUTLOOKS: usize = memory.data(MAX_SEATS * offsetof<Outlook>(), 4);

@inline
export function outlookOf(seat: i32): Outlook {
  return changetype<Outlook>(OUTLOOKS + seat * offsetof<Outlook>());
}

/** Looks at each seat's placements in a child of the position given to `judgeAll`. Gives the seats that can build. */
export function survey(position: Position, parent: Position): i32 {
  memory.fill(OUTLOOKS, 0, MAX_SEATS * offsetof<Outlook>());
  listPillars(position);
  let able = 0;
  for (let index = 0; index < position.players; index++) {
    const seat = position.seat(index);
    if (position.isOut(index) || seat.cars == 0) continue;
    const outlook = outlookOf(index);
    outlook.lowest = TALLEST;
    outlook.offCentre = MIDDLE * MIDDLE;
    outlook.distance = OUT_OF_REACH * OUT_OF_REACH;
    PROSPECTS.gather(position, index);
    outlook.sides = PROSPECTS.sides;
    outlook.matchable = popcnt(PROSPECTS.types & seat.types);
    for (let place = 0; place < pillarCount; place++) {
      const pillar = <i32>load<u8>(place, PILLARS);
      if (position.post(pillar).owner == index) outlook.addPillar(position, placementsOf(position, parent, pillar));
    }
    if (outlook.best) {
      able |= 1 << index;
      outlook.stamina = stamina(outlook.lowest, seat.grey, seat.yellow, seat.roads);
    } else {
      outlook.lowest = 0;
    }
  }
  return able;
}
