// Each seat's chance of winning a position, from its outlook and that of its chief rival.

import { NOBODY } from '../../../game';
import { winnersOf } from '../play';
import { NONE, Phase, Position } from '../position';
import { flag, magnitude, runValue, setInput, within } from './network';
import { HEIGHT_CLASSES, outlookOf } from './outlook';
import { carsToWin } from './tactics';

/** The inputs: some for the two seats together, and then as many for each. */
const OWN_INPUTS: i32 = 16;
const RIVAL_INPUTS: i32 = OWN_INPUTS + 40;

@inline
function root(count: i32): i32 {
  return <i32>sqrt<f32>(<f32>count);
}

function describeOutlook(position: Position, index: i32, first: i32): void {
  const seat = position.seat(index);
  const outlook = outlookOf(index);
  setInput(first, 2 * seat.cars - 10);
  setInput(first + 1, (2 * seat.grey) / 3 - 10);
  setInput(first + 2, 4 * seat.yellow - 4);
  setInput(first + 3, flag(seat.yellow > 0) - 4);
  setInput(first + 4, 2 * outlook.stamina - 12);
  setInput(first + 5, 2 * within(outlook.stamina - seat.cars, 5));
  setInput(first + 6, 3 * within(seat.roads - outlook.stamina, 3));
  setInput(first + 7, 6 * outlook.openings - 10);
  setInput(first + 8, 3 * outlook.lowest - 6);
  setInput(first + 9, 3 * outlook.highest - 8);
  setInput(first + 10, 5 * outlook.road - 10);
  setInput(first + 11, 4 * outlook.roadDown - 4);
  setInput(first + 12, 4 * outlook.secondRoad - 2);
  setInput(first + 13, 4 * outlook.junction - 6);
  setInput(first + 14, 4 * outlook.lowJunction - 6);
  setInput(first + 15, 4 * outlook.exit - 2);
  setInput(first + 16, root(outlook.room) - 16);
  setInput(first + 17, root(outlook.scoring) - 6);
  setInput(first + 18, magnitude(outlook.rich) >> 1);
  setInput(first + 19, root(outlook.bestJunctions) - 4);
  setInput(first + 20, magnitude(outlook.sheltered) - 4);
  setInput(first + 21, flag(outlook.cars >= seat.cars));
  setInput(first + 22, 2 * flag(!outlook.best));
  setInput(first + 23, outlook.over - 5);
  setInput(first + 24, outlook.under - 5);
  setInput(first + 25, outlook.sides - 6);
  setInput(first + 26, 6 * outlook.streak);
  setInput(first + 27, outlook.area >> 1);
  setInput(first + 28, outlook.rainbow >> 1);
  setInput(first + 29, 2 * outlook.matchable - 2 * i32(position.missions));
  setInput(first + 30, outlook.lowArea >> 1);
  setInput(first + 31, (min(outlook.nearby, 48) >> 1) - 5);
  for (let height = 0; height < HEIGHT_CLASSES; height++)
    setInput(first + 32 + height, 6 * ((outlook.heights >> (height << 2)) & 15));
  setInput(first + 37, 8 * outlook.forks);
  setInput(first + 38, (root(outlook.offCentre) >> 1) - 10);
  setInput(first + 39, 3 * max(0, 6 - seat.roads));
}

/** Sets the value network's inputs for one seat, after `survey`. */
export function describeSeat(position: Position, index: i32): void {
  const outlook = outlookOf(index);
  const wait = (index - position.turn + position.players) % position.players;
  let rival = NONE;
  let rivalStanding = NONE;
  let builders = 0;
  let rivalCars = 10;
  let rivalStamina = 0;
  for (let step = 0; step < position.players; step++) {
    const other = (position.turn + step) % position.players;
    if (other == index) continue;
    const builds = outlookOf(other).best > 0;
    const standing = position.missions || builds ? 2 * position.seat(other).score + outlookOf(other).best : 0;
    if (standing > rivalStanding) {
      rivalStanding = standing;
      rival = other;
    }
    if (!builds) continue;
    builders++;
    rivalCars = min(rivalCars, position.seat(other).cars);
    // Of two that last as long, the later one is left.
    rivalStamina = max(rivalStamina, 2 * outlookOf(other).stamina + (step > wait ? 1 : -1));
  }
  const lead = within(position.seat(index).score - position.seat(rival).score, 24);
  setInput(0, 2 * lead + outlook.best);
  setInput(1, flag(true));
  setInput(2, 4 * within(lead, 2));
  setInput(3, 2 * flag(wait == 0) - 8);
  setInput(4, flag(wait > 1));
  setInput(5, flag(rival == position.turn && wait > 0 && position.players > 2));
  setInput(6, 6 * (builders - 1));
  setInput(7, 2 * within(2 * outlook.stamina - rivalStamina, 5));
  setInput(8, 2 * rivalCars - 10);
  setInput(9, position.seat(index).roads - 7);
  setInput(10, flag(position.countsCars));
  setInput(11, flag(index > rival) - 4);
  setInput(12, 10 - (root(outlook.distance) >> 1));
  setInput(13, 3 * within(outlook.rise, 3));
  setInput(14, flag(!position.oneWay));
  setInput(15, flag(position.seat(index).roads + i32(wait > 0) > position.seat(rival).roads) - 4);
  describeOutlook(position, index, OWN_INPUTS);
  describeOutlook(position, rival, RIVAL_INPUTS);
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

/** Whether the mover's cars alone are enough to win with this turn. */
function winsNow(position: Position): bool {
  if (position.phase != Phase.Build) return false;
  const seat = position.seat(position.turn);
  if (outlookOf(position.turn).cars < carsToWin(position)) return false;
  return !position.missions || seat.score + seat.cars > position.bestRival(position.turn);
}

/** Stores each seat's chance as a float at `values`, after `survey`. Gives whether they are certain. */
export function evaluate(position: Position, values: usize): bool {
  const winners = position.turn != NOBODY && winsNow(position) ? 1 << position.turn : winnersOf(position);
  let top = f32.MIN_SAFE_INTEGER;
  for (let seat = 0; seat < position.players; seat++) {
    let strength = (winners >> seat) & 1 ? <f32>0 : f32.MIN_SAFE_INTEGER;
    if (!winners && inTheRunning(position, seat)) {
      describeSeat(position, seat);
      strength = runValue(position);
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
