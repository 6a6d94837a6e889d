import type { Engine } from '../../src/methods.js';
import type { Puzzle } from '../../src/puzzles/puzzle.js';
import type { Judge } from '../../src/referee/exercise.js';
import { inEnglish } from '../../src/text/english.js';
import type { Figures, GameRecord, Hint, Statement, View } from '../../src/types.js';
import { PUZZLE_MESSAGES } from './messages.js';

/** What one puzzle asks, and how its answers are judged. It serves one attempt, from the start to the end. */
export interface Task {
  /** The goal in a few words, and in a sentence. */
  title: Statement;
  goal: Statement;
  judge: Judge;
  /** For the solver's next choice, the gentlest first. */
  hints(view: View, record: GameRecord): Promise<Statement[]>;
  /** A right choice to make next. */
  answer(view: View, record: GameRecord): Promise<string[]>;
}

/** The moves that a hint stands for. */
export type MovesOf = (hint: Hint, view: View) => string[];

/** The `setOwnTask` of `boards/<game>/puzzles/task.ts`: the task for a puzzle that the game judges in its own way. */
export type SetOwnTask<V extends View = View> = (engine: Engine, puzzle: Puzzle, view: V) => Promise<Task> | undefined;

export const phrase = (name: string, figures: Figures = {}): Statement =>
  inEnglish({ code: `puzzle.${name}`, figures }, PUZZLE_MESSAGES);

/** What can be told of a hint without its move: its idea, and then each reason. */
export const hintsFrom = ({ idea, reasons }: Hint): Statement[] => [
  idea,
  ...reasons.map(({ code, figures }) => phrase('hint.move', { ...figures, reason: code })),
];
