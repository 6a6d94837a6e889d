// Where everything lies. The land stretches to fill any box, while the pieces on it keep their shape.

import { ROUTES, TOWNS, type Route } from '../../../src/games/elfenland/map.js';
import type { ElfenlandLeg } from '../../../src/games/elfenland/types.js';

export type Point = [x: number, y: number];
/** A route travelled in one direction. */
export type Step = Pick<ElfenlandLeg, 'from' | 'to' | 'by'>;

/** How far the middle of a route is moved off the straight line, which parts double routes and spaces the counters. */
const ROAD_BENDS: Record<string, Point> = {
  'beata-elvenhold': [30, -28],
  'beata-strykhaven': [22, 22],
  'elvenhold-lapphalya': [-4, 14],
  'usselen-wylhien': [2, 20],
  'ergeren-tichih': [10, -6],
  'feodor-lapphalya': [6, 8],
  'lapphalya-rivinia': [10, 4],
  'rivinia-throtmanni': [4, 12],
  'albaran-wylhien': [18, -4],
  'albaran-feodor': [0, -6],
  'albaran-throtmanni': [-8, -10],
  'albaran-dagamura': [-8, 6],
  'feodor-throtmanni': [-4, 6],
  'grangor-mahdavikia': [34, 4],
  'grangor-yttar': [-46, 2],
  'ixara-mahdavikia': [8, -12],
  'jaccaranda-tichih': [0, -32],
  'jaccaranda-wylhien': [4, -12],
  'strykhaven-virst': [12, 52],
};
const WATER_BENDS: Record<string, Point> = {
  'beata-elvenhold': [-8, 26],
  'virst-ixara': [0, 62],
  'ixara-mahdavikia': [4, 56],
  'mahdavikia-grangor': [-54, 0],
  'wylhien-usselen': [-28, -44],
  'rivinia-tichih': [20, 8],
  'elvenhold-strykhaven': [-14, 4],
  'strykhaven-virst': [-4, -34],
  'grangor-yttar': [28, 0],
  'parundia-yttar': [4, 30],
};
const SEGMENTS = 12;

export const isWater = ({ terrain }: Route): boolean => ['river', 'magnum', 'nebulae'].includes(terrain);
export const middle = (course: Point[]): Point => course[SEGMENTS / 2];
export const distance = (a: Point, b: Point): number => Math.hypot(a[0] - b[0], a[1] - b[1]);
export const halfway = (a: Point, b: Point): Point => [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2];
export const spell = (point: Point): string => point.map((value) => value.toFixed(1)).join(' ');
export const line = (points: Point[]): string => `M${points.map(spell).join(' ')}`;

/** The path of a V that points along a course, at one of its inner points. */
export function chevron(course: Point[], index: number, size: number): string {
  const [before, [x, y], after] = course.slice(index - 1);
  const [dx, dy] = [0, 1].map((axis) => ((after[axis] - before[axis]) * size) / distance(before, after));
  return line([
    [x - dx * 0.6 + dy, y - dy * 0.6 - dx],
    [x + dx * 0.6, y + dy * 0.6],
    [x - dx * 0.6 - dy, y - dy * 0.6 + dx],
  ]);
}

/** The route that a step takes, if there is one. */
export const routeOf = ({ from, to, by }: Step): Route | undefined =>
  ROUTES.find(
    (route) =>
      [`${from}-${to}`, `${to}-${from}`].includes(route.id) && isWater(route) === (by === 'raft' || by === 'boatman'),
  );

/** The corners of the least box round some points. */
export function bounds(points: Point[]): [least: Point, most: Point] {
  const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)];
  return [
    [Math.min(...xs), Math.min(...ys)],
    [Math.max(...xs), Math.max(...ys)],
  ];
}

export class MapLayout {
  /** Each route's points, from its town `a` to its town `b`. */
  readonly courses = new Map<Route, Point[]>();
  /** The place of each town, and of the counter on each road. */
  readonly places: Record<string, Point> = {};

  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    for (const [town, { x, y }] of Object.entries(TOWNS)) this.places[town] = this.project([x, y]);
    ROUTES.forEach((route, index) => {
      const course = this.#trace(route, index % 2 ? 1 : -1);
      this.courses.set(route, course);
      if (!isWater(route)) this.places[route.id] = middle(course);
    });
  }

  /** From the map's own 1000 by 750. */
  project([x, y]: Point): Point {
    return [22 + ((x - 42) / 930) * (this.width - 48), 40 + ((y - 62) / 650) * (this.height - 54)];
  }

  /** The points along a step, in the order travelled. */
  follow(step: Step): Point[] {
    const route = routeOf(step)!;
    const course = this.courses.get(route)!;
    return route.a === step.from ? course : course.toReversed();
  }

  #trace(route: Route, side: number): Point[] {
    const [a, b] = [TOWNS[route.a], TOWNS[route.b]];
    const [dx, dy] = [b.x - a.x, b.y - a.y];
    const [bendX, bendY] = (isWater(route) ? WATER_BENDS : ROAD_BENDS)[route.id] ?? [0, 0];
    return Array.from({ length: SEGMENTS + 1 }, (_, index) => {
      const share = index / SEGMENTS;
      const bend = 4 * share * (1 - share);
      const wander = 0.03 * side * Math.sin(share * 2 * Math.PI);
      return this.project([
        a.x + dx * share + bendX * bend + dy * wander,
        a.y + dy * share + bendY * bend - dx * wander,
      ]);
    });
  }
}
