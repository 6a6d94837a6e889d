import { existsSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import english from '../../components/locales/en.js';
import { loadRemedies } from '../../components/review/habits.js';
import { followHabit, habitCosts, takeawayOf } from '../../src/search/takeaway.js';
import { verdictOf } from '../../src/search/verdict.js';
import { EACH_GAME } from './games.js';

const reviewOf = (...turns) =>
  turns.map(([loss, code, seat = 0], index) => ({
    index,
    seat,
    loss,
    verdict: verdictOf(loss),
    habit: code && { code },
  }));

it('finds the costliest turn, and the habit that cost most in all', () => {
  const takeaway = takeawayOf(
    reviewOf([0.2, 'once'], [0.9, 'theirs', 1], [0.15, 'often'], [0.1, 'often'], [0.03, 'slight']),
    0,
  );
  expect(takeaway.turningPoint.index).toBe(0);
  expect(Object.entries(habitCosts(takeaway))).toEqual([
    ['often', 0.25],
    ['once', 0.2],
  ]);
});

it('finds nothing in a clean game, and no habit in faults that have none', () => {
  expect(takeawayOf(reviewOf([0.04, 'slight'], [0.04, 'slight']), 0)).toEqual({ seat: 0, habits: [] });
  expect(takeawayOf(reviewOf([0.3]), 0).habits).toEqual([]);
});

it.each([
  [[0.5, 0], undefined],
  [[0.5, 0.2, 0], 'fading'],
  [[0.3, 0.2, 0.3, 0.2], 'steady'],
  [[0, 0, 0.2, 0.2], 'growing'],
])('calls a habit that cost %j %s', (costs, trend) => {
  const games = costs.map((cost) => ({ lesser: 0.05, ...(cost && { worst: cost }) }));
  expect(followHabit(games)).toEqual({ code: 'worst', costs, trend });
});

it('follows no habit through clean games', () => expect(followHabit([{}, {}, {}])).toBeUndefined());

it.each(EACH_GAME)('leads from each habit of %s to a lesson or to puzzles that exist', async (game) => {
  const remedies = await loadRemedies(game);
  const read = (path) => (existsSync(path) ? JSON.parse(readFileSync(path)) : []);
  const { lessons } = read(`components/learn/courses/${game}/course.json`);
  const file = read(`puzzles/${game}.json`);
  const habits = Object.keys(english).flatMap((code) => code.match(`^${game}\\.habit\\.([^.]+)$`)?.[1] ?? []);
  expect(Object.keys(remedies).sort()).toEqual(habits.sort());
  for (const { lesson, theme } of Object.values(remedies)) {
    expect(lesson ?? theme).toBeDefined();
    if (lesson) expect(lessons.map(({ id }) => id)).toContain(lesson);
    if (theme) expect((file.puzzles ?? file).flatMap(({ themes }) => themes)).toContain(theme);
  }
});
