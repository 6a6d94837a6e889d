import { describe, expect, test } from 'vitest';
import { checkPuzzle } from '../../components/puzzle/check.js';
import { dailyOf, nextAtRandom, nextInOrder } from '../../components/puzzle/choice.js';
import { Library } from '../../components/keeping/library.js';
import { dailyKey, Progress } from '../../components/solving/progress.js';
import shipped from '../../puzzles/elfenland.json';
import { createEngine } from '../../src/index.js';
import { readPuzzles } from '../../src/puzzles/read.js';

const record = { format: 1, game: 'tradeways', players: 2, seed: 'winter', options: {}, moves: ['c3'] };
const puzzle = { id: 'one', record, solution: ['d2'], themes: ['sell'], level: 2 };
const file = { format: 1, puzzles: [puzzle] };

const contentOf = (given) => readPuzzles(given).puzzles.map(({ paths: _paths, ...content }) => content);

describe('reading puzzles', () => {
  const [read] = contentOf(file);

  test.each([
    ['a single puzzle', puzzle],
    ['a list', [puzzle]],
    ['a solution as text', { ...puzzle, solution: ' d2; ' }],
    ['a trailing comma', JSON.stringify(file).replace(/}$/, ',}')],
    ['UTF-16', Buffer.from(`\ufeff${JSON.stringify(file)}`, 'utf16le')],
  ])('takes %s', (_, given) => {
    expect(contentOf(given)).toEqual([read]);
    expect(read).toMatchObject({ id: 'one', start: { record }, solution: ['d2'], level: 2 });
  });

  test('warns of bytes that are not UTF-8', () => {
    const { warnings } = readPuzzles(Buffer.from(JSON.stringify({ ...puzzle, id: 'café' }), 'latin1'));
    expect(warnings).toMatchObject([{ code: 'warning.encoding' }]);
  });

  test('takes a bare record, with or without a solution', () => {
    expect(contentOf(record)).toEqual([{ start: { record, warnings: [] }, solution: [], themes: [] }]);
    expect(contentOf({ ...record, solution: ['d2'] })).toEqual([{ ...contentOf(record)[0], solution: ['d2'] }]);
  });

  test('names the puzzles that cannot be read, and gives the rest', () => {
    const { puzzles, warnings } = readPuzzles([{ ...puzzle, level: 9 }, puzzle, puzzle, { ...puzzle, id: 'two' }]);
    expect(puzzles.map(({ id }) => id)).toEqual(['one', 'two']);
    expect(warnings.map(({ figures }) => figures.field)).toEqual(['puzzles[0].level', 'puzzles[2].id']);
  });

  test.each([
    ['{"format":1,"puzzles":[{"id"', /not valid JSON/],
    [{ format: 2, puzzles: {} }, /Update Crossways/],
    [{ format: 1, puzzles: [] }, /^puzzles must be/],
    [{ format: '1', puzzles: [puzzle] }, /^format is written as text. Write 1 without quotation marks/],
    [{ format: 1, puzzles: [{ ...puzzle, solution: [3] }] }, /^puzzles\[0\]\.solution\[0\] must be/],
    [{ format: 1, puzzles: [{ ...puzzle, record: { ...record, players: 9 } }] }, /^puzzles\[0\]\.record\.players must/],
  ])('names the fault in %j', (given, message) => {
    expect(() => readPuzzles(given)).toThrow(message);
  });
});

describe('checking a puzzle', async () => {
  const engine = await createEngine({ worker: false });
  const [journey] = shipped.puzzles.filter(({ goal }) => goal === 'journey');
  const check = (given) => checkPuzzle(engine, readPuzzles([given]).puzzles[0]);

  test.each([
    [{ record, solutions: ['d2'] }, /^"puzzles\[0\].solutions" is ignored. Did you mean "solution"/, {}],
    [
      { record, solution: ['d2', 'z9'] },
      /^puzzles\[0\].solution\[1\] cannot be played: there is no column z/,
      { solution: [] },
    ],
    [{ ...puzzle, goal: 'win' }, /^puzzles\[0\].goal .* does not end in a win/, { goal: undefined, solution: ['d2'] }],
    [{ ...puzzle, goal: 'journey' }, /^puzzles\[0\].goal .* no journey/, { goal: undefined }],
    [{ ...journey, solution: ['ride nowhere'] }, /^puzzles\[0\].solution\[0\] cannot be played/, { solution: [] }],
    [{ ...journey, solution: ['stop'] }, /^puzzles\[0\].solution .* better answer/, { solution: [] }],
    [{ record: { ...record, meta: { marks: { 1: ['z9'] } } } }, /^puzzles\[0\].record.meta.marks\[1\]\[0\]/, {}],
  ])('sets faulty puzzle %# without the part that it names', async (given, warning, kept) => {
    expect(await check(given)).toMatchObject({ puzzle: kept, warnings: [{ text: expect.stringMatching(warning) }] });
  });

  test('takes a sound one as it is, and refuses one whose record does not replay', async () => {
    expect(await check(journey)).toEqual({ puzzle: journey, warnings: [] });
    await expect(check({ record: { ...record, moves: ['z9'] } })).rejects.toThrow('puzzles[0].record.moves[0] cannot');
  });
});

describe('choosing', () => {
  const set = Array.from({ length: 30 }, (_, index) => ({ id: `p${index}`, level: 1 + (index % 3) }));
  const dateOf = (day) => new Date(Date.UTC(2030, 0, day)).toISOString().slice(0, 10);

  test('each day has its own puzzle, whatever the order of the file', () => {
    const month = set.map((_, day) => dailyOf(set, dateOf(day)));
    expect(new Set(month).size).toBe(set.length);
    expect(set.map((_, day) => dailyOf(set.toReversed(), dateOf(day)))).toEqual(month);
  });

  test('no puzzle comes twice, and they grow harder with the streak', () => {
    const progress = new Progress(new Library(), 'game');
    const seen = set.map(() => {
      const next = nextAtRandom(set, progress);
      progress.note(next.id, 'solved');
      return next;
    });
    expect(new Set(seen).size).toBe(set.length);
    expect(seen.slice(0, 8).map(({ level }) => level)).toEqual([1, 1, 1, 2, 2, 2, 3, 3]);
  });

  test('one that has been a day’s does not come as a further one', () => {
    const progress = new Progress(new Library(), 'game');
    const marked = set.map((each) => ({ ...each, fingerprint: `f${each.id}` }));
    for (const [day, each] of marked.slice(0, -1).entries())
      progress.openDaily(dateOf(day), dailyKey(dateOf(day), each.fingerprint));
    expect(new Set(set.map(() => nextAtRandom(marked, progress)))).toEqual(new Set([marked.at(-1)]));
  });

  test('an author’s set goes on where it was left', () => {
    const progress = new Progress(new Library(), 'game');
    progress.note('p0', 'shown');
    expect([nextInOrder(set, progress), nextInOrder(set, progress, set.at(-1))]).toEqual([set[1], set[0]]);
  });

  test('a streak of days waits for today’s puzzle, and ends with a day that is missed or given up', () => {
    const progress = new Progress(new Library(), 'game');
    for (const day of [28, 30, 31, 32]) progress.note(dateOf(day), 'solved');
    expect([32, 33, 34].map((day) => progress.daysInARow(dateOf(day)))).toEqual([3, 3, 0]);
    progress.note(dateOf(33), 'shown');
    expect(progress.daysInARow(dateOf(33))).toBe(0);
  });
});
