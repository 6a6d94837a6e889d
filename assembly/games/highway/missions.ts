// The missions. Those done once are *marks*: bits in a direction's lane, as many bits as the mission has points.

import { arc, blockAt, LONGEST, ringX, ringY } from '../../kernels/ring';
import { cross, nearPoint, nearSegment, passing, Point, squared } from '../../kernels/segments';
import { RAINBOW_SPAN } from './city';
import { AREA_MARK, RAINBOW_MARK } from './codes';
import { AIRPORT, GREEN, MAX_POSTS, NONE, OBJECTS, Post, RAINBOW, SOLIDS, Position } from './position';

export { RAINBOW_MARK, RUN_POINTS } from './codes';

/** One bit for each solid, by its place in the city. */
export const LOOP_MARKS: i32 = (1 << SOLIDS) - 1;
/** The marks that any road can earn. The rest need an exit. */
export const ROAD_MARKS: i32 = LOOP_MARKS | RAINBOW_MARK;

/** A foot in an area is less than 27 degrees off its centre, and so less than this many blocks. */
const AREA_BLOCKS: i32 = 6;
/** For each post, the solids whose ray the way there from the entrance cuts an odd number of times. */
const ODD_CUTS: usize = memory.data(MAX_POSTS);
/** For each post, the solids whose ray has it on its left. */
const LEFT_OF: usize = memory.data(MAX_POSTS);
const END = changetype<Point>(memory.data(12, 4));

@inline
export function areaMarks(index: i32): i32 {
  return AREA_MARK << (2 * index);
}

/** How many roads in a row, up to 2, lead to this post with cars on them and in no run. */
export function streakAt(position: Position, post: Post): i32 {
  let streak = 0;
  for (; streak < 2 && post.road != NONE; streak++) {
    const road = position.road(post.road);
    if (!road.cars || road.inRun) break;
    post = position.post(road.from);
  }
  return streak;
}

/** The types that would match on the mover's newest road. */
export function matchingTypes(position: Position): i32 {
  const newest = position.newestRoad(position.turn);
  let types = 0;
  for (let index = 0; index < position.roadCount; index++) {
    const road = position.road(index);
    if (road.owner == position.turn) continue;
    if (
      passing(position.post(newest.from), position.post(newest.to), position.post(road.from), position.post(road.to))
    ) {
      types |= road.types;
    }
  }
  return types;
}

/** The blocks in which `markMissions` has found a mark. It leaves the lanes of the others alone. */
let marked: u64 = 0;

function mark(marks: usize, direction: i32, bits: i32): void {
  if (!bits) return;
  const block = direction >> 3;
  if (!((marked >> block) & 1)) {
    store<u64>(marks + (block << 4), 0);
    store<u64>(marks + (block << 4), 0, 8);
    marked |= (<u64>1) << block;
  }
  store<u16>(marks + (direction << 1), (<i32>load<u16>(marks + (direction << 1))) | bits);
}

// Each solid casts a ray straight away from the pillar, and is inside a ring that cuts its ray an odd number of times.
// The new road never cuts such a ray, so a ring's count needs only the roads that are there already.

/** The solids whose ray has this point on its left. */
@inline
function leftOfRays(position: Position, pillar: Point, point: Point): i32 {
  let solids = 0;
  for (let index = 0; index < SOLIDS; index++) {
    const solid = position.object(index);
    solids |= i32(cross(solid.x - pillar.x, solid.y - pillar.y, point.x - pillar.x, point.y - pillar.y) > 0) << index;
  }
  return solids;
}

/** The solids whose ray meets the line through `a` and `b`. */
function raysMeeting(position: Position, pillar: Point, a: Point, b: Point): i32 {
  const reach = cross(a.x - pillar.x, a.y - pillar.y, b.x - a.x, b.y - a.y);
  let solids = 0;
  for (let index = 0; index < SOLIDS; index++) {
    const solid = position.object(index);
    const toSolid = cross(solid.x - pillar.x, solid.y - pillar.y, b.x - a.x, b.y - a.y);
    solids |= i32((reach - toSolid) * toSolid > 0) << index;
  }
  return solids;
}

