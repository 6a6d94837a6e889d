// Rough measures of what a place on the table promises, for the inputs of the networks.

import { OVER, Point, squared } from '../../../kernels/segments';
import { areaMarks, RAINBOW_MARK } from '../missions';
import { AIRPORT, GREEN, MAX_ROADS, RAINBOW, Position } from '../position';

/** From 16 at no distance down to 0 at 32. */
@inline
export function closeness(dx: i32, dy: i32): i32 {
  return max(0, 16 - (squared(dx, dy) >> 6));
}

/** The middle of an opponent's road that can still be scored on. Its height is doubled, to keep it whole. */
@unmanaged
class Target extends Point {
  free: i32;
  /** Its place in the roads. */
  road: i32;
}

const TARGETS: usize = memory.data(MAX_ROADS << 5, 4);

/** The roads that one seat could score on. */
@unmanaged
export class Prospects {
  /** How many crossings are on offer, and the types of car on those roads. */
  sides: i32;
  types: i32;
  /** After `measure`: how close the roads are that could soon be passed over, and under. */
  over: i32;
  under: i32;
  /** And how many could be scored on at once by a step up, and by a step down, in quarters. */
  up: i32;
  down: i32;
  private count: i32;

  gather(position: Position, seat: i32): void {
    this.count = this.sides = this.types = 0;
    for (let index = 0; index < position.roadCount; index++) {
      const road = position.road(index);
      if (road.owner == seat || !road.free) continue;
      const from = position.post(road.from);
      const to = position.post(road.to);
      const target = changetype<Target>(TARGETS + (this.count++ << 5));
      target.set((from.x + to.x) >> 1, (from.y + to.y) >> 1, from.height + to.height);
      target.free = road.free;
      target.road = index;
      this.sides += popcnt(road.free);
      this.types |= road.types;
    }
  }

  /** Leaves out the sides that have been taken since, which have a bit for each road. */
  measure(x: i32, y: i32, height: i32, takenOver: u64, takenUnder: u64): void {
    let over = 0;
    let under = 0;
    let up = 0;
    let down = 0;
    for (let index = 0; index < this.count; index++) {
      const target = changetype<Target>(TARGETS + (index << 5));
      const near = closeness(target.x - x, target.y - y);
      const overFree = target.free & OVER & ~(<i32>(takenOver >> target.road));
      const underFree = (target.free >> 1) & ~(<i32>(takenUnder >> target.road));
      const above = 2 * height - target.height;
      const overByStep = overFree & i32(above >= 0);
      const underByStep = underFree & i32(above <= 0);
      over += near * (overByStep + (overFree & i32(above >= -1)));
      under += near * (underByStep + (underFree & i32(above <= 1)));
      const reach = min(4, max(0, near - 8));
      up += reach * (overByStep | (underFree & i32(above <= -2)));
      down += reach * (underByStep | (overFree & i32(above >= 2)));
    }
    this.over = over >> 3;
    this.under = under >> 3;
    this.up = up;
    this.down = down;
  }
}

export const PROSPECTS = changetype<Prospects>(memory.data(offsetof<Prospects>(), 4));

@inline
function objectPull(position: Position, seat: i32, index: i32, marks: i32, x: i32, y: i32): i32 {
  if (!position.missions || index >= position.objectCount || position.seat(seat).done & marks) return 0;
  return closeness((position.object(index).x - x) >> 1, (position.object(index).y - y) >> 1);
}

/** How close a point is to the nearer area that the seat has yet to reach. */
export function areaPull(position: Position, seat: i32, x: i32, y: i32): i32 {
  return max(
    objectPull(position, seat, AIRPORT, areaMarks(AIRPORT), x, y),
    objectPull(position, seat, GREEN, areaMarks(GREEN), x, y),
  );
}

export function rainbowPull(position: Position, seat: i32, x: i32, y: i32): i32 {
  return objectPull(position, seat, RAINBOW, RAINBOW_MARK, x, y);
}

/** How many roads these pieces last for, going down from that height, then between 1 and 2, and out by an exit. */
export function stamina(height: i32, grey: i32, yellow: i32, roads: i32): i32 {
  let count = 0;
  for (; count < roads; count++) {
    const jumps = yellow > 0 && height != 2;
    height = jumps || height == 1 ? 2 : height - 1;
    grey -= height - i32(jumps);
    yellow -= i32(jumps);
    if (grey < 0) return count + i32(height == 2);
  }
  return count;
}
