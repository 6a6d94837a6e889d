// Views written by hand, and views from random games.

import { seededRandom } from '../../../bench/random.js';
import { loadBuild } from '../../../src/core/load.js';

export const { core, binding } = await loadBuild();

export const GOODS = ['spice', 'silk', 'tea', 'gems'];
export const STRAIGHT = [0, 1, 2, 3];

export const full = (bottom, exits = STRAIGHT) => ({ bottom, exits, cubes: [...GOODS] });
export const bare = (bottom, exits = STRAIGHT) => ({ bottom, exits, cubes: [null, null, null, null] });
export const at = (name) => ({ column: name.charCodeAt(0) - 97, row: Number(name.slice(1)) });

/** Red to move on three columns of straight paths, so that spice sells at 1 on `d0` and gems at 4 on `d3`. */
export function table({ options, ...fields } = {}) {
  const players = fields.pawns?.length ?? 2;
  return {
    format: 1,
    game: 'tradeways',
    players,
    options: { columns: 3, ...options },
    seat: 0,
    turn: 0,
    scores: Array(players).fill(0),
    columns: [[full(0)], [full(0)], [full(0)]],
    pawns: [null, null],
    goods: Array.from({ length: players }, () => ({})),
    faceUp: { exits: STRAIGHT, cubes: [...GOODS] },
    ...fields,
  };
}

/** The mover's view at every `stride`th move of random games with random seats and options. */
export function randomViews(seed, games, stride, options = {}) {
  const random = seededRandom(seed);
  const views = [];
  for (let game = 0; game < games; game++) {
    const mixed = {
      columns: 3 + (game % 4),
      target: random.pick([8, 16, 32]),
      push: random.pick(['all', 'touching']),
      travel: random.pick(['forward', 'both']),
    };
    const setup = { game: 'tradeways', players: 2 + (game % 3), seed: `${seed}-${game}` };
    const match = core.match(core.newGame({ ...setup, options: { ...mixed, ...options } }));
    for (let played = 0; match.status().turn !== null; played++) {
      if (played % stride === game % stride) views.push(match.view(match.status().turn));
      match.play(random.pick(match.legalMoves()));
    }
  }
  return views;
}

export function thrownBy(call) {
  try {
    call();
  } catch (error) {
    return error;
  }
  throw new Error('Nothing was thrown.');
}
