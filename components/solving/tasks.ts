import type { Engine } from '../../src/methods.js';
import type { Puzzle } from '../../src/puzzles/puzzle.js';
import { failure } from '../../src/text/english.js';
import { loadChunk } from '../loading/chunk.js';
import { lineTask, type LineOptions } from './line-task.js';
import type { SetOwnTask, Task } from './task.js';

const OWN_TASKS = import.meta.glob<SetOwnTask>('../boards/*/puzzles/task.ts', { import: 'setOwnTask' });

/** It rejects if the record or the solution does not replay. */
export async function setTask(engine: Engine, puzzle: Puzzle, options: LineOptions): Promise<Task> {
  const { turn } = await engine.status(puzzle.record);
  if (turn === null) throw failure('bad-record', 'puzzle.error.over');
  const view = await engine.view(puzzle.record, turn);
  const load = OWN_TASKS[`../boards/${view.game}/puzzles/task.ts`];
  const own = load && (await loadChunk(load))(engine, puzzle, view);
  return own ?? lineTask(engine, puzzle, view, options);
}
