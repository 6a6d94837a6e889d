// What a position needs of its game's TypeScript half: words and shapes. Every rule is in `assembly/games/`.

import type { Field } from '../field.js';
import type { Fact, Messages } from '../text/format.js';
import type { Options, View } from '../types.js';
import type { RawFact, Reader } from './binding.js';

/**
 * An option. The core gets a number as it is, and anything else as its place in `values`. `default` is for a new game.
 * A record or a view that leaves the option out means `leftOut`, which never changes, and is the same unless given.
 */
export type OptionSpec = {
  name: string;
  /** Whether forms offer it only for a game that has it already. */
  isRetired?: boolean;
} & (
  | { min: number; max: number; default: number; leftOut?: number }
  | {
      values: readonly string[] | readonly [false, true];
      /** A function sees the options listed before this one. */
      default: string | boolean | ((earlier: Options) => string | boolean);
      leftOut?: string | boolean;
    }
);

/** The little that pages need to know of a game without loading the rest. */
export interface GameInfo {
  id: string;
  minPlayers: number;
  maxPlayers: number;
  options: readonly OptionSpec[];
  /** Set-ups to offer beside the default. The codes `<game>.preset.<name>` and `<game>.preset.<name>.about` label each. */
  presets: readonly { name: string; options: Options }[];
  /** Whether seats know things that other seats do not. */
  secrets: boolean;
  /** Whether a person's only legal move plays itself. Default: never. */
  playsItself?(move: string): boolean;
  /** The names of the methods that the game adds to the engine. */
  tools: readonly string[];
}

/** The fixed facts of one game, checked, with every option filled in. */
export interface Setup {
  players: number;
  options: Options;
}

export interface Rules {
  info: GameInfo;
  /** English for every code that this game's facts use. */
  messages: Messages;

  /**
   * The integer for a move, or the reason why the text is no move. The text is in lower case, with single spaces,
   * none beside a comma, and plain hyphens. Any integer returned must be safe for the core's `check`.
   */
  parseMove(text: string, setup: Setup): number | Fact;
  /** The canonical spelling. */
  formatMove(move: number, setup: Setup): string;

  /** The game's own fields of a view, from what the core's `writeView` wrote. */
  readView(output: Reader, setup: Setup, seat: number | null): object;
  /** Checks the game's own fields, `turn` and `scores` too, and gives the words for the core's `readView`. */
  encodeView(view: Field, setup: Setup, seat: View['seat']): number[];

  /** Names a broken rule, an effect or a reason. The arena counts the effect `<game>.stalled` as an idle ending. */
  readFact(fact: RawFact, setup: Setup): Fact;
}
