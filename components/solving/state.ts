import type { Statement, View } from '../../src/types.js';
import type { Screen } from '../navigation/screen.js';
import type { Tool } from '../session/activity.js';
import type { Translator } from '../text/language.js';
import type { Progress } from './progress.js';

/** Where a puzzle stands among others, and what comes after it. */
export interface Setting {
  /** What opens it again, but for the solver's choices. */
  screen(isSolved: boolean): Omit<Screen, 'game'>;
  /** Such as "Daily puzzle". */
  name(t: Translator): string;
  progress: Progress;
  showsStreak: boolean;
  /** Of a daily puzzle: its date, and the key of its result. */
  daily?: { date: string; key: string };
  /** Of a person's own mistake: the turn that they played. */
  mistake?: string[];
  tools(): Tool[];
  /** The main button once the puzzle is over. `label` is a message's code. */
  onward(): { label: string; run(): unknown };
  share?(): unknown;
}

/** A right choice of the solver's, with what speaks for it. */
export interface Step {
  moves: string[];
  view: View;
  reasons: Statement[];
}
