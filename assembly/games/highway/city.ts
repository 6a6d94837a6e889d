// Where the city's objects may stand.

import { Random } from '../../random';
import { nearPoint, nearSegment, Point, squared } from '../../kernels/segments';
import { ABSENT, CITY_FURTHEST, CITY_NEAREST, RADII, RAINBOW_SPAN } from './codes';
import { Fact, Part, tell } from './facts';
import { makeMove, PLACE } from './move';
import { MIDDLE, OBJECTS, Position } from './position';

export { RAINBOW_SPAN } from './codes';

const MARGIN: i32 = 4;
const WIDTH: i32 = 2 * CITY_FURTHEST + 1;
/** The square that holds every centre has this many cells, in order of x and then y. */
export const CELLS: i32 = WIDTH * WIDTH;

const CENTRE = changetype<Point>(memory.data(offsetof<Point>(), 4));

/** Building, tower, airport, green or rainbow, from a place in the city. */
@inline
export function objectKind(index: i32): i32 {
  return max(0, index - 2);
}

/** An object's place in a view's `city`, which skips those that are absent. */
export function listedPlace(position: Position, index: i32): i32 {
  let place = 0;
  for (let earlier = 0; earlier < index; earlier++) place += i32(position.object(earlier).x != ABSENT);
  return place;
}

/** Tells of a road in the way. Its ends travel as one figure each. */
export function tellOfRoad(position: Position, fact: Fact, index: i32, part: Part = Part.Road, least: i32 = 0): bool {
  const road = position.road(index);
  const from = position.post(road.from);
  const to = position.post(road.to);
  return tell(fact, road.owner, from.x | (from.y << 8), to.x | (to.y << 8), index, part, least);
}

/** Whether the next object may stand there. */
export function fitsCity(position: Position, x: i32, y: i32): bool {
  const offCentre = squared(x - MIDDLE, y - MIDDLE);
  if (offCentre < CITY_NEAREST * CITY_NEAREST || offCentre > CITY_FURTHEST * CITY_FURTHEST) return tell(Fact.OffCentre);
  const least = RADII[position.objectCount] + MARGIN;
  CENTRE.set(x, y, 0);
  for (let index = 0; index < position.objectCount; index++) {
    const other = position.object(index);
    if (!nearPoint(CENTRE, other, least + other.radius)) continue;
    return tell(Fact.NearObject, Part.Object, least + other.radius, objectKind(index), other.x, other.y, index);
  }
  for (let index = 0; index < position.roadCount; index++) {
    const road = position.road(index);
    if (!nearSegment(CENTRE, position.post(road.from), position.post(road.to), least)) continue;
    return tellOfRoad(position, Fact.NearRoad, index, Part.Object, least);
  }
  return true;
}

/** The move that puts the next object in a cell, or 0 if it may not stand there. */
export function placementIn(position: Position, cell: i32): i64 {
  const x = MIDDLE - CITY_FURTHEST + cell / WIDTH;
  const y = MIDDLE - CITY_FURTHEST + (cell % WIDTH);
  return fitsCity(position, x, y) ? makeMove(PLACE, objectKind(position.objectCount), x, y) : 0;
}

function setObject(position: Position, index: i32, x: i32, y: i32): void {
  position.object(index).set(x, y, 0);
  position.object(index).radius = RADII[index];
}

export function addObject(position: Position, x: i32, y: i32): void {
  setObject(position, position.objectCount++, x, y);
  if (position.objectCount < OBJECTS) return;
  setObject(position, OBJECTS, x - RAINBOW_SPAN, y);
  setObject(position, OBJECTS + 1, x + RAINBOW_SPAN, y);
}

const LEGAL_PLACEMENTS: usize = memory.data(CELLS << 2, 16);

/** The placement that the game's generator chooses for the next object. */
export function randomPlacement(position: Position, random: Random): i64 {
  let count = 0;
  for (let cell = 0; cell < CELLS; cell++) {
    const move = placementIn(position, cell);
    if (move) store<i32>(LEGAL_PLACEMENTS + (count++ << 2), <i32>move);
  }
  return <i64>load<i32>(LEGAL_PLACEMENTS + (random.below(count) << 2));
}
