import type { Engine } from '../../src/methods.js';
import type { Puzzle } from '../../src/puzzles/puzzle.js';
import { failure } from '../../src/text/english.js';
import type { View } from '../../src/types.js';
import { loadChunk } from '../loading/chunk.js';
import { lineTask } from './line-task.js';
import { mistakeTask } from './mistake-task.js';
import type { MovesOf, SetOwnTask, Task } from './task.js';

const OWN_TASKS = import.meta.glob<SetOwnTask>('../boards/*/puzzles/task.ts', { import: 'setOwnTask' });

interface TaskOptions {
  movesOf: MovesOf;
  /** Whether the puzzle is a person's own mistake. */
  isMistake?: boolean;
}

/** The task for a puzzle that its game judges in its own way. */
export async function ownTask(engine: Engine, puzzle: Puzzle, view: View): Promise<Task | undefined> {
  const load = OWN_TASKS[`../boards/${view.game}/puzzles/task.ts`];
  return load && (await loadChunk(load))(engine, puzzle, view);
}

/** It rejects if the record or the solution does not replay. */
export async function setTask(engine: Engine, puzzle: Puzzle, { movesOf, isMistake }: TaskOptions): Promise<Task> {
  const { turn } = await engine.status(puzzle.record);
  if (turn === null) throw failure('bad-record', 'puzzle.error.over');
  if (isMistake) return mistakeTask(engine, puzzle.record, turn, movesOf);
  const view = await engine.view(puzzle.record, turn);
  return (await ownTask(engine, puzzle, view)) ?? lineTask(engine, puzzle, view, movesOf);
}
