// The public vocabulary that all games share.

export type OptionValue = string | number | boolean;
export type Options = Record<string, OptionValue>;

/** What a record says of itself. It never affects play. */
export interface RecordMeta {
  title?: string;
  /** One name a seat. */
  names?: string[];
  /** Who played each seat, as in the element's `seats`. */
  seats?: string[];
  /** The seats whose level in `seats` was chosen by `bot:auto`. */
  autoSeats?: number[];
  /** Where players have changed seats since a page's first game: for each seat, the one in which its player began. */
  seatOrder?: number[];
  hintsUsed?: number;
  takebacksUsed?: number;
  /** Plain text, keyed by the number of moves played. */
  notes?: Record<string, string>;
  /** The moves to draw as arrows, keyed by the number of moves played. */
  marks?: Record<string, string[]>;
  variations?: Variation[];
  /** When the game was played, in ISO 8601. */
  date?: string;
  forfeit?: Forfeit;
  /** Whether it was played to its end on a server, so that nobody waits for its `remote` seats. */
  online?: boolean;
  [key: string]: unknown;
}

/** A result that the moves do not give, since players resigned or ran out of time. */
export interface Forfeit {
  /** How many moves had been played. */
  at: number;
  cause: 'resigned' | 'timed-out';
  /** Those who lost for that cause. */
  seats: number[];
  winners: number[];
}

/** Another line than the one played. */
export interface Variation extends Pick<RecordMeta, 'notes' | 'marks' | 'variations'> {
  /** It leaves its parent after this many moves. */
  at: number;
  moves: string[];
}

/** A whole game. It fixes every shuffle, so it reveals every secret. */
export interface GameRecord {
  /** 2 with `start`, and otherwise 1. */
  format: 1 | 2;
  game: string;
  players: number;
  seed: string;
  options: Options;
  /** The position at which the game begins. The seed deals what it hides. */
  start?: View;
  moves: string[];
  meta?: RecordMeta;
  [key: string]: unknown;
}

export interface NewGame {
  game: string;
  /** The position at which to begin. */
  start?: View;
  /** Default: the fewest that the game allows. */
  players?: number;
  /** Text of 1 to 128 characters, or a number. Default: a random one, which the record keeps. */
  seed?: string | number;
  options?: Options;
  meta?: RecordMeta;
}

/** A game that begins at a position, which also gives its game, its players and its options. */
export interface NewGameAt extends Partial<NewGame> {
  start: View;
}

export interface Status {
  /** The seat to move, or null when the game is over. */
  turn: number | null;
  scores: number[];
  /** The winning seats in rising order; empty until the end. */
  winners: number[];
}

/** Why a game ended, and why its winners won. */
export interface Ending extends Statement {
  /** For each seat, how its score is made up. */
  scores: Statement[];
}

export interface GameStatus extends Status {
  /** Absent until the game is over. */
  ending?: Ending;
}

/** What every view holds. Each game adds its pieces. */
export interface View extends Status {
  format: 1;
  game: string;
  players: number;
  /** Every option, with defaults filled in. */
  options: Options;
  /** Whose knowledge this is; null for a spectator. */
  seat: number | null;
}

export type Figure = string | number | boolean | null | Figure[];
export type Figures = Record<string, Figure>;

/** Something that the engine computed: a reason for a hint, an effect of a move or a broken rule. */
export interface Statement {
  code: string;
  figures: Figures;
  /** In English. Translate from the code and the figures. */
  text: string;
}

/** A statement that speaks for a move or against it. */
export interface Reason extends Statement {
  tone: 'for' | 'against';
}

export interface Hint {
  move: string;
  /** The seat's chance of winning, from 0 to 1. */
  value: number;
  /** The mover's turns to a win, this one included. It is there only if that is proved against every reply. */
  winsIn?: number;
  /** The moves expected to follow. */
  line: string[];
  /** One to three. First the stakes, if the line ends the game; then what a mistake loses, or what another move gains. */
  reasons: Reason[];
  /** What to look for, without the move. */
  idea: Statement;
}

/** What the next rival would do if the mover did nothing. */
export interface Threat {
  seat: number;
  /** The rival's view, with the rival to move. Any secrets in it are guesses. */
  view: View;
  /** The rival's turn. */
  moves: string[];
  statement: Statement;
  /** The guesses that it rests on. */
  supposed: Statement[];
}

