// Every placement from one pillar: the crossing kernel, fed with a position.

import { COUNTS, Fan, FAN_BYTES, OBSTACLE_SLOTS, shade } from '../../kernels/fan';
import { addRoad, TAGGED } from '../../kernels/fan-roads';
import { LANE_BYTES, POST_RADIUS, SPOKE } from '../../kernels/ring';
import { markMissions, ROAD_MARKS, RUN_POINTS, streakAt } from './missions';
import { EDGE, FOOT, JUNCTION, MAX_POSTS, NONE, Post, Road, Position, SOLIDS, TALLEST } from './position';

/** A fan, and then a lane of mission marks for each direction. */
export const PLACEMENTS_BYTES: i32 = FAN_BYTES + LANE_BYTES;
/** An exit earns a car of its own. */
const EXIT_HEIGHTS: i32 = 1;

if (MAX_POSTS + SOLIDS + 2 > OBSTACLE_SLOTS) ERROR('The posts and solids do not each have a slot');

/** The heights, one bit each, at which this kind of post may follow the pillar. */
@inline
export function reachableHeights(kind: i32, pillar: Post): i32 {
  const upToTallest = (2 << TALLEST) - 1;
  if (kind == FOOT) return i32(pillar.height == 1);
  return kind == JUNCTION ? upToTallest & ~3 : (5 << (pillar.height - 1)) & upToTallest & ~1;
}

/** Those of the reachable heights for which the pillar's owner has the pieces. */
export function affordableHeights(position: Position, kind: i32, pillar: Post): i32 {
  const seat = position.seat(pillar.owner);
  if (seat.roads == 0 || (kind == JUNCTION && seat.yellow == 0)) return 0;
  return reachableHeights(kind, pillar) & ((2 << min(TALLEST, seat.grey + i32(kind == JUNCTION))) - 1);
}

export function anyAffordableHeights(position: Position, pillar: Post): i32 {
  const seat = position.seat(pillar.owner);
  const steps = (5 << (pillar.height - 1)) & ((2 << min(TALLEST, seat.grey)) - 1);
  const junctions = ((2 << min(TALLEST, seat.grey + 1)) - 1) & ~3 & -i32(seat.yellow > 0);
  return (steps | junctions) & -i32(seat.roads > 0);
}

/** Which crossings of a road earn the seat a car. It is tagged if the seat could match a car on it. */
@inline
function worthOf(position: Position, road: Road, seat: i32): i32 {
  return select<i32>(0, road.free | select<i32>(TAGGED, 0, road.types & position.seat(seat).types), road.owner == seat);
}

/** Its counts are cars, before the limit of the seat's supply. */
@unmanaged
export class Placements extends Fan {
  /** The pillar's place in the posts. */
  pillar: i32;
  /** A lane of marks for each direction. Only those of the `marked` blocks are set. */
  marks: usize;
  marked: u64;

  /** Finds what is legal from the pillar, and the cars that it earns. */
  judge(position: Position, pillar: i32): Placements {
    const seat = position.post(pillar).owner;
    this.pillar = pillar;
    this.reset(position.post(pillar), EDGE);
    const x = this.x;
    const y = this.y;
    let nearPosts: u64 = 0;
    let index = position.postCount - 1;
    do nearPosts |= shade(position.post(index).x - x, position.post(index).y - y, POST_RADIUS, index);
    while (--index >= 0);
    let obstacles = nearPosts;
    for (index = position.solidCount - 1; index >= 0; index--) {
      const solid = position.solid(index);
      obstacles |= shade(solid.x - x, solid.y - y, solid.radius, MAX_POSTS + index);
    }
    // A road that matters has an end near enough to cast a shadow. One that ends at the pillar is all shadow.
    const own = (<u64>1) << pillar;
    let nearRoads: u64 = 0;
    let joined: u64 = 0;
    index = position.roadCount - 1;
    do {
      const ends = ((<u64>1) << position.road(index).from) | ((<u64>1) << position.road(index).to);
      joined |= select<u64>(ends, 0, ends & own);
      nearRoads = 2 * nearRoads + u64(select<u64>(0, ends & nearPosts, ends & own) != 0);
    } while (--index >= 0);
    for (joined &= ~own; joined; joined &= joined - 1) {
      index = <i32>ctz(joined);
      shade(position.post(index).x - x, position.post(index).y - y, SPOKE, index);
    }
    this.open(obstacles, EXIT_HEIGHTS);
    for (; nearRoads; nearRoads &= nearRoads - 1) {
      const road = position.road(<i32>ctz(nearRoads));
      addRoad(this, position.post(road.from), position.post(road.to), worthOf(position, road, seat), 0);
    }
    return this;
  }

  /** Finds the missions, after `judge`. */
  judgeMissions(position: Position): Placements {
    this.marks = changetype<usize>(this) + FAN_BYTES;
    this.marked = position.missions ? markMissions(position, this.pillar, this.live, this.marks) : 0;
    return this;
  }

  /**
   * Judges `position` from the same pillar's placements in `earlier`, which had one road less. It shares their marks,
   * which is close enough for a search.
   */
  update(known: Placements, earlier: Position, position: Position): Placements {
    memory.copy(changetype<usize>(this), changetype<usize>(known), COUNTS + known.planes * LANE_BYTES);
    const seat = position.post(this.pillar).owner;
    const newest = position.road(earlier.roadCount);
    this.shadeLater(position.post(newest.to), POST_RADIUS);
    addRoad(this, position.post(newest.from), position.post(newest.to), worthOf(position, newest, seat), 0);
    for (let index = 0; index < earlier.roadCount; index++) {
      const road = position.road(index);
      const lost = worthOf(earlier, earlier.road(index), seat) & ~worthOf(position, road, seat);
      if (lost) addRoad(this, position.post(road.from), position.post(road.to), lost, -1);
    }
    return this;
  }

  cars(position: Position, direction: i32, height: i32): i32 {
    return min(this.most(direction, 1 << height), position.seat(position.post(this.pillar).owner).cars);
  }

  /** All that the road's own move scores. */
  points(position: Position, direction: i32, height: i32): i32 {
    const cars = this.cars(position, direction, height);
    const run = position.missions && cars > 0 && streakAt(position, position.post(this.pillar)) == 2;
    const marks = (this.marked >> (direction >> 3)) & 1 ? <i32>load<u16>(this.marks + (direction << 1)) : 0;
    return cars + (run ? RUN_POINTS : 0) + popcnt(height == 0 ? marks : marks & ROAD_MARKS);
  }
}

const SCRATCH = changetype<Placements>(memory.data(PLACEMENTS_BYTES, 16));

/** The most cars that the seat could earn with one road, if it were its turn; `NONE` if it could not build. */
export function mostCars(position: Position, seat: i32): i32 {
  let most = NONE;
  for (let pillar = position.nextPillar(seat); pillar != NONE; pillar = position.nextPillar(seat, pillar)) {
    const heights = anyAffordableHeights(position, position.post(pillar));
    most = max(most, SCRATCH.judge(position, pillar).highest(heights));
  }
  return min(most, position.seat(seat).cars);
}

/** Whether the seat has a legal building move. */
export function canBuild(position: Position, seat: i32): bool {
  for (let pillar = position.nextPillar(seat); pillar != NONE; pillar = position.nextPillar(seat, pillar)) {
    const heights = anyAffordableHeights(position, position.post(pillar));
    if (heights && SCRATCH.judge(position, pillar).firstLegal(heights, 0) != NONE) return true;
  }
  return false;
}
