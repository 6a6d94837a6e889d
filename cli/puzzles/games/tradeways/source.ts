import type { TradewaysView } from '../../../../src/games/tradeways/types.js';
import type { View } from '../../../../src/types.js';
import type { PuzzleSource } from '../../finder.js';
import { tactics } from '../../tactics.js';

/** A phone shows the rows around the pawn to move, and the paths that set the prices must be among them. */
function isPawnNear(view: View): boolean {
  const row = (view as TradewaysView).pawns[view.turn as number]?.row ?? 0;
  return row >= -3 && row <= 7;
}

const source: PuzzleSource = {
  finder: tactics(isPawnNear),
  setups: [{}, { options: { target: 16 } }],
  level: 2,
  mostMoves: 50,
};

export default source;
