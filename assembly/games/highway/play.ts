// What a legal move does, and how the turn passes.

import { NOBODY } from '../../game';
import { directionOf, LANE_BYTES } from '../../kernels/ring';
import { OVER, passing, UNDER } from '../../kernels/segments';
import { addObject, listedPlace, objectKind } from './city';
import { MATCH_POINTS } from './codes';
import { Fact, tell, WhyOut } from './facts';
import { areaMarks, markMissions, matchingTypes, RAINBOW_MARK, ROAD_MARKS, RUN_POINTS, streakAt } from './missions';
import { CAR, detailOf, fromXOf, fromYOf, kindOf, PLACE, xOf, yOf } from './move';
import { anyAffordableHeights, canBuild } from './placements';
import { AIRPORT, FOOT, GREEN, NONE, OBJECTS, Road, SOLIDS, Position } from './position';

/** In place of the set of seats that can build, when it is not known. */
export const UNKNOWN: i32 = -1;

const MARKS: usize = memory.data(LANE_BYTES, 16);

/** Marks the crossings of the newest road, and gives the cars that they earn, up to `most`. */
export function markCrossings(position: Position, newest: Road, most: i32): i32 {
  let cars = 0;
  for (let index = 0; index < position.roadCount - 1; index++) {
    const road = position.road(index);
    const side =
      passing(position.post(newest.from), position.post(newest.to), position.post(road.from), position.post(road.to)) &
      (OVER | UNDER);
    if (!side) continue;
    const earns = road.owner != newest.owner && (road.free & side) != 0 && cars < most;
    tell(earns ? Fact.Scores : Fact.Crosses, side - OVER, road.owner, index);
    cars += i32(earns);
    road.free &= ~side;
    // Both ways, the other road passes the newest too, on its other side.
    if (!position.oneWay) newest.free &= side;
  }
  return cars;
}

/** The missions, among those done once, that a road from the pillar to that point would do. */
function marksOf(position: Position, pillar: i32, x: i32, y: i32): i32 {
  const direction = directionOf(x - position.post(pillar).x, y - position.post(pillar).y);
  const any = markMissions(position, pillar, (<u64>1) << (direction >> 3), MARKS);
  return any ? <i32>load<u16>(direction << 1, MARKS) : 0;
}

function scoreMissions(position: Position, road: Road, marks: i32): void {
  const seat = position.seat(road.owner);
  const pillar = position.post(road.from);
  if (road.cars > 0 && streakAt(position, pillar) == 2) {
    const previous = position.road(pillar.road);
    road.inRun = previous.inRun = position.road(position.post(previous.from).road).inRun = 1;
    seat.score += RUN_POINTS;
    tell(Fact.Run, RUN_POINTS);
  }
  seat.done |= marks;
  seat.score += popcnt(marks);
  for (let index = 0; index <= GREEN; index++) {
    if (index < SOLIDS && (marks >> index) & 1) tell(Fact.Loop, objectKind(index), 1, listedPlace(position, index));
    if (index >= AIRPORT && marks & areaMarks(index)) tell(Fact.Area, objectKind(index), popcnt(areaMarks(index)));
  }
  if (marks & RAINBOW_MARK) tell(Fact.Rainbow, 1);
}

function build(position: Position, move: i64): void {
  const kind = kindOf(move);
  const seat = position.seat(position.turn);
  const pillar = position.pillarAt(fromXOf(move), fromYOf(move));
  const marks = position.missions ? marksOf(position, pillar, xOf(move), yOf(move)) : 0;
  tell(Fact.Built, kind, xOf(move), yOf(move), detailOf(move), position.roadCount);
  const road = position.addRoad(pillar, position.addPost(position.turn, kind, xOf(move), yOf(move), detailOf(move)));
  let cars = markCrossings(position, road, seat.cars);
  if (kind == FOOT && cars < seat.cars) {
    cars++;
    tell(Fact.Exit);
  }
  position.addCars(road, cars);
  if (cars > 0) tell(Fact.Cars, cars, seat.cars);
  if (position.missions) {
    scoreMissions(position, road, kind == FOOT ? marks : marks & ROAD_MARKS);
    position.carsToPick = cars;
  }
  if (kind == FOOT && seat.cars > 0 && position.nextPillar(position.turn) == NONE) tell(Fact.Closed);
}

