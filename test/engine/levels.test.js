import { describe, expect, it } from 'vitest';
import { loadCore } from '../../src/core/index.js';

import { parseLevel, skillAt } from '../../src/levels.js';
import { gameNamed } from '../../src/queries/views.js';
import { EACH_GAME, middleGame, moversView, thrownBy } from './games.js';

const core = await loadCore();
const TENTHS = Array.from({ length: 41 }, (_, step) => 1 + step / 10);

it('reads a level in tenths, and nothing between them or beyond', () => {
  expect(['1', '2.5', '2.50', '5.0'].map(parseLevel)).toEqual([1, 2.5, 2.5, 5]);
  expect(['0.9', '5.1', '2.55', '2,5', '', '1e0'].map(parseLevel)).toEqual([0, 0, 0, 0, 0, 0]);
});

it('puts a level between two rungs, by the logarithm of its work', () => {
  const ladder = [
    { iterations: 1, lapses: 1 },
    { iterations: 100, lapses: 0 },
  ];
  expect([1, 3, 5].map((level) => skillAt(ladder, level))).toEqual([
    ladder[0],
    { iterations: 10, lapses: 0.5 },
    ladder[1],
  ]);
});

describe.each(EACH_GAME)('%s', (game) => {
  const view = moversView(core, middleGame(game));

  it('has no level that works less or lapses more than the one below, and none at the top', () => {
    const skills = TENTHS.map((level) => skillAt(gameNamed(game).ladder, level));
    expect(skills).toEqual(skills.toSorted((a, b) => a.iterations - b.iterations || b.lapses - a.lapses));
    expect(skills.map(({ lapses }) => lapses)).toEqual(skills.map(({ lapses }) => lapses).toSorted((a, b) => b - a));
    expect(skills.at(-1).lapses).toBe(0);
  });

  it('takes a level in tenths, however it was added up, and names any other', () => {
    expect(core.chooseMove(view, { level: 2.1 + 0.2 })).toBe(core.chooseMove(view, { level: 2.3 }));
    expect(thrownBy(() => core.chooseMove(view, { level: 2.25 }))).toMatchObject({
      code: 'bad-option',
      field: 'level',
    });
  });
});
