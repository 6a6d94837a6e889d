import type {
  HighwayMoveKind,
  HighwayObjectKind,
  HighwayPost,
  HighwayRoad,
  HighwayView,
} from '../../../src/games/highway/types.js';
import { distance, type Spot } from './scene/geometry.js';

/** A move that puts something on the table: a road `from` a pillar, or an object of the city. */
export interface Proposal {
  kind: HighwayMoveKind | HighwayObjectKind;
  from?: Spot;
  to: Spot;
  height: number;
}

const NOTATION = /^(road|junction|exit|place) (?:([a-z]+)|(\d+),(\d+)) (\d+),(\d+)(?: (\d+))?$/;

export const spellSpot = ({ x, y }: Spot): string => `${x},${y}`;

export const spell = ({ kind, from, to, height }: Proposal): string =>
  from
    ? `${kind} ${spellSpot(from)} ${spellSpot(to)}${kind === 'exit' ? '' : ` ${height}`}`
    : `place ${kind} ${spellSpot(to)}`;

/** Reads a move as the engine spells it. The choice of a car, or text that is no move, puts nothing on the table. */
export function readProposal(move: string): Proposal | undefined {
  const [, verb, object, fromX, fromY, x, y, height = 0] = NOTATION.exec(move) ?? [];
  if (!verb) return undefined;
  const to = { x: Number(x), y: Number(y) };
  if (object) return { kind: object as HighwayObjectKind, to, height: 0 };
  return { kind: verb as HighwayMoveKind, from: { x: Number(fromX), y: Number(fromY) }, to, height: Number(height) };
}

export const postAt = (view: HighwayView, spot: Spot): number =>
  view.posts.findIndex((post) => distance(post, spot) === 0);

/** The table with one more road, whatever the rules say, only to be drawn. */
export function withRoad(view: HighwayView, from: number, end: HighwayPost, cars = 0): HighwayView {
  const road: HighwayRoad = {
    from,
    to: view.posts.length,
    owner: end.owner,
    cars,
    carTypes: [],
    inRun: false,
    overFree: false,
    underFree: false,
  };
  return { ...view, posts: [...view.posts, end], roads: [...view.roads, road] };
}

/** The table with an illegal move on it. An illegal object is shown by its outline alone. */
export function withIllegal(view: HighwayView, { kind, from, to, height }: Proposal): HighwayView {
  if (!from || postAt(view, from) < 0) return view;
  return withRoad(view, postAt(view, from), {
    ...to,
    owner: view.turn!,
    height,
    kind: kind === 'junction' ? kind : 'pillar',
    open: 0,
  });
}
