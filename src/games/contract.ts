// What the engine asks of a game's TypeScript half: words and shapes. Every rule is in `assembly/games/`.

import type { Binding, Reader } from '../core/binding.js';
import type { Field } from '../core/field.js';
import type { Position } from '../core/position.js';
import type { Fact, Messages } from '../text/format.js';
import type { Options, View } from '../types.js';

/** An option. The core gets a number as it is, and anything else as its place in `values`. */
export type OptionSpec =
  | { name: string; min: number; max: number; default: number }
  | {
      name: string;
      values: readonly string[] | readonly [false, true];
      /** A function sees the options listed before this one. */
      default: string | boolean | ((earlier: Options) => string | boolean);
    };

/** The little that pages need to know of a game without loading the rest. */
export interface GameInfo {
  id: string;
  minPlayers: number;
  maxPlayers: number;
  options: readonly OptionSpec[];
  /** The recommended set-ups. The codes `<game>.preset.<name>` and `<game>.preset.<name>.about` label each. */
  presets: readonly { name: string; options: Options }[];
  /** Whether seats know things that other seats do not. */
  secrets: boolean;
  /** The names of the methods that the game adds to the engine. */
  tools: readonly string[];
}

/** The fixed facts of one game, checked, with every option filled in. */
export interface Setup {
  players: number;
  options: Options;
}

/** A fact as the core emits it. */
export interface RawFact {
  code: number;
  figures: number[];
}

/** What a game's own methods may use. */
export interface ToolContext {
  binding: Binding;
  /** Checks a view of this game and loads it. */
  open(view: unknown): Position;
  /** Throws an `illegal-move` error if the move is not legal there; otherwise gives its integer. */
  legalMove(position: Position, move: unknown): number;
}

export interface Game {
  info: GameInfo;
  /** The game's place in `assembly/games/index.ts`. */
  coreIndex: number;
  /** English for every code that this game's facts use. */
  messages: Messages;
  /** The iterations of levels 1 to 5. */
  levels: readonly [number, number, number, number, number];

  /**
   * The integer for a move, or the reason why the text is no move. The text is in lower case, with single spaces,
   * none beside a comma, and plain hyphens. Any integer returned must be safe for the core's `check`.
   */
  parseMove(text: string, setup: Setup): number | Fact;
  /** The canonical spelling. */
  formatMove(move: number, setup: Setup): string;
  /** The move as seats other than its maker see it, given the position before it. Default: as it is. */
  maskMove?(move: string, position: Position): string;

  /** The game's own fields of a view, from what the core's `writeView` wrote. */
  readView(output: Reader, setup: Setup, seat: number | null): object;
  /** Checks the game's own fields, `turn` and `scores` too, and gives the words for the core's `readView`. */
  encodeView(view: Field, setup: Setup, seat: View['seat']): number[];

  /** Names a broken rule, an effect or a reason. The arena counts the effect `<game>.stalled` as an idle ending. */
  readFact(fact: RawFact, setup: Setup): Fact;
  /** The legal moves as data for a board. The game may be over. */
  choices(position: Position): unknown;
  /**
   * What speaks for and against a legal move, weightiest first; at least one. The position comes from a view, and
   * `line` is what the search expects to follow.
   */
  reasons(position: Position, move: number, line: readonly number[]): Fact[];

  /** The methods named in `info.tools`. */
  createTools(context: ToolContext): object;
}
