import { expect, it } from 'vitest';
import { summarise, tryGame } from '../../bench/trust/trust.js';
import { loadCore } from '../../src/core/index.js';
import { EACH_GAME } from '../engine/games.js';

const core = await loadCore();

it('counts the errors that mislead', () => {
  const trust = summarise([
    { shown: 0.8, judged: 0.5 },
    { shown: 0.4, judged: 0.6 },
    { shown: 0.5, judged: 0.45 },
    { shown: 0.3, judged: 0.33 },
  ]);
  expect(trust).toMatchObject({ positions: 4, farOff: { share: 0.5 } });
  expect([trust.bias, trust.meanError]).toEqual([0.03, 0.145].map((x) => expect.closeTo(x)));
});

it.each(EACH_GAME)('judges an undecided position of %s, alike each time', (game) => {
  const trial = (seed) => tryGame(core, { game, seed }, { iterations: 10, judge: 40 });
  const seed = ['a', 'b', 'c', 'd'].find(trial);
  const { shown, judged } = trial(seed);
  expect(Math.abs(shown - 0.5)).toBeLessThanOrEqual(0.4);
  expect(Math.abs(judged - 0.5)).toBeLessThanOrEqual(0.5);
  expect(trial(seed)).toEqual(trial(seed));
});

it.each(EACH_GAME)("takes the judge's chance in %s from the rival's own view, once the hint is played", (game) => {
  const asked = [];
  const analyse = (view, options) => {
    const analysis = core.analyse(view, options);
    asked.push({ view, best: analysis.hints[0] });
    return analysis;
  };
  const trial = ['a', 'b', 'c', 'd']
    .map((seed) => [tryGame({ ...core, analyse }, { game, seed }, { iterations: 10, judge: 40 }), ...asked.slice(-2)])
    .find(([found, hint, judge]) => found && hint.best.move === found.move && judge.view.seat !== hint.view.seat);
  expect(trial[0].judged).toBe(1 - trial[2].best.value);
});
