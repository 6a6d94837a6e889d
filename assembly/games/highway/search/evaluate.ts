// Each seat's chance of winning a position, from what the kernel says that each could build.

import { NOBODY } from '../../../game';
import { streakAt } from '../missions';
import { affordableHeights, Placements, PLACEMENTS_BYTES } from '../placements';
import { winnersOf } from '../play';
import { FOOT, JUNCTION, MAX_SEATS, NONE, Phase, PILLAR, Position, TALLEST } from '../position';
import { BASIC_VALUE, MISSIONS_VALUE, runNetwork, setInput, VALUE_INPUTS } from './network';
import { areaPull, PROSPECTS, rainbowPull, stamina } from './prospects';
import { countAbove, rate } from './ratings';

/** Each of four seats has one open pillar, and one more for each of its two junctions. */
const MOST_PILLARS: i32 = 12;
const KNOWN: usize = memory.data(MOST_PILLARS * PLACEMENTS_BYTES, 16);
const SCRATCH = changetype<Placements>(memory.data(PLACEMENTS_BYTES, 16));
export let knownCount: i32 = 0;

/** The placements of each open pillar of the position given to `judgeAll`. */
@inline
export function known(index: i32): Placements {
  return changetype<Placements>(KNOWN + index * PLACEMENTS_BYTES);
}

/** Judges a position once, for all of its children to start from. */
export function judgeAll(position: Position): void {
  knownCount = 0;
  for (let index = 0; index < position.postCount; index++) {
    const post = position.post(index);
    if (post.open > 0 && !position.isOut(post.owner))
      known(knownCount++).judge(position, index).judgeMissions(position);
  }
}

function placementsOf(position: Position, parent: Position, pillar: i32): Placements {
  for (let index = 0; position.roadCount == parent.roadCount + 1 && index < knownCount; index++) {
    if (known(index).pillar == pillar) return SCRATCH.update(known(index), parent, position);
  }
  return SCRATCH.judge(position, pillar).judgeMissions(position);
}

/** What a seat could do on its turn. The ratings are those of `rate`. */
@unmanaged
class Outlook {
  road: i32;
  /** The best rating of a road from any other pillar. */
  secondRoad: i32;
  junction: i32;
  exit: i32;
  /** How many directions allow a road; a road that scores; a road that scores more; and the best junction. */
  room: i32;
  scoring: i32;
  rich: i32;
  bestJunctions: i32;
  lowest: i32;
  highest: i32;
  stamina: i32;
  streak: i32;
  over: i32;
  under: i32;
  area: i32;
  rainbow: i32;
  sides: i32;
  matchable: i32;

  get best(): i32 {
    return max(this.road, max(this.junction, this.exit));
  }

  addPillar(position: Position, placements: Placements): void {
    const pillar = position.post(placements.pillar);
    const road = rate(position, placements, affordableHeights(position, PILLAR, pillar));
    this.secondRoad = max(this.secondRoad, min(road, this.road));
    this.road = max(this.road, road);
    this.room += countAbove(0);
    if (road > 1) this.scoring += countAbove(1);
    if (road > 2) this.rich += countAbove(2);
    const junction = rate(position, placements, affordableHeights(position, JUNCTION, pillar));
    if (junction > this.junction) this.bestJunctions = 0;
    if (junction > 1 && junction >= this.junction) this.bestJunctions += countAbove(junction - 1);
    this.junction = max(this.junction, junction);
    const exit = rate(position, placements, affordableHeights(position, FOOT, pillar));
    this.exit = max(this.exit, exit);
    if (!(road | junction | exit)) return;

    this.lowest = min(this.lowest, pillar.height);
    this.highest = max(this.highest, pillar.height);
    PROSPECTS.measure(pillar.x, pillar.y, pillar.height);
    this.over = max(this.over, PROSPECTS.over);
    this.under = max(this.under, PROSPECTS.under);
    this.streak = max(this.streak, streakAt(position, pillar));
    this.area = max(this.area, areaPull(position, pillar.owner, pillar.x, pillar.y));
    this.rainbow = max(this.rainbow, rainbowPull(position, pillar.owner, pillar.x, pillar.y));
  }
}

const OUTLOOKS: usize = memory.data(MAX_SEATS * offsetof<Outlook>(), 4);

@inline
function outlookOf(seat: i32): Outlook {
  return changetype<Outlook>(OUTLOOKS + seat * offsetof<Outlook>());
}

