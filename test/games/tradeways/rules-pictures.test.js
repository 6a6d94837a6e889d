import { expect, test } from 'vitest';
import { AFTER_SLIDE, BEFORE_SLIDE } from '../../../components/boards/tradeways/rulebook/pages.js';
import { loadCore } from '../../../src/core/index.js';

test('the illustrated rules show the paths and prices that the core finds', async () => {
  const core = await loadCore();
  for (const { columns, paths } of [BEFORE_SLIDE, AFTER_SLIDE]) expect(paths).toEqual(core.tracePaths({ columns }));
});
