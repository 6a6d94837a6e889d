// Checks a view, which may be written by hand, and gives the words for `readView` in `assembly/games/highway/setup.ts`.
// Clearances are not checked, so that a table measured by eye still gets its hints.

import { MAX_ROADS, SUPPLIES } from '../../../assembly/games/highway/codes.js';
import type { Field } from '../../field.js';
import type { OptionValue } from '../../types.js';
import type { Setup } from '../contract.js';
import {
  ABSENT,
  CAR_TYPES,
  CITY,
  cityOrder,
  OBJECT_KINDS,
  RAINBOW,
  RAINBOW_SPAN,
  SOLIDS,
  countBits,
  EDGE,
  LONGEST,
  MARKS,
  POINTS,
  POST_KINDS,
  SHORTEST,
  TALLEST,
} from './names.js';

const [PILLAR, JUNCTION, FOOT] = POST_KINDS.keys();
/** How far a score may be above what its mission sheet shows. */
const MOST_POINTS = 99;

interface Post {
  field: Field;
  owner: number;
  kind: number;
  x: number;
  y: number;
  height: number;
  /** How many more roads may leave it; undefined until a road has reached it. */
  open?: number;
}

/** What a seat has left, and what stands on its roads. */
interface Tally {
  cars: number;
  grey: number;
  yellow: number;
  roads: number;
  types: number;
  inRun: number;
  /** The cars without a type on its newest road; undefined until it has an entrance. */
  untyped?: number;
}

const bitsOf = (list: Field, most: number, place: (item: Field) => number): number =>
  list
    .or([])
    .list(0, most)
    .reduce((bits, item) => bits | (1 << place(item)), 0);
const pointOf = (field: Field): number[] => [field.get('x').int(0, EDGE), field.get('y').int(0, EDGE)];

/** Each object's point, by its place in `CITY`. Any part of the city will do. One with no kind follows the one before. */
function checkCity(list: Field, option: OptionValue): Map<number, number[]> {
  const points = new Map<number, number[]>();
  let place = -1;
  for (const object of (option === 'random' ? list : list.or([])).list(0, option === 'none' ? 0 : CITY.length)) {
    const kind =
      OBJECT_KINDS[
        object
          .get('kind')
          .or(CITY[place + 1])
          .indexIn(OBJECT_KINDS)
      ];
    place = CITY.findIndex((each, index) => each === kind && !points.has(index));
    if (place < 0) object.get('kind').impossible('highway.problem.city', { object: kind });
    points.set(place, pointOf(object));
  }
  return points;
}

function checkPosts(list: Field, players: number): Post[] {
  const taken = new Set<string>();
  return list.list(2 * players, MAX_ROADS + players).map((field) => {
    const [x, y] = pointOf(field);
    const height = field.get('height').int(0, TALLEST);
    const kind = field
      .get('kind')
      .or(height ? 'pillar' : 'foot')
      .indexIn(POST_KINDS);
    if (kind === FOOT ? height > 0 : height <= kind)
      field.impossible('highway.problem.height', { kind: POST_KINDS[kind] });
    if (taken.has(`${x},${y}`)) field.impossible('highway.problem.same-point');
    taken.add(`${x},${y}`);
    return { field, owner: field.get('owner').int(0, players - 1), kind, x, y, height };
  });
}

function encodeRoad(field: Field, posts: Post[], tallies: Tally[], missions: boolean): number[] {
  const ends = ['from', 'to'].map((end) => field.get(end).int(0, posts.length - 1));
  const [from, to] = ends.map((index) => posts[index]);
  const tally = tallies[from.owner];
  const isEntrance = tally.untyped === undefined;
  if (isEntrance && (from.kind !== FOOT || to.kind !== PILLAR)) field.impossible('highway.problem.entrance');
  if (isEntrance) from.open = 1;
  if (!from.open) field.get('from').impossible('highway.problem.not-open');
  if (to.open !== undefined || to.owner !== from.owner) field.get('to').impossible('highway.problem.not-new');
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  if (length < SHORTEST || length > LONGEST)
    field.impossible('highway.problem.length', { min: SHORTEST, max: LONGEST });
  if (to.kind !== JUNCTION && Math.abs(to.height - from.height) !== 1) field.impossible('highway.problem.slope');
  from.open = Number(from.open) - 1;
  to.open = to.kind === FOOT ? 0 : 1 + to.kind;

  const least = Number(isEntrance);
  const cars = field
    .get('cars')
    .or(least)
    .int(least, least || CAR_TYPES.length);
  const types = bitsOf(field.get('carTypes'), missions ? cars : 0, (item) => {
    const type = item.indexIn(CAR_TYPES);
    if ((tally.types >> type) & 1) item.impossible('highway.problem.same-car');
    tally.types |= 1 << type;
    return type;
  });
  const inRun = Number(field.get('inRun').or(false).bool());
  const yellow = Number(to.kind === JUNCTION);
  tally.cars -= cars;
  tally.grey -= to.height - yellow;
  tally.yellow -= yellow;
  tally.roads--;
  tally.inRun += inRun;
  tally.untyped = cars - countBits(types);
  for (const piece of ['cars', 'grey', 'yellow', 'roads'] as const) {
    if (tally[piece] < 0) field.impossible('highway.problem.supply', { piece });
  }
  return [...ends, cars, types, inRun];
}

