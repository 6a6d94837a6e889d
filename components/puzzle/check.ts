// Checks an author's puzzle by playing it.

import { Field } from '../../src/field.js';
import type { Engine } from '../../src/methods.js';
import type { Puzzle } from '../../src/puzzles/puzzle.js';
import type { GivenPuzzle } from '../../src/puzzles/read.js';
import { checkAnnotations } from '../../src/records/annotations.js';
import { at, joinPath, leftOut, placed } from '../../src/records/parts.js';
import { failure } from '../../src/text/english.js';
import type { GameRecord, Statement } from '../../src/types.js';
import { ownTask } from '../solving/tasks.js';

/** What a view hides is dealt alike for everyone. */
const SEED = 'puzzle';

/**
 * The puzzle without a solution or a goal that does not hold, and a warning for each. It rejects if the position
 * itself makes no puzzle.
 */
export async function checkPuzzle(
  engine: Engine,
  given: GivenPuzzle & { id: string },
): Promise<{ puzzle: Puzzle; warnings: Statement[] }> {
  const { id, start, paths, solution, themes, level, goal } = given;
  const [solutionField, goalField] = ['solution', 'goal'].map(
    (key) => new Field(null, 'bad-record', 'record', joinPath(paths.puzzle, key)),
  );
  const record = await at(paths.start, () => start.record ?? engine.newGame({ start: start.view, seed: SEED }));
  const { turn } = await at(paths.start, () => engine.status(record));
  if (turn === null) throw placed(failure('bad-record', 'puzzle.error.over'), paths.start);
  const view = await engine.view(record, turn);
  const puzzle: Puzzle = { id, record, solution, themes, level, goal };
  const warnings = [...start.warnings, ...(await checkAnnotations(engine, record, paths.start))];

  async function endOf(moves: string[]): Promise<GameRecord> {
    let end = record;
    for (const [index, move] of moves.entries())
      end = await at(`${solutionField.path}[${index}]`, () => engine.play(end, move));
    return end;
  }

  async function checkSolution(): Promise<void> {
    await endOf(puzzle.solution);
    const judgement = await (await ownTask(engine, puzzle, view))?.judge(puzzle.solution, view, record);
    if (judgement?.outcome === 'wrong') solutionField.impossible('problem.not-best');
  }

  async function checkGoal(): Promise<void> {
    if (puzzle.goal === 'journey' && !(await ownTask(engine, puzzle, view))) goalField.impossible('problem.no-journey');
    if (puzzle.goal !== 'win') return;
    const moves = puzzle.solution.length > 0 ? puzzle.solution : [(await engine.analyse(view)).hints[0].move];
    const { winners } = await engine.status(await endOf(moves));
    if (String(winners) !== String(turn)) goalField.impossible('problem.no-win');
  }

  const without =
    (part: Partial<Puzzle>) =>
    (error: unknown): void => {
      warnings.push(leftOut(error));
      Object.assign(puzzle, part);
    };
  if (puzzle.solution.length > 0) await checkSolution().catch(without({ solution: [] }));
  await checkGoal().catch(without({ goal: undefined }));
  return { puzzle, warnings };
}
