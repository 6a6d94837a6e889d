import type { ChoicesOf, GameTools } from '../build/games/types.js';
import type {
  AnalyseOptions,
  Analysis,
  ChooseOptions,
  Effort,
  GameRecord,
  GameStatus,
  LogEntry,
  NewGame,
  NewGameAt,
  Preview,
  ReviewedMove,
  ReviewOptions,
  Threat,
  View,
  Weighing,
  WeighOptions,
} from './types.js';

/** The type that the caller names, or else the one that follows from the view's. */
type Choices<C, V extends View> = [C] extends [never] ? ChoicesOf<V> : C;

/** The methods that answer at once. A record goes in and a value comes out: no game is kept. */
export interface Queries {
  newGame(setup: NewGame | NewGameAt): GameRecord;
  /** A new record with one more move. */
  play(record: GameRecord, move: string): GameRecord;
  status(record: GameRecord): GameStatus;
  /** All that the seat knows, and no more. Pass null for a spectator. */
  view<V extends View = View>(record: GameRecord, seat: number | null): V;
  /** Takes a record, or the view of the seat to move. */
  legalMoves(source: GameRecord | View): string[];
  /** The moves as that seat saw them, such as `discard ?`. */
  history(record: GameRecord, seat: number | null): string[];
  /** The history from move `from` on, with who made each move and what it did. */
  log(record: GameRecord, seat: number | null, from?: number): LogEntry[];
  /** The legal moves as data for a board. */
  choices<C = never, V extends View = View>(view: V): Choices<C, V>;
  /** What the moves would do. It reveals no draw. */
  preview<V extends View = View>(view: V, moves: string | string[]): Preview<V>;
}

/** The methods that search. */
export interface Searches {
  analyse(view: View, options?: AnalyseOptions): Analysis;
  chooseMove(view: View, options?: ChooseOptions): string;
  /** What the next rival would do if the mover did nothing; null where no rival would act. */
  threat(view: View, options?: Effort): Threat | null;
  /** Judges one turn by the hints that `analyse` gives for the same effort. */
  weigh(view: View, options: WeighOptions): Weighing;
  review(record: GameRecord, options?: ReviewOptions): ReviewedMove[];
}

export const SEARCHES: (keyof Searches)[] = ['analyse', 'chooseMove', 'threat', 'weigh', 'review'];

/** A game that changes in place, for simulations. */
export interface Match {
  legalMoves(): string[];
  play(move: string): void;
  status(): GameStatus;
  view<V extends View = View>(seat: number | null): V;
  clone(): Match;
  dispose(): void;
}

/** The synchronous API of `crossways/core`. */
export interface Core extends Queries, Searches, GameTools {
  match(record: GameRecord): Match;
  /** A whole game that agrees with the view, with what its seat cannot see dealt at random. */
  sample(view: View, seed?: string | number): Match;
}

type Promised<Methods> = {
  [Name in keyof Methods]: Methods[Name] extends (...args: infer Args) => infer Result
    ? (...args: Args) => Promise<Result>
    : never;
};

/** The asynchronous API of `crossways`. */
export interface Engine extends Promised<Omit<Queries, 'view' | 'choices' | 'preview'> & Searches & GameTools> {
  /** Where the core runs. */
  readonly mode: 'worker' | 'inline';
  /** All that the seat knows, and no more. Pass null for a spectator. */
  view<V extends View = View>(record: GameRecord, seat: number | null): Promise<V>;
  /** The legal moves as data for a board. */
  choices<C = never, V extends View = View>(view: V): Promise<Choices<C, V>>;
  /** What the moves would do. It reveals no draw. */
  preview<V extends View = View>(view: V, moves: string | string[]): Promise<Preview<V>>;
  /** Stops the worker. Pending and later calls fail with `disposed`. */
  dispose(): void;
}

export interface EngineOptions {
  /** False runs the core on this thread, in slices. */
  worker?: boolean;
  /** The address of `crossways.worker.js`, for pages whose policy forbids `blob:` workers. */
  workerUrl?: string | URL;
  /** The most workers that an analysis or a review may use. Their answers do not depend on this. Default: by the device's cores. */
  workers?: number;
}
