// Changes to the highways of a position. Each gives a new view, which only the engine can call possible.

import { LONGEST, SHORTEST, TALLEST } from '../../../../src/games/highway/names.js';
import type { HighwayPost, HighwayRoad, HighwayView } from '../../../../src/games/highway/types.js';
import { withRoad } from '../proposal.js';
import { clamp, distance, minBy, onGrid, times, TURN, type Spot } from '../scene/geometry.js';

const EXITS = { foot: 0, pillar: 1, junction: 2 };

/** The place in `roads` of the road that leads to a post; -1 for the foot of an entrance. */
export const roadTo = ({ roads }: HighwayView, post: number): number => roads.findIndex(({ to }) => to === post);

export const postBefore = (view: HighwayView, post: number): number | undefined => view.roads[roadTo(view, post)]?.from;

export function isOfEntrance(view: HighwayView, post: number): boolean {
  const before = postBefore(view, post);
  return before === undefined || postBefore(view, before) === undefined;
}

const postsAfter = ({ roads }: HighwayView, post: number): number[] =>
  roads.filter(({ from }) => from === post).map(({ to }) => to);

/** Keeps `open` true while the position is impossible, and the engine cannot say. */
const withOpenings = (view: HighwayView): HighwayView => ({
  ...view,
  posts: view.posts.map((post, index) => ({
    ...post,
    open: Math.max(0, EXITS[post.kind] - postsAfter(view, index).length),
  })),
});

const withPost = (view: HighwayView, index: number, change: Partial<HighwayPost>): HighwayView =>
  withOpenings({ ...view, posts: view.posts.with(index, { ...view.posts[index], ...change }) });

export function changeRoad(view: HighwayView, index: number, change: Partial<HighwayRoad>): HighwayView {
  const road = { ...view.roads[index], ...change };
  return { ...view, roads: view.roads.with(index, { ...road, carTypes: road.carTypes.slice(0, road.cars) }) };
}

const isRoadLength = (a: Spot, b: Spot): boolean => distance(a, b) >= SHORTEST && distance(a, b) <= LONGEST;

/** The point nearest to `spot` that is on the table, has no other post, and is a road's length from `pillar`. */
function snap(view: HighwayView, pillar: Spot, spot: Spot, moved?: number): Spot {
  const size = 2 * LONGEST + 1;
  const square = times(size * size, (cell) =>
    onGrid({ x: pillar.x - LONGEST + (cell % size), y: pillar.y - LONGEST + Math.floor(cell / size) }),
  );
  const isFree = (point: Spot): boolean =>
    view.posts.every((post, index) => index === moved || distance(post, point) > 0);
  return minBy(
    square.filter((point) => isRoadLength(pillar, point) && isFree(point)),
    (point) => distance(point, spot),
  )!;
}

/** Lays a road towards `spot`, to a pillar that is one step from the last. The new post comes last in `posts`. */
export function addRoad(view: HighwayView, from: number, spot: Spot): HighwayView {
  const pillar = view.posts[from];
  const height = pillar.height + (pillar.height < TALLEST ? 1 : -1);
  return withOpenings(
    withRoad(view, from, { ...snap(view, pillar, spot), owner: pillar.owner, height, kind: 'pillar', open: 1 }),
  );
}

/** The spot within a road's reach of a post that is farthest from every other, for a road laid without pointing. */
export function clearingNear({ posts }: HighwayView, from: number): Spot {
  const { x, y } = posts[from];
  const spots = times(12, (hour) =>
    onGrid({ x: x + Math.sin((hour * TURN) / 12) * SHORTEST, y: y - Math.cos((hour * TURN) / 12) * SHORTEST }),
  );
  return minBy(spots, (spot) => -Math.min(...posts.map((post) => distance(post, spot))))!;
}

/** Moves a post as near to `spot` as its road allows. Those after it give way as far as their roads need. */
export function movePost(view: HighwayView, index: number, spot: Spot): HighwayView {
  const before = postBefore(view, index);
  const moved = withPost(
    view,
    index,
    before === undefined ? onGrid(spot) : snap(view, view.posts[before], spot, index),
  );
  return postsAfter(view, index).reduce(
    (table, next) =>
      isRoadLength(table.posts[index], table.posts[next]) ? table : movePost(table, next, table.posts[next]),
    moved,
  );
}

/** Gives a post the height that was counted. A grey pillar skips the height of the one before it, as it must. */
export function setHeight(view: HighwayView, index: number, counted: number): HighwayView {
  const post = view.posts[index];
  const before = view.posts[postBefore(view, index)!].height;
  const skips = post.kind !== 'junction' && counted === before;
  const height = clamp(skips ? counted + Math.sign(counted - post.height) : counted, 0, TALLEST);
  if (!height) return withPost(view, index, { height, kind: 'foot' });
  const isGrey = Math.abs(height - before) === 1 && (post.kind !== 'junction' || height === 1);
  return withPost(view, index, { height, kind: isGrey ? 'pillar' : 'junction' });
}

/** Puts a yellow piece on top, or takes it off, with the least change of height that this needs. */
export function setJunction(view: HighwayView, index: number, isJunction: boolean): HighwayView {
  const { height } = view.posts[index];
  if (isJunction) return withPost(view, index, { kind: 'junction', height: Math.max(2, height) });
  const before = view.posts[postBefore(view, index)!].height;
  const rises = before === 1 || (height >= before && before < TALLEST);
  return withPost(view, index, { kind: 'pillar', height: before + (rises ? 1 : -1) });
}

/** The position with only some of its posts, and the roads between those. */
export function keepPosts(view: HighwayView, keeps: (post: HighwayPost, index: number) => boolean): HighwayView {
  const posts = view.posts.filter(keeps);
  const placeOf = (index: number): number => posts.indexOf(view.posts[index]);
  const roads = view.roads
    .map((road) => ({ ...road, from: placeOf(road.from), to: placeOf(road.to) }))
    .filter(({ from, to }) => from >= 0 && to >= 0);
  return withOpenings({ ...view, posts, roads, crossings: [] });
}

/** Removes a post with its road, and all that is built on from it. */
export function removePost(view: HighwayView, index: number): HighwayView {
  const branch = new Set([index]);
  for (const post of branch) for (const next of postsAfter(view, post)) branch.add(next);
  return keepPosts(view, (_, post) => !branch.has(post));
}
