// A position of Highway.

import { OVER, Point, UNDER } from '../../kernels/segments';
import { CarType, MAX_ROADS, OBJECTS, Phase, PostKind, SOLIDS } from './codes';

export { AIRPORT, EDGE, GREEN, MAX_ROADS, MIDDLE, OBJECTS, Phase, RAINBOW, SOLIDS, TALLEST } from './codes';

export const MAX_SEATS: i32 = 4;
export const MAX_POSTS: i32 = MAX_ROADS + MAX_SEATS;
export const CAR_TYPES: i32 = CarType.Camper + 1;
export const ALL_TYPES: i32 = (1 << CAR_TYPES) - 1;
export const NONE: i32 = -1;

// The kinds of post are also the kinds of move that build them.
export const PILLAR: i32 = PostKind.Pillar;
export const JUNCTION: i32 = PostKind.Junction;
export const FOOT: i32 = PostKind.Foot;

/** The rainbow's two feet are kept after the objects. */
const CITY_PLACES: i32 = OBJECTS + 2;

@unmanaged
export class Post extends Point {
  owner: i32;
  kind: i32;
  /** How many more roads may lead on. */
  open: i32;
  /** The road that leads here, or `NONE`. */
  road: i32;
}

@unmanaged
export class Road {
  from: i32;
  to: i32;
  owner: i32;
  cars: i32;
  /** One bit for each type of car on it. */
  types: i32;
  /** `OVER` while no road passes over it, and `UNDER` while none passes under. */
  free: i32;
  inRun: i32;
}

@unmanaged
export class Seat {
  score: i32;
  cars: i32;
  grey: i32;
  yellow: i32;
  roads: i32;
  /** One bit for each unused type of car. */
  types: i32;
  /** The missions that can be done only once, as the marks of `missions.ts`. */
  done: i32;
  matches: i32;
}

@unmanaged
export class CityObject extends Point {
  radius: i32;
}

const HEADER_BYTES: i32 = 48;
const OBJECT_BYTES: i32 = 16;
const ITEM_BYTES: i32 = 32;
const CITY_AT: i32 = HEADER_BYTES;
const SEATS_AT: i32 = CITY_AT + CITY_PLACES * OBJECT_BYTES;
const POSTS_AT: i32 = SEATS_AT + MAX_SEATS * ITEM_BYTES;
const ROADS_AT: i32 = POSTS_AT + MAX_POSTS * ITEM_BYTES;
export const POSITION_SIZE: i32 = ROADS_AT + MAX_ROADS * ITEM_BYTES;

@unmanaged
export class Position {
  players: i32;
  missions: bool;
  /** In `basic` with `finish=cars`: the cars decide once the roads are all laid. */
  countsCars: bool;
  /** With `crossing=one-way`: of two roads that cross, only the later passes the other. */
  oneWay: bool;
  staggered: bool;
  /** How many objects the city will have. */
  citySize: i32;
  objectCount: i32;
  postCount: i32;
  roadCount: i32;
  turn: i32;
  /** One bit for each seat that is out. */
  out: i32;
  carsToPick: i32;

  @inline
  object(index: i32): CityObject {
    return changetype<CityObject>(changetype<usize>(this) + CITY_AT + index * OBJECT_BYTES);
  }

  /** How many solids stand in the city, the rainbow's feet among them. */
  @inline
  get solidCount(): i32 {
    return this.objectCount == OBJECTS ? SOLIDS + 2 : min(SOLIDS, this.objectCount);
  }

  @inline
  solid(index: i32): CityObject {
    return this.object(select<i32>(index, index + OBJECTS - SOLIDS, index < SOLIDS));
  }

  @inline
  seat(index: i32): Seat {
    return changetype<Seat>(changetype<usize>(this) + SEATS_AT + index * ITEM_BYTES);
  }

  @inline
  post(index: i32): Post {
    return changetype<Post>(changetype<usize>(this) + POSTS_AT + index * ITEM_BYTES);
  }

  @inline
  road(index: i32): Road {
    return changetype<Road>(changetype<usize>(this) + ROADS_AT + index * ITEM_BYTES);
  }

