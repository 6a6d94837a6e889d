import type { GameRecord } from '../types.js';

export const PUZZLE_FORMAT = 1;
export const LEVELS: readonly number[] = [1, 2, 3];

/** `win` is a forced win, `journey` the best journey, and `best` the moves that keep most chance of winning. */
export const GOALS = ['best', 'win', 'journey'] as const;
export type Goal = (typeof GOALS)[number];

export interface Puzzle {
  id: string;
  /** Leads to the position. The seat to move there is the solver. */
  record: GameRecord;
  /** The solver's moves with the replies between them. If there are none, the engine's choice is the answer. */
  solution: string[];
  themes: string[];
  /** 1 to 3. */
  level?: number;
  /** Default: `journey` where one is to be made, `win` if the solution wins, and otherwise `best`. */
  goal?: Goal;
}

/** What `dist/puzzles/<game>.json` holds. */
export interface PuzzleFile {
  format: typeof PUZZLE_FORMAT;
  puzzles: Puzzle[];
}
