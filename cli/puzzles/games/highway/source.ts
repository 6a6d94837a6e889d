import type { PuzzleSource } from '../../finder.js';
import { tactics } from '../../tactics.js';

const source: PuzzleSource = {
  finder: tactics(),
  setups: [{}, { options: { mode: 'missions' } }],
  level: 1,
  mostMoves: 60,
};

export default source;