function pickCar(position: Position, type: i32): void {
  const seat = position.seat(position.turn);
  tell(Fact.Car, type);
  if ((matchingTypes(position) >> type) & 1) {
    seat.matches++;
    seat.score += MATCH_POINTS;
    tell(Fact.Match, type, MATCH_POINTS);
  }
  seat.types &= ~(1 << type);
  position.newestRoad(position.turn).types |= 1 << type;
  position.carsToPick--;
}

/** Plays a legal move. The same seat is still to move until `endMove`. */
export function makeMoveOn(position: Position, move: i64): void {
  const kind = kindOf(move);
  if (kind == CAR) {
    pickCar(position, detailOf(move));
  } else if (kind == PLACE) {
    addObject(position, xOf(move), yOf(move));
    tell(Fact.Placed, detailOf(move), xOf(move), yOf(move));
  } else {
    build(position, move);
  }
}

export function whyOut(position: Position, seat: i32): WhyOut {
  if (position.seat(seat).roads == 0) return WhyOut.Roads;
  let why = WhyOut.Pillars;
  for (let pillar = position.nextPillar(seat); pillar != NONE; pillar = position.nextPillar(seat, pillar)) {
    if (anyAffordableHeights(position, position.post(pillar))) return WhyOut.Room;
    why = WhyOut.Pieces;
  }
  return why;
}

/** Gives the turn to the first seat from `seat` on that can build. `able` has a bit for each that can, if known. */
export function offerTurn(position: Position, seat: i32, able: i32): void {
  for (; position.players - popcnt(position.out) > i32(!position.missions); seat++) {
    if (position.countsCars && position.roadsToLay == 0) break;
    position.turn = seat %= position.players;
    if (position.isOut(seat)) continue;
    if (able == UNKNOWN ? canBuild(position, seat) : ((able >> seat) & 1) != 0) return;
    position.out |= 1 << seat;
    tell(Fact.Out, seat, whyOut(position, seat));
  }
  position.turn = NOBODY;
}

/** Goes on with the set-up from `seat`: the entrances' cars, and then the first turn. */
export function continueSetUp(position: Position, seat: i32, able: i32): void {
  for (; position.missions && seat < position.players; seat++) {
    if (position.newestRoad(seat).types) continue;
    position.turn = seat;
    position.carsToPick = 1;
    return;
  }
  offerTurn(position, 0, able);
}

/** Decides who moves next. */
export function endMove(position: Position, move: i64, able: i32): void {
  if (position.carsToPick > 0) return;
  if (kindOf(move) == PLACE) {
    if (position.objectCount < OBJECTS) position.turn = (position.turn + 1) % position.players;
    else continueSetUp(position, 0, able);
  } else if (position.roadCount == position.players) {
    continueSetUp(position, position.turn + 1, able);
  } else if (position.seat(position.turn).cars == 0) {
    position.turn = NOBODY;
  } else {
    offerTurn(position, position.turn + 1, able);
  }
}

/** In `basic`: of the seats that are still in, the one with most cars, and of equals the later. */
function leaderOf(position: Position): i32 {
  let leader = NONE;
  for (let seat = 0; seat < position.players; seat++) {
    if (position.seat(seat).cars == 0) return seat;
    if (!position.isOut(seat) && (leader == NONE || position.seat(seat).score >= position.seat(leader).score))
      leader = seat;
  }
  return leader;
}

/** One bit for each winner. */
export function winnersOf(position: Position): i32 {
  if (position.turn != NOBODY) return 0;
  if (!position.missions) return 1 << leaderOf(position);
  let winners = 0;
  for (let seat = 0; seat < position.players; seat++)
    winners |= i32(position.seat(seat).score >= position.bestRival(seat)) << seat;
  return winners;
}
