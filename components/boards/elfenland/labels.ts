// Finds room on the map for names and numbers, so that they cover neither each other nor the pieces.

import { ROADS, TOWN_IDS } from '../../../src/games/elfenland/map.js';
import type { MapLayout, Point } from './layout.js';

/** `weight` is how bad it is to cover it. */
interface Box {
  centre: Point;
  size: Point;
  weight: number;
}

/** A place for a label's centre, and how much worse it is than the best one, as an area covered. */
export type Spot = [x: number, y: number, cost: number];

const TEXT_WEIGHT = 12;

const overlap = (one: Box, other: Box, axis: number): number =>
  Math.max(
    0,
    Math.min(one.centre[axis] + one.size[axis] / 2, other.centre[axis] + other.size[axis] / 2) -
      Math.max(one.centre[axis] - one.size[axis] / 2, other.centre[axis] - other.size[axis] / 2),
  );

function covered(one: Box, other: Box): number {
  const down = overlap(one, other, 1);
  return down && down * overlap(one, other, 0) * other.weight;
}

export class LabelSpace {
  readonly #taken: Box[];

  constructor(private readonly layout: MapLayout) {
    const box = (place: string, side: number): Box => ({ centre: layout.places[place], size: [side, side], weight: 1 });
    this.#taken = [...TOWN_IDS.map((town) => box(town, 40)), ...ROADS.map(({ id }) => box(id, 34))];
  }

  /** Gives a label the spot where it hides least, moved onto the map if need be, and keeps later ones off it. */
  place(spots: Spot[], size: Point): Point {
    const within = (value: number, extent: number, room: number): number =>
      Math.max(extent / 2, Math.min(room - extent / 2, value));
    let [best, least] = [this.#taken[0], Infinity];
    for (const [x, y, cost] of spots) {
      // A spot that costs this much cannot win, however clear it is.
      if (cost >= least) continue;
      const centre: Point = [within(x, size[0], this.layout.width), within(y, size[1], this.layout.height)];
      const box = { centre, size, weight: TEXT_WEIGHT };
      const total = this.#taken.reduce((sum, other) => sum + covered(box, other), cost);
      if (total < least) [best, least] = [box, total];
    }
    this.#taken.push(best);
    return best.centre;
  }
}

/** Under a town by preference, or else over it. */
export const spotsForName = ([x, y]: Point, [width, height]: Point): Spot[] =>
  [1, -1].flatMap((side) =>
    [0, -0.15, 0.15, -0.3, 0.3, -0.45, 0.45].map((shift): Spot => [
      x + shift * width,
      y + side * (20 + height / 2),
      400 * Math.abs(shift) + (side < 0 ? 220 : 0),
    ]),
  );

/** Round a piece, from its upper right on. */
export const spotsAround = ([x, y]: Point, radius: number): Spot[] =>
  [-1, -3, 1, 3, -2, 0, 4, 2].map((eighths, index) => [
    x + radius * Math.cos((eighths * Math.PI) / 4),
    y + radius * Math.sin((eighths * Math.PI) / 4),
    25 * index,
  ]);

/** On a route, by preference a third of the way along, so that one used both ways shows two numbers; or beside it. */
export const spotsAlong = (course: Point[], reach: number): Spot[] =>
  course.slice(2, -2).flatMap(([x, y], index): Spot[] => {
    const cost = 12 * Math.abs(index - 2);
    const beside = [0.6, 1.2].flatMap((share) =>
      spotsAround([x, y], share * reach).map(([across, down]): Spot => [across, down, cost + 220 * share]),
    );
    return [[x, y, cost], ...beside];
  });