  get phase(): Phase {
    if (this.turn < 0) return Phase.Over;
    if (this.objectCount < this.citySize) return Phase.City;
    return this.carsToPick > 0 ? Phase.Car : Phase.Build;
  }

  @inline
  isOut(seat: i32): bool {
    return ((this.out >> seat) & 1) != 0;
  }

  /** The first seat after the mover that is not out, or else the mover. */
  get nextSeat(): i32 {
    let seat = this.turn;
    do seat = seat + 1 == this.players ? 0 : seat + 1;
    while (this.isOut(seat));
    return seat;
  }

  copyFrom(other: Position): Position {
    memory.copy(changetype<usize>(this), changetype<usize>(other), ROADS_AT + other.roadCount * ITEM_BYTES);
    return this;
  }

  /** The first open pillar of the seat after that place in the posts, or `NONE`. */
  nextPillar(seat: i32, after: i32 = -1): i32 {
    for (let index = after + 1; index < this.postCount; index++) {
      if (this.post(index).open > 0 && this.post(index).owner == seat) return index;
    }
    return NONE;
  }

  /** The mover's open pillar at that point, or `NONE`. */
  pillarAt(x: i32, y: i32): i32 {
    let index = this.nextPillar(this.turn);
    while (index != NONE && (this.post(index).x != x || this.post(index).y != y)) {
      index = this.nextPillar(this.turn, index);
    }
    return index;
  }

  /** How many more roads may lead on from all of the seat's pillars. */
  openings(seat: i32): i32 {
    let count = 0;
    for (let index = 0; index < this.postCount; index++) {
      if (this.post(index).owner == seat) count += this.post(index).open;
    }
    return count;
  }

  /** How many roads the seats that are still in have left between them. */
  get roadsToLay(): i32 {
    let count = 0;
    for (let seat = 0; seat < this.players; seat++) if (!this.isOut(seat)) count += this.seat(seat).roads;
    return count;
  }

  newestRoad(seat: i32): Road {
    let index = this.roadCount - 1;
    while (this.road(index).owner != seat) index--;
    return this.road(index);
  }

  /** The highest score among the other seats. */
  bestRival(seat: i32): i32 {
    let best = 0;
    for (let other = 0; other < this.players; other++) if (other != seat) best = max(best, this.seat(other).score);
    return best;
  }

  /** Adds a post, from its owner's supply. */
  addPost(owner: i32, kind: i32, x: i32, y: i32, height: i32): i32 {
    const post = this.post(this.postCount);
    post.set(x, y, height);
    post.owner = owner;
    post.kind = kind;
    post.open = kind == FOOT ? 0 : 1 + kind;
    post.road = NONE;
    this.seat(owner).grey -= greyFor(kind, height);
    this.seat(owner).yellow -= i32(kind == JUNCTION);
    return this.postCount++;
  }

  /** Adds an empty road, from its owner's supply. Its crossings are not yet marked. */
  addRoad(from: i32, to: i32): Road {
    const road = this.road(this.roadCount);
    const start = this.post(from);
    road.from = from;
    road.to = to;
    road.owner = start.owner;
    road.cars = road.types = road.inRun = 0;
    road.free = OVER | UNDER;
    start.open = max(0, start.open - 1);
    this.post(to).road = this.roadCount++;
    this.seat(start.owner).roads--;
    return road;
  }

  /** Puts cars from the owner's supply on a road. */
  addCars(road: Road, count: i32): void {
    road.cars += count;
    this.seat(road.owner).cars -= count;
    this.seat(road.owner).score += count;
  }
}

if (offsetof<Position>() > <usize>HEADER_BYTES) ERROR('The fields of a position overrun its city');
if (offsetof<CityObject>() > <usize>OBJECT_BYTES) ERROR('A city object overruns the next');
if (offsetof<Seat>() > <usize>ITEM_BYTES) ERROR('A seat overruns the next');
if (offsetof<Post>() > <usize>ITEM_BYTES) ERROR('A post overruns the next');
if (offsetof<Road>() > <usize>ITEM_BYTES) ERROR('A road overruns the next');

@inline
export function greyFor(kind: i32, height: i32): i32 {
  return height - i32(kind == JUNCTION);
}
