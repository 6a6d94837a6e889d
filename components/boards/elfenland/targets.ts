// Which of the map's targets a press or a key means.

import { ROADS } from '../../../src/games/elfenland/map.js';
import { distance, type MapLayout, type Point } from './layout.js';
import type { Target } from './map-content.js';

/** How a place was picked. */
export interface Press {
  /** By a finger, which may have meant the next place. */
  isTouch?: boolean;
  /** As the second half of a double click or tap. */
  isDouble?: boolean;
}

const ARROWS: Record<string, Point> = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const PAGING: Record<string, number> = { PageUp: -1, PageDown: 1 };

function minBy(ids: string[], cost: (id: string) => number, limit = Infinity): string | undefined {
  const costs = ids.map(cost);
  const least = Math.min(...costs);
  return least < limit ? ids[costs.indexOf(least)] : undefined;
}

/** The target within reach of a point. A road can be pressed anywhere but at its ends, though its middle counts most. */
export function nearestTarget(layout: MapLayout, targets: Target[], point: Point, reach: number): string | undefined {
  const gap = (id: string): number => {
    const road = ROADS.find((other) => other.id === id);
    const verge = road ? layout.courses.get(road)!.slice(3, -3) : [];
    return Math.min(distance(layout.places[id], point), ...verge.map((other) => distance(other, point) + reach / 3));
  };
  return minBy(
    targets.map(({ id }) => id),
    gap,
    reach,
  );
}

/** Where a key leads from the current target: an arrow to the one that lies most nearly its way. */
export function nextTarget({ places }: MapLayout, ids: string[], current: string, key: string): string | undefined {
  if (key in PAGING) return ids.at((ids.indexOf(current) + PAGING[key]) % ids.length);
  if (!(key in ARROWS)) return undefined;
  const [[x, y], [dx, dy]] = [places[current], ARROWS[key]];
  const cost = (id: string): number => {
    const [across, down] = [places[id][0] - x, places[id][1] - y];
    const ahead = across * dx + down * dy;
    return ahead > 0 ? ahead + 2 * Math.abs(across * dy - down * dx) : Infinity;
  };
  return minBy(ids, cost) ?? current;
}
