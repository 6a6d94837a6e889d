// Decides what is painted over what. One depth for each solid is not enough for sloping roads, so each pair that
// overlaps on the screen is compared where it overlaps. Where two roads cross, the rules' verdict always wins.

import type { HighwayCrossing } from '../../../../src/games/highway/types.js';
import type { Projection } from './camera.js';
import { between, minBy, clamp, type Point } from './geometry.js';
import type { Solid } from './solids.js';

interface Shown {
  solid: Solid;
  from: Point;
  to: Point;
  middle: Point;
  /** No part of it is farther than this from its middle, in pixels. */
  extent: number;
  left: number;
  /** What covers it, each with the harm of painting that one first. */
  coveredBy: { front: Shown; harm: number }[];
  /** The harm of painting it now: 0 once all that it covers is painted. */
  harm: number;
}

/** The weight of what the rules decide, beside 1,000 for mere nearness. */
const RULED = 1e9;

const gap = (a: Point, b: Point): number => Math.sqrt((a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2);

/** The point of a spine that shows closest to another point; its upper end if it is seen end on. */
function closest({ from, to }: Shown, point: Point): Point {
  const dx = to[0] - from[0];
  const dy = to[1] - from[1];
  const square = dx * dx + dy * dy;
  const share = square < 0.01 ? 1 : ((point[0] - from[0]) * dx + (point[1] - from[1]) * dy) / square;
  return between(from, to, clamp(share, 0, 1));
}

/** The solids from back to front. */
export function paintingOrder(
  solids: Solid[],
  crossings: HighwayCrossing[],
  project: Projection,
  scale: number,
): Solid[] {
  const passedOver: number[][] = [];
  for (const { over, under } of crossings) (passedOver[over] ??= []).push(under);
  const restsOn = (upper: Solid, { deck }: Solid): boolean =>
    deck !== undefined && (upper.deck === undefined ? upper.rides === deck : !!passedOver[upper.deck]?.includes(deck));

  function compare(a: Shown, b: Shown): void {
    if (a.solid.deck !== undefined && a.solid.deck === b.solid.deck) return;
    const onB = closest(b, closest(a, closest(b, a.middle)));
    const onA = closest(a, onB);
    const overlap = 1 - gap(onA, onB) / scale / (a.solid.radius + b.solid.radius);
    if (overlap <= 0) return;
    const aRests = restsOn(a.solid, b.solid);
    const bRests = restsOn(b.solid, a.solid);
    const front = aRests || (!bRests && onA[2] > onB[2]) ? a : b;
    const back = front === a ? b : a;
    const harm = Math.ceil((overlap * overlap) ** 2 * (aRests || bRests ? RULED : 1000));
    front.harm += harm;
    back.coveredBy.push({ front, harm });
  }

  const waiting = solids.map((solid): Shown => {
    const from = project(solid.spine[0]);
    const to = project(solid.spine[1]);
    const middle = between(from, to, 0.5);
    const extent = gap(from, to) / 2 + solid.radius * scale;
    return { solid, from, to, middle, extent, left: middle[0] - extent, coveredBy: [], harm: 0 };
  });
  waiting.sort((a, b) => a.middle[2] - b.middle[2]);
  // A sweep from left to right meets only the pairs that may overlap.
  const across = waiting.toSorted((a, b) => a.left - b.left);
  across.forEach((a, place) => {
    const right = a.left + 2 * a.extent;
    for (let next = place + 1; next < across.length && across[next].left < right; next++) {
      const b = across[next];
      if (gap(a.middle, b.middle) >= a.extent + b.extent) continue;
      if (a.middle[2] > b.middle[2]) compare(a, b);
      else compare(b, a);
    }
  });

  // Where solids cover each other in a circle, the slightest overlap gives way.
  return solids.map(() => {
    const next = waiting.find(({ harm }) => harm === 0) ?? minBy(waiting, ({ harm }) => harm)!;
    waiting.splice(waiting.indexOf(next), 1);
    for (const { front, harm } of next.coveredBy) front.harm -= harm;
    return next.solid;
  });
}