export interface Analysis {
  /** Best first. */
  hints: Hint[];
  iterations: number;
}

export interface AnalysisProgress extends Analysis {
  /** The share of its iterations that the search has done, from 0 to 1. */
  done: number;
}

/** How long to search. Give `timeMs`, or `iterations` for an answer that is the same on every machine. */
export interface Effort {
  /** For the whole call. */
  timeMs?: number;
  iterations?: number;
  /** In place of `iterations`: that many times the usual number. */
  work?: number;
  /** Seeds the search's own generator. */
  seed?: string | number;
  signal?: AbortSignal;
}

export interface AnalyseOptions extends Effort {
  /** How many really different moves to give, up to five. Default: 3. */
  lines?: number;
  /** Give hints for just these moves. A list is a whole turn, such as a journey, or a road and its cars. */
  moves?: (string | string[])[];
  /** Called with the best hints so far. */
  onProgress?: (analysis: AnalysisProgress) => void;
}

export interface ChooseOptions extends Effort {
  /** 1 to 5, in tenths. A level is a fixed amount of work, unless `timeMs` or `iterations` is given. Default: 3, or 5 with either. */
  level?: number;
}

export type Verdict = 'forced' | 'best' | 'good' | 'inaccuracy' | 'mistake' | 'blunder';

export interface WeighOptions extends Effort {
  /** A move, or the moves of a whole turn. */
  turn: string | string[];
}

/** The verdict on one turn. */
export interface Weighing {
  /** If only its beginning was given, it goes on as well as the search can make it. */
  turn: string[];
  /** Its `move` is the turn's first, and its `line` begins with the rest. */
  played: Hint;
  /** The moves of the first hint's turn. */
  bestTurn: string[];
  best: Hint;
  /** How much more chance `best` has. */
  loss: number;
  verdict: Verdict;
  /** Whether the turn is one of the five hints. */
  isHinted: boolean;
  /** The kind of error, where a player could see one. */
  habit?: Statement;
}

/** The first move of a turn has the verdict on all of it, and with that `turn`, `bestTurn` and `isHinted`. */
export interface ReviewedMove extends Partial<Pick<Weighing, 'turn' | 'bestTurn' | 'isHinted' | 'habit'>> {
  /** The move's place in the record, from 0. */
  index: number;
  seat: number;
  move: string;
  /** The mover's chance of winning after this move, on what the mover could know. */
  value: number;
  /** The best move found. */
  best: string;
  /** How much more chance `best` had. */
  loss: number;
  verdict: Verdict;
  /** What speaks for `best`. */
  reasons: Reason[];
  /** The moves expected to follow `best`. */
  line: string[];
  /** The idea of `best`, without the move. */
  idea: Statement;
  /** The move that was played, with its own line and reasons. */
  played: Hint;
  /** Of a turn's later move, which loses nothing more: the index of its first. */
  partOf?: number;
  /** On the last turn of a seat that a habit put out of the game: that habit. */
  downfall?: Statement;
}

export interface ReviewProgress {
  done: number;
  total: number;
  /** The move just judged. */
  move: ReviewedMove;
}

/** `timeMs` is for the whole review, and `iterations` for each turn's hints. */
export interface ReviewOptions extends Effort {
  /** An earlier review of this game, with the same effort. Its turns are not searched again, as far as the record has them. */
  known?: readonly ReviewedMove[];
  onProgress?: (progress: ReviewProgress) => void;
}

/** What some moves would do. If one is illegal, `view` and `effects` stop before it. */
export interface Preview<V extends View = View> {
  legal: boolean;
  view: V;
  effects: Statement[];
  /** The rule that the move at `index` breaks, with the piece in the way among its figures. */
  broken?: Statement & { index: number };
}

/** A move of a record, as one seat saw it. */
export interface LogEntry {
  index: number;
  seat: number;
  move: string;
  effects: Statement[];
}

export interface BotContext {
  legalMoves: string[];
  /** Follows from the view alone, so that a seeded game repeats. */
  seed: string;
  signal: AbortSignal;
}

/** A player of one's own, for the arena and the element. */
export type Bot<V extends View = View> = (view: V, context: BotContext) => string | Promise<string>;
