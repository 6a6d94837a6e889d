import { expect, onTestFinished, test } from 'vitest';
import { WORKER_SOURCE } from '../../build/worker.js';
import { compileCore } from '../../scripts/build/core.js';
import { loadCore } from '../../src/core/index.js';
import { startEngine } from '../../src/engine/start.js';
import { CATALOGUE } from '../../src/games/catalogue.js';

test.each(CATALOGUE)('the lazy build’s core for $id answers as the whole core does', async ({ id }) => {
  const core = await loadCore();
  const engine = await startEngine({ packedCore: (await compileCore('simd', id)).packed, workerSource: WORKER_SOURCE });
  onTestFinished(() => engine.dispose());
  let record = await engine.newGame({ game: id, seed: 'winter' });
  for (let turn = 0; turn < 12 && core.status(record).turn !== null; turn++) {
    const view = await engine.view(record, core.status(record).turn);
    const ask = async (api) => (await api.analyse(view, { iterations: 30, seed: turn })).hints;
    const hints = await ask(engine);
    expect(hints).toEqual(await ask(core));
    record = await engine.play(record, hints[0].move);
  }
  expect(await engine.log(record, 0)).toEqual(core.log(record, 0));
  expect(engine.mode).toBe('worker');
});
