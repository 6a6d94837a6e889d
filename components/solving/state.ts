import type { Puzzle } from '../../src/puzzles/puzzle.js';
import type { Exercise } from '../../src/referee/exercise.js';
import type { Snapshot } from '../../src/referee/source.js';
import type { Statement, View } from '../../src/types.js';
import type { Tool } from '../session/activity.js';
import type { Session } from '../session/session.js';
import type { Translate } from '../text/language.js';
import type { Progress } from './progress.js';
import type { Task } from './task.js';

/** Where a puzzle stands among others, and what comes after it. */
export interface Setting {
  /** Such as "Daily puzzle". */
  name(t: Translate): string;
  progress: Progress;
  showsStreak: boolean;
  /** Of a daily puzzle. */
  date?: string;
  /** Of a person's own mistake: the move that they played. */
  mistake?: string;
  tools: Tool[];
  /** The main button once the puzzle is over. `label` is a message's code. */
  onward: { label: string; run(): unknown };
  share?(): unknown;
}

/** A right choice of the solver's, with what speaks for it. */
export interface Step {
  moves: string[];
  view: View;
  reasons: Statement[];
}

/** What the panel draws, and what its buttons do. */
export interface SolvingState {
  readonly session: Session;
  readonly puzzle: Puzzle;
  readonly setting: Setting;
  readonly source: Exercise;
  readonly task: Task;
  readonly start: Snapshot;
  /** For the choice that is due, once one has been asked for. */
  readonly hints: readonly Statement[];
  readonly hintsShown: number;
  readonly steps: readonly Step[];
  readonly misses: number;
  readonly isGivenUp: boolean;
  /** Whether the last move has been played. */
  readonly isDone: boolean;
  hint(): Promise<void>;
  showSolution(): Promise<void>;
}