/** The kernel takes whatever stands at a pillar's very point to be that pillar. */
function checkOpenPillars(posts: Post[], objects: Map<number, number[]>): void {
  for (const [place, [x, y]] of objects) {
    const offsets = place === RAINBOW ? [-RAINBOW_SPAN, RAINBOW_SPAN] : place < SOLIDS ? [0] : [];
    const under = posts.find((post) => post.open && post.y === y && offsets.includes(post.x - x));
    under?.field.impossible('highway.problem.inside', { object: CITY[place] });
  }
}

/** A seat's score, the missions that it has done, and its matches. */
function encodeSeat(
  sheet: Field,
  score: Field | undefined,
  tally: Tally,
  placed: number,
  missions: boolean,
  order: number[],
): number[] {
  const solids = [...order.keys()].filter((index) => order[index] < SOLIDS);
  let done = bitsOf(sheet.get('loops'), SOLIDS, (item) => order[solids[item.indexIn(solids)]]);
  for (const [name, bits] of Object.entries(MARKS)) if (sheet.get(name).or(false).bool()) done |= bits;
  const matches = sheet.get('matches').or(0).int(0, placed);
  if (tally.inRun % 3) sheet.impossible('highway.problem.run');
  const earned = placed + countBits(done) + matches * POINTS.match + (tally.inRun / 3) * POINTS.run;
  if (!missions && earned > placed) sheet.impossible('highway.problem.basic-missions');
  return [score?.int(placed, missions ? MOST_POINTS + earned : placed) ?? earned, done, matches];
}

export function encodeView(view: Field, { players, options }: Setup): number[] {
  const missions = options.mode === 'missions';
  const objects = checkCity(view.get('city'), options.city);

  const [basicCars, grey, yellow, roads] = SUPPLIES.slice((players - 2) * 4);
  const cars = missions ? CAR_TYPES.length : basicCars;
  const tallies = Array.from({ length: players }, (): Tally => ({ cars, grey, yellow, roads, types: 0, inRun: 0 }));
  const posts = checkPosts(view.get('posts'), players);
  const roadFields = view.get('roads').list(players, MAX_ROADS);
  const roadWords = roadFields.flatMap((road) => encodeRoad(road, posts, tallies, missions));
  posts.find((post) => post.open === undefined)?.field.impossible('highway.problem.unreached');
  const absent = tallies.findIndex((tally) => tally.untyped === undefined);
  if (absent >= 0) view.get('roads').impossible('highway.problem.no-entrance', { seat: absent });
  checkOpenPillars(posts, objects);
  const listed = [...objects.keys()];
  const isUnfinished = listed.length < CITY.length && listed.every((place) => place < listed.length);
  const placing = options.city === 'players' && isUnfinished && roadFields.length === players;
  const citySize = placing || options.city === 'none' ? listed.length : CITY.length;
  const city = CITY.slice(0, citySize).flatMap((_, place) => objects.get(place) ?? [ABSENT, ABSENT]);

  const turnField = view.get('turn');
  const turn = turnField.value === null ? -1 : turnField.int(0, players - 1);
  const out = bitsOf(view.get('out'), placing ? 0 : players, (item) => item.int(0, players - 1));
  // Nobody is put out until every entrance has its car.
  const isOpening = roadFields.length === players && out !== 0;
  const picks = missions && turn >= 0 && !placing && !isOpening ? (tallies[turn].untyped as number) : 0;
  const carsToPick = view.get('carsToPick').or(0).int(0, picks);
  const finished = tallies.filter((tally, seat) => tally.cars === 0 && !(seat === turn && carsToPick)).length;
  const left = players - countBits(out);
  const allLaid = tallies.every((tally, seat) => tally.roads === 0 || (out >> seat) & 1);
  const counted = turn < 0 && allLaid && !missions && options.finish === 'cars';
  const over = finished > 0 || left <= Number(!missions) || counted;
  if (over !== turn < 0) turnField.impossible(over ? 'problem.over' : 'problem.not-over');
  if (turn >= 0 && (out >> turn) & 1) turnField.impossible('highway.problem.out', { seat: turn });
  if (!missions && (finished > 1 || !left)) turnField.impossible('highway.problem.one-winner');

  const sheets = view
    .get('missions')
    .or(tallies.map(() => ({})))
    .list(players, players);
  const scores = view.get('scores').isMissing ? [] : view.get('scores').list(players, players);
  const seats = tallies.flatMap((tally, seat) =>
    encodeSeat(sheets[seat], scores[seat], tally, cars - tally.cars, missions, cityOrder(listed)),
  );
  const postWords = posts.flatMap(({ owner, kind, x, y, height }) => [owner, kind, x, y, height]);
  return [
    turn,
    out,
    carsToPick,
    citySize,
    ...city,
    posts.length,
    ...postWords,
    roadFields.length,
    ...roadWords,
    ...seats,
  ];
}
