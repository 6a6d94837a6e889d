import type { Position } from '../../src/binding/position.js';
import type { Build } from '../../src/core/core.js';
import type { Puzzle } from '../../src/puzzles/puzzle.js';
import { Replays } from '../../src/queries/replays.js';
import type { GameRecord, NewGame } from '../../src/types.js';

export type Draft = Required<Omit<Puzzle, 'id'>>;

/** How one kind of puzzle is found, and shown to be sound. */
export interface Finder {
  /** The puzzles that a finished game seems to hold, the most promising first. */
  drafts(build: Build, game: GameRecord): Draft[];
  /** Proves the puzzle, or confirms it by a long search. `lead` is the least by which each move must beat any other. */
  isSound(build: Build, puzzle: Draft, lead: number): boolean;
}

/** Where a game's puzzles come from: the default export of `games/<game>/source.ts`. */
export interface PuzzleSource {
  finder: Finder;
  /** Games take these set-ups in turn. */
  setups: Pick<NewGame, 'players' | 'options'>[];
  /** The bots' level. Low levels err more, and errors make puzzles. */
  level: number;
  /** A game is given up after this many moves, so that records stay short. */
  mostMoves: number;
}

export const positionOf = ({ binding }: Build, record: GameRecord): Position =>
  new Replays(binding).replay(record).position;
