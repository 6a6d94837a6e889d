// A person's own mistake as a puzzle. It has no fixed solution: the hints and the review's judge answer for it.

import type { Engine } from '../../src/methods.js';
import type { GameRecord, Hint, View } from '../../src/types.js';
import { judgeTurn } from '../review/second-try.js';
import { hintsFrom, phrase, type MovesOf, type Task } from './task.js';

export function mistakeTask(engine: Engine, record: GameRecord, seat: number, movesOf: MovesOf): Task {
  const bestHint = async (view: View): Promise<Hint> => (await engine.analyse(view, { lines: 2 })).hints[0];
  return {
    title: phrase('title.best'),
    goal: phrase('goal.best', { seat }),
    judge: judgeTurn(engine, record),
    hints: async (view) => hintsFrom(await bestHint(view)).slice(0, 2),
    answer: async (view) => movesOf(await bestHint(view), view),
  };
}
