import type { PuzzleSource } from '../../finder.js';
import { journeys } from './journeys.js';

const source: PuzzleSource = {
  finder: journeys,
  setups: [{ players: 3 }, { players: 2 }, { players: 4 }],
  level: 1,
  mostMoves: 200,
};

export default source;
