// What no game of Highway leads to. A table is measured by eye and entered in any order, so only what no slip of a
// step or two and no order of building would explain is doubted.

import { CITY, RAINBOW_SPAN, SOLIDS } from '../../../../src/games/highway/names.js';
import type { HighwayCrossing, HighwayObject, HighwayView } from '../../../../src/games/highway/types.js';
import { doubter, type Doubt } from '../../editing/concern.js';
import { seatsOf } from '../../editing/setup-form.js';
import { distance, mix, onGround, pixelsFrom, type Spot } from '../scene/geometry.js';
import { isOfEntrance } from './highways.js';

const doubt = doubter('highway.doubt');

/** Half of what the rules ask: between two posts, between a post and a road, and in height at a crossing. */
const [POST_GAP, ROAD_GAP, HEADROOM] = [2, 1.5, 1 / 8];

const roadField = (index: number): string => `roads[${index}]`;

const gapTo = ({ posts, roads }: HighwayView, road: number, spot: Spot): number =>
  pixelsFrom(onGround(spot), onGround(posts[roads[road].from]), onGround(posts[roads[road].to]));

function heightAt({ posts, roads }: HighwayView, road: number, spot: Spot): number {
  const [from, to] = [posts[roads[road].from], posts[roads[road].to]];
  return mix(from.height, to.height, distance(from, spot) / distance(from, to));
}

/** The parts of an object that are in the way. */
function solidsOf(object: HighwayObject): HighwayObject[] {
  if (object.kind !== 'rainbow') return CITY.indexOf(object.kind) < SOLIDS ? [object] : [];
  return [-RAINBOW_SPAN, RAINBOW_SPAN].map((offset) => ({ ...object, x: object.x + offset, radius: 1 }));
}

function* collisions(view: HighwayView): Generator<Doubt> {
  const { city, posts, roads, crossings } = view;
  const solids = city.flatMap(solidsOf);
  for (const [index, post] of posts.entries()) {
    const field = `posts[${index}]`;
    const solid = solids.find((each) => distance(each, post) < each.radius + 1);
    if (solid) yield doubt('on-object', field, { seat: post.owner, object: solid.kind });
    const isCrowded =
      posts.slice(0, index).some((other) => distance(other, post) < POST_GAP) ||
      roads.some(({ from, to }, road) => from !== index && to !== index && gapTo(view, road, post) < ROAD_GAP);
    if (isCrowded) yield doubt('crowded', field, { seat: post.owner });
  }
  for (const [road, { owner }] of roads.entries()) {
    const solid = solids.find((each) => gapTo(view, road, each) < each.radius);
    if (solid) yield doubt('through', roadField(road), { seat: owner, object: solid.kind });
  }
  for (const crossing of crossings) {
    const { over, under } = crossing;
    if (heightAt(view, over, crossing) - heightAt(view, under, crossing) < HEADROOM)
      yield doubt('level', [over, under].map(roadField));
  }
  for (const [index, object] of city.entries()) {
    if (city.slice(0, index).some((other) => distance(other, object) < other.radius + object.radius))
      yield doubt('overlap', `city[${index}]`, { object: object.kind });
  }
}

/** The first claimant that gets nothing, when each must have one of its choices to itself: a bipartite matching. */
function firstUnmatched(claims: unknown[][]): number {
  const holders = new Map<unknown, number>();
  const place = (claimant: number, tried: Set<unknown>): boolean =>
    claims[claimant].some((choice) => {
      if (tried.has(choice)) return false;
      tried.add(choice);
      const holder = holders.get(choice);
      return (holder === undefined || place(holder, tried)) && !!holders.set(choice, claimant);
    });
  return claims.findIndex((_, claimant) => !place(claimant, new Set()));
}

