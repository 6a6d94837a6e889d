// Finding one's way among the hundreds of places where a move may end. They lie in a ring around a hub.

import type { HighwayGrid } from '../../../src/games/highway/types.js';
import { bearing, distance, minBy, type Spot } from './scene/geometry.js';
import type { Destination } from './scene/scene.js';

/** A place that stands for all those that earn the same in one direction. */
export interface Landmark extends Destination {
  /** Its direction from the hub, as on a clock. */
  hour: number;
}

/** The points of a grid that `pointsOf` gives a value. */
export const placesIn = (
  { left, top, size, cells }: HighwayGrid,
  pointsOf: (cell: number) => number | undefined,
): Destination[] =>
  cells.flatMap((cell, index) => {
    const points = cell ? pointsOf(cell) : undefined;
    return points === undefined ? [] : [{ x: left + (index % size), y: top + Math.floor(index / size), points }];
  });

export const nearest = (places: readonly Destination[], spot: Spot): Destination | undefined =>
  minBy(places, (place) => distance(place, spot));

/** Best first, and then clockwise. */
export function landmarks(places: readonly Destination[], hub: Spot): Landmark[] {
  const groups = new Map<number, Destination[]>();
  for (const place of places) {
    const key = place.points * 12 + (Math.round(bearing(hub, place) * 12) % 12);
    if (!groups.get(key)?.push(place)) groups.set(key, [place]);
  }
  return [...groups]
    .map(([key, group]) => {
      const mean = (axis: keyof Spot): number => group.reduce((sum, place) => sum + place[axis], 0) / group.length;
      return { ...nearest(group, { x: mean('x'), y: mean('y') })!, hour: key % 12 || 12 };
    })
    .sort((a, b) => b.points - a.points || a.hour - b.hour);
}

/**
 * The next place clockwise (`round` 1) or anticlockwise (-1) at the same whole distance from the hub, or the nearest
 * one farther `out` (1) or in (-1). Such steps reach every place.
 */
export function step(
  places: readonly Destination[],
  hub: Spot,
  from: Spot,
  round: number,
  out: number,
): Destination | undefined {
  const lane = (spot: Spot): number => Math.round(distance(hub, spot));
  const ahead = places.filter((place) => Math.sign(lane(place) - lane(from)) === out && distance(place, from) > 0);
  if (out) return nearest(ahead, from);
  return minBy(ahead, (place) => ((bearing(hub, place) - bearing(hub, from)) * round + 1) % 1) ?? nearest(places, from);
}
