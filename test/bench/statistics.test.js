import { expect, it } from 'vitest';
import { fitLogistic } from '../../bench/calibration/logistic.js';
import { seededRandom } from '../../bench/random.js';
import { clearSide, fitSlope, spread, winInterval } from '../../bench/statistics.js';

const repeat = (count, value) => Array.from({ length: count }, () => value);

it('gives the median and quartiles', () => {
  expect(spread([9, 1, 3, 5])).toEqual({ median: 4, low: 2.5, high: 6, samples: 4 });
});

it('gives Wilson’s interval for independent games, and a wider one when the seed decides both of a pair', () => {
  const [low, high] = winInterval(repeat(50, 1), 2);
  expect([low.toFixed(4), high.toFixed(4)]).toEqual(['0.9630', '1.0000']);
  const width = (rounds) => winInterval(rounds, 2).reduce((from, to) => to - from);
  expect(width(repeat(50, 0.5))).toBeCloseTo(0.1923, 3);
  expect(width([...repeat(25, 0), ...repeat(25, 1)])).toBeGreaterThan(0.26);
});

it('seldom calls an even contest clear, though it looks after every round', () => {
  const random = seededRandom('even');
  const calls = (chance) =>
    repeat(200, 0).map(() => {
      const rounds = [];
      while (rounds.length < 100 && !clearSide(rounds, 0.5))
        rounds.push(((random.next() < chance) + (random.next() < chance)) / 2);
      return clearSide(rounds, 0.5);
    });
  expect(calls(0.5).filter(Boolean).length).toBeLessThanOrEqual(6);
  expect(calls(0.75).filter((side) => side === 'above').length).toBeGreaterThan(195);
  expect(calls(0.25).filter((side) => side === 'below').length).toBeGreaterThan(195);
});

it('fits a logistic model to the shares that it was shown', () => {
  const chances = fitLogistic([...repeat(4, [1, 0]), ...repeat(5, [1, 1])], [1, 0, 0, 0, 1, 1, 1, 1, 0]);
  expect(chances[0]).toBeCloseTo(0.25, 6);
  expect(chances[4]).toBeCloseTo(0.8, 6);
});

it('fits a slope, with a margin that only three values or more can narrow', () => {
  // The residuals' squares sum to 3.6 and the places' to 10, so the slope's standard error is the root of 0.12.
  expect(fitSlope([1, 3, 2, 5, 4])).toEqual({ slope: 0.8, margin: expect.closeTo(3.18 * Math.sqrt(0.12)) });
  expect(fitSlope([1, 3])).toEqual({ slope: 2, margin: Infinity });
  expect(fitSlope([0.1, 0.1, 0.1])).toEqual({ slope: 0, margin: 0 });
});
