import { readFileSync } from 'node:fs';
import { afterAll, describe, expect, test } from 'vitest';
import { setTask } from '../../components/solving/tasks.js';
import { createEngine } from '../../src/engine/engine.js';
import { CATALOGUE } from '../../src/games/catalogue.js';
import { Exercise } from '../../src/referee/exercise.js';

const engine = await createEngine({ worker: false });
afterAll(() => engine.dispose());

const shipped = (game) => JSON.parse(readFileSync(`puzzles/${game}.json`)).puzzles;

async function set(puzzle) {
  const task = await setTask(engine, puzzle, { movesOf: ({ move }) => [move] });
  const exercise = await new Exercise(engine, task.judge).set(puzzle.record);
  async function answer(...moves) {
    await exercise.play(moves, 'api');
    return exercise.attempt.judgement;
  }
  return { task, exercise, answer };
}

test.each(CATALOGUE.map(({ id }) => id))(
  'the solutions of %s solve their puzzles, with their replies',
  async (game) => {
    for (const puzzle of shipped(game).filter((_, index) => index % 5 === 0)) {
      const { exercise, answer } = await set(puzzle);
      const whole = [...puzzle.record.moves, ...puzzle.solution];
      while (!exercise.isSolved) {
        const { outcome } = await answer(whole[exercise.record.moves.length]);
        expect(outcome, puzzle.id).not.toBe('wrong');
      }
      expect(exercise.record.moves, puzzle.id).toEqual(whole);
    }
  },
);

describe('another answer than the solution’s', () => {
  test('is right if it wins too, from a neighbouring point, and wrong if it does not', async () => {
    const wins = shipped('highway').filter(({ goal, solution }) => goal === 'win' && solution.length === 1);
    for (const puzzle of wins) {
      const view = await engine.view(puzzle.record, (await engine.status(puzzle.record)).turn);
      const others = (await engine.legalMoves(view)).filter((move) => move !== puzzle.solution[0]);
      const ends = await Promise.all(others.map(async (move) => (await engine.preview(view, move)).view.winners));
      const winning = others.find((_, index) => String(ends[index]) === String(view.turn));
      if (!winning) continue;
      const { answer } = await set(puzzle);
      expect(await answer(others.find((_, index) => !ends[index].includes(view.turn)))).toMatchObject({
        outcome: 'wrong',
      });
      return expect(await answer(winning)).toMatchObject({ outcome: 'solved' });
    }
    expect.unreachable();
  });

  test('is refuted with a reason and a line that can be played', async () => {
    const puzzle = shipped('tradeways').find(({ goal }) => goal === 'best');
    const { exercise, answer } = await set(puzzle);
    const { view } = exercise.snapshot;
    const second = (await engine.analyse(view, { iterations: 200 })).hints.find(
      ({ move }) => move !== puzzle.solution[0],
    );
    const { outcome, reasons, refutation } = await answer(second.move);
    expect([outcome, reasons.length > 0, refutation.length > 0]).toEqual(['wrong', true, true]);
    expect((await engine.preview(view, [second.move, refutation[0]])).legal).toBe(true);
    expect(exercise.record).toEqual(puzzle.record);
  });

  test('is judged by the planner on a journey, and told where it went wrong', async () => {
    const [puzzle] = shipped('elfenland');
    const { exercise, answer } = await set({ ...puzzle, solution: [] });
    const town = (move) => move.split(' ')[1];
    const stray = (await engine.legalMoves(puzzle.record)).find(
      (move) => town(move) && town(move) !== town(puzzle.solution[0]),
    );
    expect((await answer(stray, 'stop')).reasons).toMatchObject([{ figures: { n: 1, town: town(stray) } }]);
    expect((await answer(puzzle.solution[0], 'stop')).reasons).toMatchObject([{ code: 'puzzle.short.stop' }]);
    expect(await answer(...puzzle.solution)).toEqual({ outcome: 'solved' });
    expect(exercise.misses).toBe(2);
  });
});
