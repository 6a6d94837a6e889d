// What the shell asks of a game's board.

import type { TemplateResult } from 'lit';
import type { Engine } from '../../src/methods.js';
import type { Messages } from '../../src/text/format.js';
import type { Hint, LogEntry, Options, Statement, View } from '../../src/types.js';
import type { Translate } from '../text/language.js';

export type { Translate };

/** One page of the illustrated rules. */
export interface RulesPage {
  title: string;
  text: string;
  /** An `<svg>` that is styled by its attributes and the theme's tokens alone. */
  picture: TemplateResult;
}

/** The detail of `crossways-choose` and `crossways-select`: moves to play in order, all by the seat to move. */
export interface ChooseDetail {
  moves: string[];
}

/** A move drawn for the reader: an author's arrow, or in a review the move that was played and the better one. */
export interface Mark {
  move: string;
  kind: 'arrow' | 'played' | 'better';
}

/** How much there is room to say. `terse` is a word or two, and need not be a sentence. */
export type Wording = 'full' | 'brief' | 'terse';

/** What a still picture shows. Its marks are legal moves of the seat to move, or follow on from the mark before. */
export interface DiagramRequest<V extends View = View> {
  view: V;
  marks: readonly Mark[];
  t: Translate;
  engine: Engine;
}

/**
 * Draws one `<svg>` whose `viewBox` is fitted to what matters. It is styled by its attributes and the theme's tokens
 * alone, and refers to nothing outside itself, so that it prints and can be saved as an image.
 */
export type DrawDiagram<V extends View = View> = (request: DiagramRequest<V>) => Promise<TemplateResult>;

export interface BoardKit<V extends View = View> {
  game: string;
  /** The tag of the game's `BoardElement`. */
  tag: string;
  /**
   * English for the board and for the game's facts. It includes `<game>.title`, `<game>.tagline`,
   * `<game>.option.<name>` for each option, and `<game>.option.<name>.<value>` for each value that is a word.
   */
  messages: Messages;
  loadRules(): Promise<(t: Translate, options: Options) => RulesPage[]>;
  loadDiagram(): Promise<DrawDiagram<V>>;
  /** Defines the game's `EditorElement`, and gives its tag. */
  loadEditor(): Promise<string>;
  /** The moves that a hint stands for, where one choice is several moves, such as a journey. Default: its move. */
  movesOf?(hint: Pick<Hint, 'move' | 'line'>, view: V): string[];
  /** The view with its seat's secrets unknown again, but for those that `start`, where its line began, has given. */
  asEntered?(view: V, start: V): V;
  /** A move in a few words, for hints, the move list and announcements. It may be masked, as in `discard ?`. */
  describeMove(t: Translate, move: string, view: V): string;
  /** Several moves that are one choice, in fewer words than each by itself. With no answer, they are listed. */
  describeChoice?(t: Translate, moves: readonly string[]): string | undefined;
  /** What one seat did in these moves, which led to `view`, in words that follow its name. Default: its last move. */
  describeTurn?(t: Translate, moves: readonly LogEntry[], view: V, wording: Wording): string;
  /** The position in sentences, for a screen reader. */
  describePosition(t: Translate, view: V): string[];
  /** What the engine believes of the view's secrets, in sentences. */
  describeGuess?(t: Translate, view: V, engine: Engine): Promise<string[]>;
  /** A move's effects with those that would read alike made one. Default: as they are. */
  joinEffects?(effects: Statement[]): Statement[];
  /** Whether an effect is worth its place in the move list. Default: all are. */
  isNotable?(effect: Statement): boolean;
  /** Milliseconds to rest after showing a move that nobody at this screen made. */
  pauseAfter(move: string, view: V): number;
}

const KITS = new Map<string, BoardKit>();
const listeners = new Set<() => void>();

/** Offers a board to the shell. Each `crossways/elements/<game>` entry does this for its game. */
export function registerBoard<V extends View>(kit: BoardKit<V>): void {
  KITS.set(kit.game, kit as unknown as BoardKit);
  for (const listener of listeners) listener();
}

export const registeredBoards = (): ReadonlyMap<string, BoardKit> => KITS;

/** Calls back whenever a board arrives. The result stops that. */
export function onBoardRegistered(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}
