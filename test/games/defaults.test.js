import { expect, it } from 'vitest';
import { loadCore } from '../../src/core/index.js';

const core = await loadCore();

it.each([
  ['tradeways', { columns: 3, target: 32, push: 'touching', travel: 'forward' }, { columns: 4, push: 'all' }],
  [
    'highway',
    { mode: 'basic', city: 'random', finish: 'last-builder', crossing: 'one-way', entrances: 'staggered' },
    { crossing: 'both-ways', entrances: 'facing' },
  ],
])('writes every option of a new game of %s, and reads one that is left out as it always has', (id, today, former) => {
  const record = core.newGame({ game: id, seed: 7 });
  expect(record.options).toEqual(today);
  const bare = core.view({ ...record, options: {} }, 0);
  expect(bare).toEqual(core.view(core.newGame({ game: id, seed: 7, options: former }), 0));
  expect(core.preview({ ...bare, options: undefined }, []).view).toEqual(bare);
});

it.each([2, 3, 4])(
  'gives %i seats of Highway entrances that a view written by hand may have, and room for any city',
  (players) => {
    for (let seed = 0; seed < 20; seed++) {
      const view = core.view(core.newGame({ game: 'highway', players, seed }), 0);
      expect(view.city).toHaveLength(7);
      expect(view.crossings).toEqual([]);
      expect(core.preview(view, []).view).toEqual(view);
    }
  },
);
