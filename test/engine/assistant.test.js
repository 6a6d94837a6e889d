import { afterEach, describe, expect, it, onTestFinished, vi } from 'vitest';
import { loadBuild } from '../../src/core/load.js';
import { createEngine } from '../../src/index.js';
import { createTasks } from '../../src/search/tasks.js';
import { EACH_GAME, middleGame, moversView } from './games.js';
import { allStopped, watchWorkers } from './workers.js';

const { core, binding } = await loadBuild();
const EFFORT = { iterations: 1200, lines: 5 };
afterEach(() => vi.restoreAllMocks());

async function engineOf(workers) {
  const engine = await createEngine({ workers });
  onTestFinished(() => engine.dispose());
  return engine;
}

function finish(slices) {
  for (let step = slices.next(); ; step = slices.next()) if (step.done) return step.value;
}

describe.each(EACH_GAME)('an analysis of %s', (game) => {
  const view = moversView(core, middleGame(game));
  const alone = core.analyse(view, EFFORT);

  it.each([1, 2, 5])('is the same with %i workers, and starts no more than it can use', async (workers) => {
    const count = watchWorkers();
    const engine = await engineOf(workers);
    // By the second, the other worker is running.
    for (const onProgress of [undefined, () => {}])
      expect(await engine.analyse(view, { ...EFFORT, onProgress })).toEqual(alone);
    expect(count.started).toBe(Math.min(workers, 2));
  });

  it('leaves undone the part that another worker has done', ({ skip }) => {
    const tasks = createTasks(binding);
    const report = finish(tasks.assist(view, EFFORT)(0));
    if (!report) skip('This game does not split its search.');
    expect(finish(tasks.analyse(view, EFFORT)(0, { report }))).toEqual(alone);
    const empty = { report: { ...report, iterations: 0 } };
    expect(finish(tasks.analyse(view, EFFORT)(0, empty)).iterations).toBeLessThan(alone.iterations);
  });
});

describe('the second worker of an analysis', () => {
  const view = moversView(core, middleGame(EACH_GAME[0][0]));

  it('is not missed if it cannot start', async () => {
    const engine = await engineOf(2);
    watchWorkers((worker) => worker.terminate());
    expect(await engine.analyse(view, EFFORT)).toEqual(core.analyse(view, EFFORT));
  });

  it('is not started for a short search, and stops when it is idle', async () => {
    const engine = await engineOf(2);
    const count = watchWorkers();
    await engine.analyse(view, { iterations: 50 });
    expect(count.started).toBe(0);
    await engine.analyse(view, EFFORT);
    expect(count.started).toBe(1);
    await allStopped(count);
  });
});

it('does that many times the usual work, and says how far it has come', () => {
  const view = moversView(core, middleGame(EACH_GAME[0][0]));
  const heard = [];
  const { iterations } = core.analyse(view, { work: 2, onProgress: ({ done }) => heard.push(done) });
  expect(iterations).toBe(2 * core.analyse(view).iterations);
  expect(heard).toEqual(heard.toSorted((a, b) => a - b));
  expect(heard.every((done) => done > 0 && done <= 1)).toBe(true);
});
