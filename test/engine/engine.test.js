import threads from 'node:worker_threads';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { loadCore } from '../../src/core/index.js';
import { createEngine } from '../../src/index.js';
import { EACH_GAME, middleGame, moversView } from './games.js';

const core = await loadCore();
const [[game]] = EACH_GAME;
const record = middleGame(game);
// The opening, which no search can finish.
const view = moversView(core, { ...record, moves: [] });
const ENDLESS = { timeMs: 3_600_000 };

let engine;
afterEach(() => {
  engine.dispose();
  vi.restoreAllMocks();
});

/** Starts an endless analysis. `begun` settles when it first reports. */
function startEndless() {
  const controller = new AbortController();
  const search = { controller, reports: 0 };
  search.begun = new Promise((resolve) => {
    const onProgress = () => resolve(++search.reports);
    search.failure = engine
      .analyse(view, { ...ENDLESS, signal: controller.signal, onProgress })
      .catch((error) => error);
  });
  return search;
}

describe.each(['worker', 'inline'])('an engine in %s mode', (mode) => {
  const start = async () => (engine = await createEngine({ worker: mode === 'worker' }));

  it('answers as the core does, even for a framework’s proxy', async () => {
    await start();
    expect(engine.mode).toBe(mode);
    expect(await engine.view(new Proxy(record, {}), 0)).toEqual(core.view(record, 0));
  });

  it('runs two searches and queues a third, answering queries and bad input meanwhile', async () => {
    await start();
    const [first, second, third] = [startEndless(), startEndless(), startEndless()];
    await Promise.all([first.begun, second.begun]);
    expect(await engine.status(record)).toEqual(core.status(record));
    await expect(engine.analyse({})).rejects.toMatchObject({ code: 'bad-view' });
    await vi.waitUntil(() => first.reports > 2, { timeout: 60_000 });
    expect(third.reports).toBe(0);
    first.controller.abort('enough');
    expect(await first.failure).toBe('enough');
    await third.begun;
  });

  it('rejects an aborted call with its reason, and reports no more', async () => {
    await start();
    await expect(engine.analyse(view, { signal: AbortSignal.abort('early') })).rejects.toBe('early');
    const search = startEndless();
    await search.begun;
    search.controller.abort();
    const { reports } = search;
    expect((await search.failure).name).toBe('AbortError');
    await engine.analyse(view, { timeMs: 100 });
    expect(search.reports).toBe(reports);
  });

  it('stops a search whose listener throws', async () => {
    await start();
    const onProgress = () => {
      throw new Error('mine');
    };
    for (let count = 0; count < 3; count++)
      await expect(engine.analyse(view, { ...ENDLESS, onProgress })).rejects.toThrow('mine');
  });

  it('fails pending and later calls once disposed of', async () => {
    await start();
    const search = startEndless();
    await search.begun;
    engine.dispose();
    expect(await search.failure).toMatchObject({ code: 'disposed' });
    await expect(engine.status(record)).rejects.toMatchObject({ code: 'disposed' });
  });
});

describe('when the worker dies', () => {
  function watchWorkers() {
    const { Worker } = threads;
    const workers = [];
    vi.spyOn(threads, 'Worker').mockImplementation(function (...args) {
      workers.push(new Worker(...args));
      return workers.at(-1);
    });
    return workers;
  }

  it('starts another, which finishes the work and repeats no progress', async () => {
    const workers = watchWorkers();
    engine = await createEngine({ workers: 1 });
    const done = [];
    const effort = { iterations: 300 };
    const onProgress = (progress) => done.push(progress.done) === 1 && void workers[0].terminate();
    expect(await engine.review(record, { ...effort, onProgress })).toEqual(core.review(record, effort));
    expect(done).toEqual(record.moves.map((_, index) => index + 1));
    await engine.status(record);
    expect([workers.length, engine.mode]).toEqual([2, 'worker']);
  });

  it('gives up on a call that loses three workers, and serves the next', async () => {
    const workers = watchWorkers();
    engine = await createEngine();
    const search = engine.analyse(view, { ...ENDLESS, onProgress: () => void workers.at(-1).terminate() });
    await expect(search).rejects.toMatchObject({ code: 'engine-unavailable' });
    expect(await engine.status(record)).toEqual(core.status(record));
  });
});

it('names the content policy where it stops instantiating and not compiling, as in WebKit', async () => {
  const refusal = vi.spyOn(WebAssembly, 'instantiate').mockRejectedValue(new WebAssembly.CompileError('Refused'));
  const failures = await Promise.all(
    [createEngine({ worker: false }), loadCore()].map((start) => start.catch((error) => error)),
  );
  refusal.mockRestore();
  expect(failures).toMatchObject([{ rule: 'engine.policy' }, { rule: 'engine.policy' }]);
});