function markLoops(position: Position, pillarIndex: i32, blocks: u64, wanted: i32, marks: usize): void {
  const pillar = position.post(pillarIndex);
  let anyCuts = 0;
  for (let index = 0; index < position.roadCount; index++) {
    const road = position.road(index);
    if (road.owner != pillar.owner) continue;
    const a = position.post(road.from);
    const b = position.post(road.to);
    if (a.road == NONE) {
      store<u8>(road.from, 0, ODD_CUTS);
      store<u8>(road.from, leftOfRays(position, pillar, a), LEFT_OF);
    }
    store<u8>(road.to, leftOfRays(position, pillar, b), LEFT_OF);
    let cuts = ((<i32>load<u8>(road.from, LEFT_OF)) ^ (<i32>load<u8>(road.to, LEFT_OF))) & wanted;
    if (cuts) cuts &= raysMeeting(position, pillar, a, b);
    store<u8>(road.to, (<i32>load<u8>(road.from, ODD_CUTS)) ^ cuts, ODD_CUTS);
    anyCuts |= cuts;
  }
  for (let index = 0; anyCuts && index < position.roadCount; index++) {
    const road = position.road(index);
    if (road.owner != pillar.owner) continue;
    // The part of the two ways from the entrance that they share cancels out.
    const cuts = (<i32>load<u8>(pillarIndex, ODD_CUTS)) ^ (<i32>load<u8>(road.from, ODD_CUTS));
    if (!cuts && load<u8>(road.from, ODD_CUTS) == load<u8>(road.to, ODD_CUTS)) continue;
    const a = position.post(road.from);
    const b = position.post(road.to);
    const turn = cross(a.x - pillar.x, a.y - pillar.y, b.x - pillar.x, b.y - pillar.y);
    if (!turn || !nearSegment(pillar, a, b, LONGEST)) continue;
    const meeting = raysMeeting(position, pillar, a, b);
    const blockA = blockAt(a.x - pillar.x, a.y - pillar.y);
    const blockB = blockAt(b.x - pillar.x, b.y - pillar.y);
    const leftA = <i32>load<u8>(road.from, LEFT_OF);
    for (let rest = blocks & arc(turn > 0 ? blockA : blockB, turn > 0 ? blockB : blockA, 0); rest; rest &= rest - 1) {
      for (let lane = 0; lane < 8; lane++) {
        const direction = ((<i32>ctz(rest)) << 3) + lane;
        END.set(pillar.x + ringX(direction), pillar.y + ringY(direction), 0);
        if (!passing(pillar, END, a, b)) continue;
        mark(marks, direction, (cuts ^ (meeting & (leftA ^ leftOfRays(position, pillar, END)))) & wanted);
      }
    }
  }
}

/** Marks the directions that pass through the rainbow, or end in an area, with that object at `x,y` from the pillar. */
function markObject(index: i32, x: i32, y: i32, radius: i32, blocks: u64, marks: usize): void {
  for (; blocks; blocks &= blocks - 1) {
    for (let lane = 0; lane < 8; lane++) {
      const direction = ((<i32>ctz(blocks)) << 3) + lane;
      const dx = ringX(direction);
      const dy = ringY(direction);
      if (index != RAINBOW) {
        if (squared(dx - x, dy - y) <= radius * radius) mark(marks, direction, areaMarks(index));
      } else if (0 >= y != dy >= y && abs(cross(dx, dy, x, y)) < RAINBOW_SPAN * abs(dy)) {
        mark(marks, direction, RAINBOW_MARK);
      }
    }
  }
}

/** Marks the missions that a road from this pillar would newly do, in those blocks. Gives the blocks that have any. */
export function markMissions(position: Position, pillarIndex: i32, blocks: u64, marks: usize): u64 {
  marked = 0;
  if (position.objectCount < OBJECTS) return 0;
  const pillar = position.post(pillarIndex);
  const wanted = ~position.seat(pillar.owner).done;
  markLoops(position, pillarIndex, blocks, wanted & LOOP_MARKS, marks);
  for (let index = AIRPORT; index < OBJECTS; index++) {
    const object = position.object(index);
    const isArea = index <= GREEN;
    if (!(wanted & (isArea ? areaMarks(index) : RAINBOW_MARK)) || (isArea && pillar.height != 1)) continue;
    if (!nearPoint(pillar, object, LONGEST + object.radius + 1)) continue;
    const x = object.x - pillar.x;
    const y = object.y - pillar.y;
    // From closer than 12, the rainbow may span more than an area does.
    const toward = nearPoint(pillar, object, 12) ? blocks : blocks & arc(blockAt(x, y), blockAt(x, y), AREA_BLOCKS);
    markObject(index, x, y, object.radius, toward, marks);
  }
  return marked;
}
