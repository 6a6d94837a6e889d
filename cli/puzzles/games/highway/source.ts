import type { PuzzleSource } from '../../finder.js';
import { tactics } from '../../tactics.js';

/** The closest games, which hold most puzzles. */
const MISSIONS = { options: { mode: 'missions' } };
const MOST_CARS = { options: { finish: 'cars' } };

const source: PuzzleSource = {
  finder: tactics(),
  setups: [MISSIONS, MOST_CARS, MISSIONS, MISSIONS, MOST_CARS, MISSIONS, {}],
  level: 1,
  mostMoves: 60,
};

export default source;
