import { readFileSync } from 'node:fs';
import { seededRandom } from '../../../bench/random.js';
import { PACKED_CORE as SCALAR } from '../../../build/scalar.js';
import { loadBuild } from '../../../src/core/load.js';

export const { core, binding } = await loadBuild();
export const scalar = (await loadBuild(SCALAR)).core;

export const RECORDS = readFileSync(new URL('../../fixtures/conformance/highway.jsonl', import.meta.url), 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line).record);

/** The mover's view after that many moves of a record; a negative count goes back from its end. */
export function viewAt(record, count) {
  const shorter = { ...record, moves: record.moves.slice(0, count) };
  return core.view(shorter, core.status(shorter).turn);
}

/** Options that are left out mean what they do in any record: facing entrances, and crossings that count both ways. */
export const viewAfter = (options, moves = [], players = 2) =>
  viewAt({ format: 1, game: 'highway', players, seed: 'test', options, moves }, moves.length);

/** A city in the far corner, with some objects moved: `{ 4: [x, y] }` moves the airport. */
export const cityWith = (moved = {}) => [0, 1, 2, 3, 4, 5, 6].map((index) => moved[index] ?? [4 + 16 * index, 116]);

/**
 * A view as someone would write it. Each seat's highway is a list of posts `x,y,height`, each built from the one before
 * it. A `j` after the height makes a junction, `*n` puts n cars on the road, and `<n` builds from the seat's nth post.
 */
export function table(highways, { mode = 'basic', city, ...rest } = {}) {
  const posts = [];
  const roads = [];
  for (const [owner, highway] of highways.entries()) {
    const first = posts.length;
    for (const word of highway.split(' ')) {
      const [, x, y, height, junction, cars, from] = /^(\d+),(\d+),(\d+)(j)?(?:\*(\d+))?(?:<(\d+))?$/.exec(word);
      const to = posts.push({ owner, x: +x, y: +y, height: +height, ...(junction && { kind: 'junction' }) }) - 1;
      if (to > first) roads.push({ from: from ? first + +from : to - 1, to, ...(cars && { cars: +cars }) });
    }
  }
  const options = { mode, city: city ? 'random' : 'none' };
  const objects = city?.map(([x, y]) => ({ x, y }));
  return {
    format: 1,
    game: 'highway',
    players: highways.length,
    options,
    seat: 0,
    turn: 0,
    city: objects,
    posts,
    roads,
    ...rest,
  };
}

/** The view with its derived fields. */
export const whole = (view) => core.preview(view, []).view;

export const effectsOf = (view, moves) => core.preview(view, moves).effects.map(({ text }) => text);

/** A position in which the seats have built at random, but close to the middle and with few cars. */
export function crowdedView(seed, players, options, turns) {
  const random = seededRandom(seed);
  const match = core.match(core.newGame({ game: 'highway', players, seed, options }));
  const cost = (move) => {
    const [x, y, height = 9] = move.split(/[ ,]/).slice(3).map(Number);
    return move.startsWith('car') ? 0 : Math.hypot(x - 60, y - 60) + 4 * height;
  };
  let view = match.view(null);
  for (let turn = 0; turn < turns; turn++) {
    const moves = match.legalMoves();
    match.play(Array.from({ length: 12 }, () => random.pick(moves)).toSorted((a, b) => cost(a) - cost(b))[0]);
    if (match.status().turn === null) break;
    if (match.view(null).phase === 'build') view = match.view(null);
  }
  return view;
}

/** The building moves that `choices` offers, each as `<move>: <cars> <points>`. */
export function offered(view, build = core) {
  const lines = build.choices(view).pillars.flatMap(({ x, y, endings, grid, verdicts }) =>
    grid.cells.flatMap((cell, index) =>
      endings.flatMap(({ kind, height }, ending) => {
        const reward = verdicts[cell][ending];
        if (!reward) return [];
        const point = `${grid.left + (index % grid.size)},${grid.top + Math.floor(index / grid.size)}`;
        return `${kind} ${x},${y} ${point}${height ? ` ${height}` : ''}: ${reward.cars} ${reward.points}`;
      }),
    ),
  );
  return lines.toSorted();
}
