// How far a seat's grey pieces will go, for the board's warning and the review.

import type { HighwayView } from './types.js';

const hasOpenPillar = ({ posts }: HighwayView, seat: number): boolean =>
  posts.some(({ owner, open }) => owner === seat && open > 0);

/** The roads that the grey builds from the lowest open pillar with no junction: down to height 1, then up and down by turns. */
export function roadsInGrey({ posts, supplies }: HighwayView, seat: number): number {
  let height = Math.min(...posts.filter(({ owner, open }) => owner === seat && open > 0).map((post) => post.height));
  let roads = 0;
  for (let { grey } = supplies[seat]; roads < supplies[seat].roads; roads++) {
    height = height > 1 ? height - 1 : 2;
    grey -= height;
    if (grey < 0) break;
  }
  return roads;
}

/** Whether a seat that still has a pillar to build from and cars to place has too little grey for its roads. */
export function isShortOfGrey(view: HighwayView, seat: number): boolean {
  const { cars, roads } = view.supplies[seat];
  return cars > 0 && hasOpenPillar(view, seat) && roadsInGrey(view, seat) < roads;
}
