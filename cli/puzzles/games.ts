import type { TradewaysView } from '../../src/games/tradeways/types.js';
import type { NewGame, View } from '../../src/types.js';
import type { Finder } from './finder.js';
import { journeys } from './journeys.js';
import { tactics } from './tactics.js';

export interface Source {
  finder: Finder;
  /** Games take these set-ups in turn. */
  setups: Pick<NewGame, 'players' | 'options'>[];
  /** The bots' level. Low levels err more, and errors make puzzles. */
  level: number;
  /** A game is given up after this many moves, so that records stay short. */
  mostMoves: number;
}

/** A phone shows the rows around the pawn to move, and the paths that set the prices must be among them. */
function isPawnNear(view: View): boolean {
  const row = (view as TradewaysView).pawns[view.turn as number]?.row ?? 0;
  return row >= -3 && row <= 7;
}

/** Highway's closest games, which hold most puzzles. */
const MISSIONS = { options: { mode: 'missions' } };
const MOST_CARS = { options: { finish: 'cars' } };

export const SOURCES: Record<string, Source> = {
  tradeways: {
    finder: tactics(isPawnNear),
    setups: [{ options: { target: 16, push: 'touching' } }, { options: { target: 16 } }, {}],
    level: 2,
    mostMoves: 50,
  },
  highway: {
    finder: tactics(),
    setups: [MISSIONS, MOST_CARS, MISSIONS, MISSIONS, MOST_CARS, MISSIONS, {}],
    level: 1,
    mostMoves: 60,
  },
  elfenland: { finder: journeys, setups: [{ players: 3 }, { players: 2 }, { players: 4 }], level: 1, mostMoves: 200 },
};
