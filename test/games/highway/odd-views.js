import { CAR_TYPES, CITY, EDGE } from '../../../src/games/highway/names.js';
import { extremes } from '../../engine/games.js';

const post = (owner, x, y, height) => ({ owner, x, y, height });

export const KNOWN_ODD_VIEWS = [
  // A building stands on an open pillar.
  {
    players: 2,
    seat: 0,
    turn: 0,
    posts: [post(0, 30, 60, 0), post(0, 50, 60, 1), post(1, 90, 60, 0), post(1, 70, 60, 1)],
    roads: [
      { from: 0, to: 1 },
      { from: 2, to: 3 },
    ],
    city: CITY.map((_, index) => (index ? { x: 20 * index - 20, y: 0 } : { x: 50, y: 60 })),
  },
];

const STEPS = [
  [20, 0],
  [0, 20],
  [12, 16],
  [16, 12],
  [18, 0],
  [0, 22],
  [14, 14],
  [21, 3],
];

/** A table that keeps no clearances: pieces overlap, roads lie along each other, and pillars stand in corners. */
export function oddView(random) {
  const { between, edgy, times, shuffled, maybe } = extremes(random);
  const players = between(2, 4);
  const options = {
    mode: random.pick(['basic', 'missions']),
    city: random.pick(['random', 'players', 'none']),
    finish: random.pick(['last-builder', 'cars']),
  };
  const [posts, roads, open] = [[], [], []];
  const onTable = (value) => Math.min(Math.max(value, 0), EDGE);
  function near() {
    const { x, y } = posts.length > 0 && random.below(4) ? random.pick(posts) : { x: edgy(0, EDGE), y: edgy(0, EDGE) };
    const reach = random.pick([0, 1, 3, 8, 20]);
    return { x: onTable(x + between(-reach, reach)), y: onTable(y + between(-reach, reach)) };
  }
  const types = times(players, () => shuffled(CAR_TYPES));
  function build(from, kind, height, cars) {
    const { owner, x, y } = posts[from];
    const away = (at, step) => (at + step > EDGE || (at >= step && random.below(2)) ? at - step : at + step);
    const [dx, dy] = random.pick(STEPS);
    const to = posts.push({ ...post(owner, away(x, dx), away(y, dy), height), kind }) - 1;
    const carTypes = options.mode === 'missions' ? types[owner].splice(0, edgy(0, cars)) : [];
    roads.push({ from, to, cars, carTypes });
    open.push(...times({ foot: 0, pillar: 1, junction: 2 }[kind], () => to));
  }
  times(players, (owner) => build(posts.push({ owner, ...near(), height: 0 }) - 1, 'pillar', 1, 1));
  for (let count = random.pick([0, 2, 5, 12]); count > 0 && open.length > 0; count--) {
    const [from] = open.splice(random.below(open.length), 1);
    const cars = random.pick([0, 0, 1, 3]);
    const height = posts[from].height + (posts[from].height > 1 && random.below(3) ? -1 : random.pick([1, 1, -1]));
    if (random.below(5)) build(from, height ? 'pillar' : 'foot', height, cars);
    else build(from, 'junction', edgy(2, 10), cars);
  }
  const isPlacing = options.city === 'players' && roads.length === players;
  const seat = between(0, players - 1);
  return {
    players,
    options,
    seat,
    turn: seat,
    posts,
    roads,
    city: times(options.city === 'none' ? 0 : isPlacing ? between(0, CITY.length) : CITY.length, near),
    out: random.below(4) ? [] : [between(0, players - 1)],
    carsToPick: Number(!random.below(6)),
    scores: options.mode === 'missions' ? maybe(times(players, () => edgy(10, 99))) : undefined,
  };
}