/** Looks at each seat's placements in a child of the position given to `judgeAll`. Gives the seats that can build. */
export function survey(position: Position, parent: Position): i32 {
  memory.fill(OUTLOOKS, 0, MAX_SEATS * offsetof<Outlook>());
  let able = 0;
  for (let index = 0; index < position.players; index++) {
    if (position.isOut(index)) continue;
    const seat = position.seat(index);
    const outlook = outlookOf(index);
    outlook.lowest = TALLEST;
    PROSPECTS.gather(position, index);
    outlook.sides = PROSPECTS.sides;
    outlook.matchable = popcnt(PROSPECTS.types & seat.types);
    for (let pillar = position.nextPillar(index); pillar != NONE; pillar = position.nextPillar(index, pillar)) {
      outlook.addPillar(position, placementsOf(position, parent, pillar));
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

function root(count: i32): i32 {
  return <i32>sqrt<f32>(<f32>count);
}

@inline
function within(value: i32, limit: i32): i32 {
  return max(-limit, min(limit, value));
}

/** Sets the value network's inputs for one seat, after `survey`. */
export function describeSeat(position: Position, index: i32): void {
  const seat = position.seat(index);
  const outlook = outlookOf(index);
  const wait = (index - position.turn + position.players) % position.players;
  let rivals = 0;
  let rivalCars = 10;
  let rivalStamina = 0;
  let rivalScore = 0;
  let rivalBest = 0;
  for (let step = 0; step < position.players; step++) {
    const other = (position.turn + step) % position.players;
    if (other == index) continue;
    if (position.missions || outlookOf(other).best) rivalScore = max(rivalScore, position.seat(other).score);
    if (!outlookOf(other).best) continue;
    rivals++;
    rivalCars = min(rivalCars, position.seat(other).cars);
    rivalBest = max(rivalBest, outlookOf(other).best);
    // Of two that last as long, the later one is left.
    rivalStamina = max(rivalStamina, 2 * outlookOf(other).stamina + (step > wait ? 1 : -1));
  }
  setInput(0, 2 * (seat.score - rivalScore) + outlook.best);
  setInput(1, 8);
  setInput(2, 2 * seat.cars - 8);
  setInput(3, 2 * rivalCars - 8);
  setInput(4, (seat.grey >> 1) - 6);
  setInput(5, 4 * seat.yellow - 4);
  setInput(6, seat.roads - 6);
  setInput(7, 2 * outlook.stamina - 10);
  setInput(8, 2 * within(2 * outlook.stamina - rivalStamina, 5));
  setInput(9, wait == 0 ? 8 : 0);
  setInput(10, wait == 1 ? 8 : 0);
  setInput(11, outlook.best ? 0 : 16);
  setInput(12, 6 * position.openings(index) - 8);
  setInput(13, 3 * outlook.lowest - 6);
  setInput(14, 3 * outlook.highest - 6);
  setInput(15, 5 * outlook.road - 10);
  setInput(16, 4 * outlook.secondRoad);
  setInput(17, 4 * outlook.junction - 6);
  setInput(18, 4 * outlook.exit);
  setInput(19, root(outlook.room) - 12);
  setInput(20, root(outlook.scoring) - 4);
  setInput(21, root(outlook.rich));
  setInput(22, root(outlook.bestJunctions) - 4);
  setInput(23, outlook.best > seat.cars ? 8 : 0);
  setInput(24, outlook.over - 4);
  setInput(25, outlook.under - 4);
  setInput(26, outlook.sides - 6);
  setInput(27, 4 * (position.players - 3));
  setInput(28, 6 * (rivals - 1));
  setInput(29, 2 * within(outlook.stamina - seat.cars, 5));
  setInput(30, 4 * rivalBest - 10);
  setInput(31, 6 * outlook.streak);
  setInput(32, outlook.area);
  setInput(33, outlook.rainbow >> 1);
  setInput(34, 2 * outlook.matchable);
  setInput(35, 4 * within(seat.score - rivalScore, 2));
}

/** Whether the rules still let the seat win. */
export function inTheRunning(position: Position, seat: i32): bool {
  return !position.isOut(seat) || (position.missions && position.seat(seat).score >= position.bestRival(seat));
}

/** Close to e^x for x up to 0, and the same on every machine. */
function decay(x: f32): f32 {
  let power = max<f32>(0, 1 + x / 256);
  for (let doubling = 0; doubling < 8; doubling++) power *= power;
  return power;
}

/** Stores each seat's chance as a float at `values`, after `survey`. Gives whether they are certain. */
export function evaluate(position: Position, values: usize): bool {
  let winners = winnersOf(position);
  const turn = position.turn;
  if (
    turn != NOBODY &&
    !position.missions &&
    position.phase == Phase.Build &&
    outlookOf(turn).best > position.seat(turn).cars
  ) {
    winners = 1 << turn;
  }
  let top = f32.MIN_SAFE_INTEGER;
  for (let seat = 0; seat < position.players; seat++) {
    let strength = (winners >> seat) & 1 ? <f32>0 : f32.MIN_SAFE_INTEGER;
    if (!winners && inTheRunning(position, seat)) {
      describeSeat(position, seat);
      strength = runNetwork(position.missions ? MISSIONS_VALUE : BASIC_VALUE, VALUE_INPUTS);
    }
    store<f32>(values + (seat << 2), strength);
    top = max(top, strength);
  }
  const end = values + (position.players << 2);
  let total: f32 = 0;
  for (let at = values; at < end; at += 4) {
    store<f32>(at, decay(load<f32>(at) - top));
    total += load<f32>(at);
  }
  for (let at = values; at < end; at += 4) store<f32>(at, load<f32>(at) / total);
  return winners != 0;
}