function* carDoubts(view: HighwayView): Generator<Doubt> {
  const { posts, roads, crossings, supplies } = view;
  const isExit = (road: number): boolean => posts[roads[road].to].kind === 'foot';
  const isEntrance = (road: number): boolean => isOfEntrance(view, roads[road].to);
  /** The cars that a road owes to its crossings. */
  const earned = (road: number): number => roads[road].cars - Number(isExit(road) || isEntrance(road));
  const rivalries = crossings.filter(({ over, under }) => roads[over].owner !== roads[under].owner);

  // A crossing earns one car at most, and so does the way over or under each road.
  const cars = [...roads.keys()].flatMap((road) => Array<number>(Math.max(earned(road), 0)).fill(road));
  const chances = cars.map((road) => rivalries.filter(({ over, under }) => road === over || road === under));
  const offers = chances.map((each, car) =>
    each.map(({ over, under }) => (over === cars[car] ? `over ${under}` : `under ${over}`)),
  );
  for (const road of [chances, offers].flatMap((claims) => cars[firstUnmatched(claims)] ?? []))
    yield doubt('cars', `${roadField(road)}.cars`, { seat: roads[road].owner, count: roads[road].cars });

  const hasCarsLeft = (road: number): boolean => supplies[roads[road].owner]?.cars > 0;
  for (const [road, { owner, cars: count }] of roads.entries()) {
    if (isExit(road) && !count && hasCarsLeft(road)) yield doubt('exit', `${roadField(road)}.cars`, { seat: owner });
  }
  const isOnlyPassing = (one: HighwayCrossing): boolean =>
    crossings.every((other) => other === one || (other.over !== one.over && other.under !== one.under));
  for (const { over, under } of rivalries.filter(isOnlyPassing)) {
    const pair = [over, under].sort((a, b) => a - b);
    if (pair.every((road) => earned(road) <= 0 && hasCarsLeft(road)))
      yield doubt(
        'no-car',
        pair.map((road) => `${roadField(road)}.cars`),
      );
  }
}

function* missionDoubts(view: HighwayView, seat: number): Generator<Doubt> {
  const { posts, roads, crossings, missions } = view;
  const { loops, airport, green, matches } = missions[seat];
  const own = [...roads.keys()].filter((road) => roads[road].owner === seat);
  const ownSides = ({ over, under }: HighwayCrossing): number[] => [over, under].filter((road) => own.includes(road));
  const exits = own.filter((road) => posts[roads[road].to].kind === 'foot').length;
  const crossers = new Set(
    crossings
      .map(ownSides)
      .filter(({ length }) => length === 1)
      .flat(),
  );
  const isUnearned =
    Number(airport) + Number(green) > exits ||
    (loops.length > 0 && crossings.every((crossing) => ownSides(crossing).length < 2)) ||
    matches > [...crossers].reduce((count, road) => count + roads[road].cars, 0);
  if (isUnearned) yield doubt('mission', `missions[${seat}]`, { seat });
  const bare = own.find((road) => roads[road].inRun && !roads[road].cars);
  if (bare !== undefined) yield doubt('run', `${roadField(bare)}.cars`, { seat });
}

/** Seat 0 begins, so those before the seat to move have built one road more than it has. */
function* turnDoubts(view: HighwayView): Generator<Doubt> {
  const { roads, turn, out, carsToPick, players } = view;
  if (turn === null || roads.length === players) return;
  const built = (seat: number): number => roads.filter(({ owner }) => owner === seat).length;
  const rounds = (seat: number): number => built(seat) - Number(seat < turn || (seat === turn && carsToPick > 0));
  const rival = seatsOf(view).find((seat) => !out.includes(seat) && rounds(seat) !== rounds(turn));
  if (rival !== undefined) yield doubt('turn', 'turn', { seat: turn, count: built(turn), rival, other: built(rival) });
}

export const doubtsAbout = (view: HighwayView): Doubt[] => [
  ...collisions(view),
  ...carDoubts(view),
  ...seatsOf(view).flatMap((seat) => [...missionDoubts(view, seat)]),
  ...turnDoubts(view),
];
