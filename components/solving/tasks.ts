import type { Engine } from '../../src/methods.js';
import type { Puzzle } from '../../src/puzzles/puzzle.js';
import { failure } from '../../src/text/english.js';
import { isJourneyDue, journeyTask } from './journey-task.js';
import { lineTask, type LineOptions } from './line-task.js';
import { type Task } from './task.js';

/** It rejects if the record or the solution does not replay. */
export async function setTask(engine: Engine, puzzle: Puzzle, options: LineOptions): Promise<Task> {
  const { turn } = await engine.status(puzzle.record);
  if (turn === null) throw failure('bad-record', 'puzzle.error.over');
  const view = await engine.view(puzzle.record, turn);
  if ((puzzle.goal ?? 'journey') === 'journey' && isJourneyDue(view)) return journeyTask(engine, view);
  return lineTask(engine, puzzle, view, options);
}
