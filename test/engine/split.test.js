import { expect, it } from 'vitest';
import { descending, distinct, inHalves } from '../../src/search/split.js';

const line = (move, value, more) => ({ move, value, merit: value, followers: [], ...more });
const movesAndValues = (lines) => lines.map(({ move, value }) => [move, value]);

it('leaves a short search whole', () => expect(inHalves(null, { isLong: false })).toBeUndefined());

it('ranks by the mean of both halves, where both have searched a move', () => {
  const { merge } = inHalves(null, { isLong: true });
  const first = [line(1, 0.6), line(2, 0.55), line(3, 0.3)];
  const second = [line(4, 0.7, { merit: 0.52 }), line(2, 0.57), line(1, 0.4)];
  expect(movesAndValues(merge([first, second]))).toEqual([
    [2, 0.56],
    [4, 0.7],
    [1, 0.5],
    [3, 0.3],
  ]);
});

it('keeps the better of like moves', () => {
  const position = { areAlike: (one, other) => Math.abs(one - other) < 2 };
  const lines = [10, 11, 20, 9, 30, 40].map((move) => line(move, 0.5));
  expect(distinct(position, lines, 3).map(({ move }) => move)).toEqual([10, 20, 30]);
});

it('shows no line as better than one above it, and a proof only among certain wins', () => {
  const lines = descending([line(1, 0.98, { winsIn: 2 }), line(2, 0.6), line(3, 1, { winsIn: 3 }), line(4, 0.2)]);
  expect(movesAndValues(lines)).toEqual([
    [1, 1],
    [2, 0.6],
    [3, 0.6],
    [4, 0.2],
  ]);
  expect(lines.map(({ winsIn }) => winsIn)).toEqual([2, undefined, undefined, undefined]);
});
