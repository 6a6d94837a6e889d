import { expect, it } from 'vitest';
import { summarise, tryGame } from '../../bench/trust/trust.js';
import { loadCore } from '../../src/core/index.js';
import { EACH_GAME } from '../engine/games.js';

const core = await loadCore();

it('counts the errors and the losses that mislead', () => {
  const trust = summarise([
    { shown: 0.8, judged: 0.5, loss: 0.2 },
    { shown: 0.4, judged: 0.6, loss: 0 },
    { shown: 0.5, judged: 0.45, loss: 0.04 },
    { shown: 0.3, judged: 0.33, loss: 0 },
  ]);
  expect(trust).toMatchObject({ positions: 4, farOff: { share: 0.5 }, costly: { share: 0.25 } });
  expect([trust.bias, trust.meanError, trust.meanLoss]).toEqual([0.03, 0.145, 0.06].map((x) => expect.closeTo(x)));
});

it.each(EACH_GAME)('judges an undecided position of %s, alike each time', (game) => {
  const trial = (seed) => tryGame(core, { game, seed }, { iterations: 10, judge: 40 });
  const seed = ['a', 'b', 'c', 'd'].find(trial);
  const { shown, loss } = trial(seed);
  expect(Math.abs(shown - 0.5)).toBeLessThanOrEqual(0.4);
  expect(loss).toBeGreaterThanOrEqual(0);
  expect(trial(seed)).toEqual(trial(seed));
});
