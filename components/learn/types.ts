// Lessons as plain JSON. A text is a message's code, or the words themselves.

import type { GameRecord, Options, View } from '../../src/types.js';

/** What a choice must achieve. All of the fields that are given must hold. */
export interface LessonTest {
  /** One of the chosen moves is one of these. A final `*` stands for any ending, as in `exit *`. */
  moves?: string[];
  /** Each of these is among the choice's effects: a `code`, and any of its figures. */
  effects?: ({ code: string } & Record<string, unknown>)[];
  /** Part of the learner's view after the choice. A number may be given as `{ min, max }`. */
  after?: Record<string, unknown>;
  /** The choice ends the game, and the learner alone wins. */
  wins?: boolean;
  not?: LessonTest;
}

export interface LessonMistake {
  /** Default: any wrong choice. */
  if?: LessonTest;
  /** Why it is wrong. A code's template gets the figures of the first of `if.effects`. */
  say: string;
}

/** One choice that the learner makes: a move, or several that the board plays as one. */
export interface LessonTask {
  /** The rule that is being taught. */
  text?: string;
  /** What to do, in a sentence. */
  goal: string;
  /** One right answer. */
  solution: string[];
  /** Whether the solution is drawn from the start. */
  arrows?: boolean;
  /** What else counts as right. */
  right?: LessonTest;
  /** The first that fits explains a wrong choice. */
  wrong?: LessonMistake[];
  /** The other seats' moves after a right one. */
  replies?: string[];
}

export interface Lesson {
  /** Names it in `crossways-solved` and in the saved progress. */
  id: string;
  title: string;
  /** A record, or a view, which may be written by hand. The learner plays the seat to move. */
  position: GameRecord | View;
  /** Each goes on from where the one before ended. */
  tasks: LessonTask[];
  /** Said once it is solved. */
  done?: string;
}

export interface Course {
  format?: 1;
  lessons: Lesson[];
  /** The options of the game against level 1 that ends the course. Default: the game's own. */
  options?: Options;
}
