// What the engine asks of a game's TypeScript half, beyond what a position needs.

import type { Binding } from '../binding/binding.js';
import type { Position } from '../binding/position.js';
import type { Rules } from '../binding/rules.js';
import type { Skill } from '../levels.js';
import type { SearchKind, Split } from '../search/split.js';
import type { Fact } from '../text/format.js';
import type { Statement } from '../types.js';
import type { HabitOf } from './habits.js';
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
  /** How a search is shared out among parts, if it is. A short one is whole, unless its answer needs the parts. */
  split?(position: Position, search: SearchKind): Split | undefined;
  /** The share of a search's iterations that the position's choice repays. Default: 1. */
  workShare?(position: Position): number;

  /** The move as seats other than its maker see it, given the position before it. Default: as it is. */
  maskMove?(move: string, position: Position): string;
  /** Of a whole position whose game is over. It tells nothing that a spectator does not see. */
  ending(position: Position): EndingFacts;
  /** The legal moves as data for a board. The game may be over. */
  choices(position: Position): unknown;
  commentary: Commentary;
  /**
   * Whether a seat's two moves in a row are one decision: picked together (`choice`), or picked apart and judged
   * together (`turn`). Default: never.
   */
  bondBetween?(last: number, next: number): 'choice' | 'turn' | undefined;
  /** Whether two legal moves do the same from nearly the same point, so that a small gap between their values is noise. */
  areNeighbours?(position: Position, one: number, other: number): boolean;
  habitOf?: HabitOf;
  /** The habit that has put a seat out of the game, where the rules leave no doubt of it. */
  downfallOf?(position: Position, seat: number): Statement | undefined;

  /** The methods named in `info.tools`. */
  createTools(context: ToolContext): object;
}
