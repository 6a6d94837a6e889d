// What the engine asks of a game's TypeScript half, beyond what a position needs.

import type { Binding } from '../binding/binding.js';
import type { Position } from '../binding/position.js';
import type { Rules } from '../binding/rules.js';
import type { Skill } from '../levels.js';
import type { Fact } from '../text/format.js';
import type { Commentary } from './lines.js';

export type { RawFact } from '../binding/binding.js';
export type { GameInfo, OptionSpec, Setup } from '../binding/rules.js';

/** What a game's own methods may use. */
export interface ToolContext {
  binding: Binding;
  /** Checks a view of this game and loads it. */
  open(view: unknown): Position;
  /** Throws an `illegal-move` error if the move is not legal there; otherwise gives its integer. */
  legalMove(position: Position, move: unknown): number;
}

/** Why a game ended and why its winners won, and how each seat's score is made up. */
export interface EndingFacts extends Fact {
  scores: Fact[];
}

export interface Game extends Rules {
  /** The bots' levels at even steps from 1 to 5. An analysis does as many iterations as the last. */
  ladder: readonly Skill[];

  /** The move as seats other than its maker see it, given the position before it. Default: as it is. */
  maskMove?(move: string, position: Position): string;
  /** Of a whole position whose game is over. It tells nothing that a spectator does not see. */
  ending(position: Position): EndingFacts;
  /** The legal moves as data for a board. The game may be over. */
  choices(position: Position): unknown;
  commentary: Commentary;

  /** The methods named in `info.tools`. */
  createTools(context: ToolContext): object;
}
