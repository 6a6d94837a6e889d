import { describe, expect, test } from 'vitest';
import { dailyOf, nextAtRandom, nextInOrder } from '../../components/puzzle/choice.js';
import { Library } from '../../components/keeping/library.js';
import { Progress } from '../../components/solving/progress.js';
import { readPuzzles } from '../../src/puzzles/read.js';

const record = { format: 1, game: 'tradeways', players: 2, seed: 'winter', options: {}, moves: ['c3'] };
const puzzle = { id: 'one', record, solution: ['d2'], themes: ['sell'], level: 2 };
const file = { format: 1, puzzles: [puzzle] };

describe('reading puzzles', () => {
  const [read] = readPuzzles(file);

  test.each([
    ['a single puzzle', puzzle],
    ['a list', [puzzle]],
    ['a solution as text', { ...puzzle, solution: ' d2; ' }],
    ['a trailing comma', JSON.stringify(file).replace(/}$/, ',}')],
    ['UTF-16', Buffer.from(`\ufeff${JSON.stringify(file)}`, 'utf16le')],
  ])('takes %s', (_, given) => {
    expect(readPuzzles(given)).toEqual([read]);
    expect(read).toMatchObject({ id: 'one', start: { record }, solution: ['d2'], level: 2 });
  });

  test('warns of bytes that are not UTF-8', () => {
    const [{ start }] = readPuzzles(Buffer.from(JSON.stringify({ ...puzzle, id: 'café' }), 'latin1'));
    expect(start.warnings).toMatchObject([{ code: 'warning.encoding' }]);
  });

  test('takes a bare record, with or without a solution', () => {
    expect(readPuzzles(record)).toEqual([{ start: { record, warnings: [] }, solution: [], themes: [] }]);
    expect(readPuzzles({ ...record, solution: ['d2'] })).toEqual([{ ...readPuzzles(record)[0], solution: ['d2'] }]);
  });

  test.each([
    ['{"format":1,"puzzles":[{"id"', /not valid JSON/],
    [{ format: 2, puzzles: {} }, /Update Crossways/],
    [{ format: 1, puzzles: [] }, /^puzzles must be/],
    [{ format: 1, puzzles: [puzzle, { ...puzzle, level: 9 }] }, /^puzzles\[1\]\.level must be/],
    [{ format: 1, puzzles: [{ ...puzzle, solution: [3] }] }, /^puzzles\[0\]\.solution\[0\] must be/],
    [{ format: 1, puzzles: [{ ...puzzle, record: { ...record, players: 9 } }] }, /^puzzles\[0\]\.record\.players must/],
    [{ format: 1, puzzles: [puzzle, puzzle] }, /^puzzles\[1\]\.id cannot be right/],
  ])('names the fault in %j', (given, message) => {
    expect(() => readPuzzles(given)).toThrow(message);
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
