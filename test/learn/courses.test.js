import { describe, expect, test } from 'vitest';
import { readCourse } from '../../components/learn/check.js';
import { assess, findAnswer } from '../../components/learn/judge.js';
import { LessonRun } from '../../components/learn/lesson-run.js';
import english from '../../components/locales/en.js';
import { loadCore } from '../../src/core/index.js';
import { playAll } from '../../src/referee/moves.js';
import { hashText } from '../../src/seed.js';
import { format } from '../../src/text/format.js';
import { EACH_GAME } from '../engine/games.js';

const core = await loadCore();
// The judge awaits every answer, so the synchronous core serves as its engine.
const engine = core;
const MOST_OF_A_KIND = 60;

/** A fixed sample of each kind of move, so that some thousands of placements come to a few hundred. */
function thin(moves) {
  const counts = {};
  return moves
    .toSorted((one, other) => hashText(one) - hashText(other))
    .filter((move) => {
      const kind = move.replace(/ \d+,\d+( \d+)?$/, '');
      return (counts[kind] = (counts[kind] ?? 0) + 1) <= MOST_OF_A_KIND;
    });
}

/** What a board can send: a move, or where a solution is several, all moves up to the end of the turn or the phase. */
function choicesAt(record, task) {
  const { turn } = core.status(record);
  const { phase } = core.view(record, turn);
  const extend = (before, moves) =>
    core.legalMoves(before).flatMap((move) => {
      const after = core.play(before, move);
      const view = core.view(after, turn);
      return view.turn === turn && view.phase === phase ? extend(after, [...moves, move]) : [[...moves, move]];
    });
  return task.solution.length > 1 ? extend(record, []) : thin(core.legalMoves(record)).map((move) => [move]);
}

async function runUpTo(lesson, step) {
  const run = await new LessonRun(engine, lesson).start();
  for (const { solution } of lesson.tasks.slice(0, step)) await run.exercise.play(solution, 'user');
  return run;
}

describe.each(EACH_GAME)('%s', async (game) => {
  const { default: course } = await import(`../../components/learn/courses/${game}/course.json`);
  const { LESSON_MESSAGES } = await import(`../../components/learn/courses/${game}/messages.ts`);

  test('its course passes the checks of a site’s own, and has arrows only at first', async () => {
    expect((await readCourse(engine, course)).warnings).toEqual([]);
    const withArrows = course.lessons.flatMap(({ tasks }, place) => (tasks.some(({ arrows }) => arrows) ? place : []));
    expect(withArrows).toEqual([0, 1]);
  });

  test('it uses each of its texts, and no others', () => {
    const used = course.lessons.flatMap(({ title, done, tasks }) => [
      title,
      done,
      ...tasks.flatMap(({ text, goal, wrong = [] }) => [text, goal, ...wrong.map(({ say }) => say)]),
    ]);
    expect(used.toSorted()).toEqual(Object.keys(LESSON_MESSAGES).toSorted());
  });

  describe.each(course.lessons.map((lesson) => [lesson.id, lesson]))('%s', (_id, lesson) => {
    test.each([...lesson.tasks.keys()])('task %i explains wrong choices, and goes on from right ones', async (step) => {
      const run = await runUpTo(lesson, step);
      const { exercise, task } = run;
      const { record } = exercise;
      const next = lesson.tasks[step + 1];
      const wrongBy = new Map();
      const right = [];
      for (const moves of choicesAt(record, task)) {
        const { isRight, why } = await assess(engine, record, task, moves);
        if (isRight) right.push(moves);
        else wrongBy.set(why?.say, { moves, why });
      }
      expect([...wrongBy.keys()].toSorted()).toEqual((task.wrong ?? []).map(({ say }) => say).toSorted());

      for (const [place, moves] of right.entries()) {
        const after = (await playAll(engine, record, [...moves, ...(task.replies ?? [])])).at(-1);
        if (next && place % 8 === 0) expect(await findAnswer(engine, after, next), String(moves)).toBeDefined();
      }
      for (const { moves, why } of wrongBy.values()) {
        expect(format({ tag: 'en', template: (code) => english[code] }, why.say, why.figures)).not.toMatch(/[{}]/);
        await exercise.play(moves, 'user');
        expect([exercise.record, run.step, run.assessment.why]).toEqual([record, step, why]);
      }
      await exercise.play(task.solution, 'user');
      expect([exercise.isSolved, exercise.snapshot.allows.move]).toEqual([!next, !!next]);
      expect(exercise.misses).toBe(wrongBy.size);
    });
  });
});
