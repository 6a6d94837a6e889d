import { EDGE } from '../../../../src/games/highway/names.js';

/** On the table: x, y and height, in steps. On the screen: x, y and nearness to the eye, in pixels. */
export type Point = [number, number, number];

export interface Spot {
  x: number;
  y: number;
}

/** Turns an object's own forward, sideways and upward measures into a point on the table. */
export type Frame = (forward: number, sideways: number, up: number) => Point;

export const TURN = 2 * Math.PI;
export const CENTRE: Spot = { x: EDGE / 2, y: EDGE / 2 };

export const clamp = (value: number, least: number, most: number): number => Math.min(most, Math.max(least, value));
export const mix = (from: number, to: number, share: number): number => from + (to - from) * share;
export const distance = (a: Spot, b: Spot): number => Math.hypot(a.x - b.x, a.y - b.y);

export const onGround = ({ x, y }: Spot): Point => [x, y, 0];
/** The nearest point that a move can name. */
export const onGrid = ({ x, y }: Spot): Spot => ({
  x: clamp(Math.round(x), 0, EDGE),
  y: clamp(Math.round(y), 0, EDGE),
});
/** How far round from north a spot lies, from 0 to 1. */
export const bearing = (hub: Spot, { x, y }: Spot): number => (Math.atan2(x - hub.x, hub.y - y) / TURN + 1) % 1;

/** How far a pixel is from the line between two others. */
export function pixelsFrom(pixel: Point, from: Point, to: Point = from): number {
  const x = pixel[0] - from[0];
  const y = pixel[1] - from[1];
  const dx = to[0] - from[0];
  const dy = to[1] - from[1];
  const share = clamp((x * dx + y * dy) / (dx * dx + dy * dy || 1), 0, 1);
  return Math.sqrt((dx * share - x) ** 2 + (dy * share - y) ** 2);
}

export function times<T>(count: number, make: (index: number) => T): T[] {
  const items: T[] = [];
  for (let index = 0; index < count; index++) items.push(make(index));
  return items;
}

export const between = (a: Point, b: Point, share: number): Point => [
  mix(a[0], b[0], share),
  mix(a[1], b[1], share),
  mix(a[2], b[2], share),
];

/** The item with the lowest cost. */
export function minBy<T>(items: readonly T[], cost: (item: T) => number): T | undefined {
  let best: T | undefined;
  let lowest = Infinity;
  for (const item of items) {
    const price = cost(item);
    if (price < lowest) [best, lowest] = [item, price];
  }
  return best;
}

/** Stands at a point, faces `heading`, and tips its nose up by `climb`. */
export function frameAt([x, y, z]: Point, heading = 0, climb = 0, size = 1): Frame {
  const [cos, sin, level, rise] = [Math.cos(heading), Math.sin(heading), Math.cos(climb), Math.sin(climb)];
  return (forward, sideways, up) => {
    const ahead = forward * level - up * rise;
    return [
      x + (ahead * cos - sideways * sin) * size,
      y + (ahead * sin + sideways * cos) * size,
      z + (forward * rise + up * level) * size,
    ];
  };
}

/** A level outline, clockwise from above: a rectangle if it has four sides, and otherwise round. */
export function outline(frame: Frame, length: number, width: number, up: number, sides = 4): Point[] {
  const reach = sides === 4 ? Math.SQRT1_2 : 0.5;
  return times(sides, (corner) => {
    const angle = (TURN * (corner + 0.5)) / sides;
    return frame(Math.cos(angle) * length * reach, Math.sin(angle) * width * reach, up);
  });
}
