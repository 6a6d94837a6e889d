import { describe, expect, test } from 'vitest';
import { IS_FULL } from '../full.js';
import { census } from './support/census.js';
import * as host from './support/host.js';

const { eventually, GAMES, SCRIPT, widget } = host;

host.shareBrowser();

async function openReady(body, options) {
  const page = await host.open(SCRIPT + body, options);
  await host.whenReady(page);
  await page.evaluate(() => (window.game = document.querySelector('crossways-game')));
  return page;
}

describe('while a bot thinks', () => {
  test('a widget that is moved keeps its game, and the bot moves once', async () => {
    const page = await openReady(`${widget({ seats: 'human,bot:5', seed: undefined })}<div id="other"></div>`);
    const seed = await page.evaluate(async () => {
      await game.play('a0');
      const { seed } = game.record;
      for (const parent of [other, document.body, other]) {
        parent.append(game);
        await afterFrames(2);
      }
      return seed;
    });
    await eventually(page, () => seen.moves.length).toBeGreaterThan(1);
    await page.evaluate(() => game.hint());
    expect(await page.evaluate(() => [game.record.seed, seen.moves.map((move) => move.source), seen.errors])).toEqual([
      seed,
      ['api', 'bot'],
      [],
    ]);
  });

  test.each(GAMES)('a detached %s runs nothing, and goes on once it is back', async (name) => {
    const page = await openReady(widget({ game: name, seats: 'human,bot:5' }), {
      device: { reducedMotion: 'no-preference' },
    });
    await page.evaluate(async () => {
      await game.play(await firstHint(game));
      game.remove();
    });
    await expect.poll(() => page.workers().length, { timeout: 60_000 }).toBe(0);
    const scheduled = await page.evaluate(async () => {
      const calls = [];
      const wait = afterFrames(30);
      const stops = ['requestAnimationFrame', 'setTimeout', 'setInterval'].map((name) => {
        const real = window[name];
        window[name] = (...values) => (calls.push(name), real(...values));
        return () => (window[name] = real);
      });
      await wait;
      for (const stop of stops) stop();
      return calls;
    });
    expect(scheduled).toEqual([]);
    expect(await page.evaluate(() => game.record.moves.length)).toBe(1);

    await page.evaluate(() => document.body.append(game));
    await eventually(page, () => seen.moves.length).toBeGreaterThan(1);
    await page.evaluate(() => game.hint());
    expect(await page.evaluate(() => [seen.moves.map((move) => move.source), seen.errors])).toEqual([
      ['api', 'bot'],
      [],
    ]);
  });
});

/** Whether a hint gets a second worker depends on this. */
const withCores = (count) =>
  `<script>Object.defineProperty(navigator, 'hardwareConcurrency', { value: ${count} })</script>`;

test('150 widgets share one compile and two workers, keep separate games, and wait while off screen', async () => {
  const tags = Array.from({ length: 150 }, (_, index) =>
    widget({ game: GAMES[index % 3], seats: 'bot:1,human', seed: undefined }),
  );
  const page = await openReady(withCores(8) + tags.join(''));
  const moveCounts = () => [...document.querySelectorAll('crossways-game')].map(({ record }) => record.moves.length);
  await eventually(page, () => game.record.moves.length).toBe(1);
  await page.evaluate(() => game.hint());
  expect((await page.evaluate(moveCounts)).slice(3)).toEqual(Array(147).fill(0));

  await page.evaluate(() => document.body.lastElementChild.scrollIntoView());
  await eventually(page, () => document.body.lastElementChild.record.moves.length).toBe(1);
  expect((await page.evaluate(moveCounts)).slice(3, -3)).toEqual(Array(144).fill(0));
  const totals = await page.evaluate(() => ({
    seeds: new Set([...document.querySelectorAll('crossways-game')].map(({ record }) => record.seed)).size,
    compiles: seen.compiles,
    workers: seen.workers.length,
    ready: seen.ready,
    errors: seen.errors,
  }));
  expect(totals).toEqual({ seeds: 150, compiles: 1, workers: 2, ready: 150, errors: [] });
});

test.runIf(IS_FULL)(
  'after 1,000 hints and 200 mounts, ports, listeners and memory are back where they were',
  async () => {
    // Small boards are far quicker to paint with no graphics card.
    const small = '<style>crossways-game { height: 400px }</style>';
    const page = await openReady(withCores(1) + small + widget(), {
      device: { viewport: { width: 340, height: 200 } },
    });
    async function churn({ games, mounts, hintsEach, finishes }) {
      window.engine ??= await Crossways.createEngine();
      window.lifetime ??= new AbortController();
      for (let mount = 0; mount < mounts; mount++) {
        const element = document.createElement('crossways-game');
        Object.assign(element, { game: games[mount % games.length], seed: 'winter' });
        document.body.prepend(element);
        await element.ready;
        const view = await engine.view(element.record, 0);
        const pending = element.hint();
        for (let hint = 1; hint < hintsEach; hint++) {
          await engine.analyse(view, { iterations: 5, lines: 1, signal: lifetime.signal, onProgress() {} });
        }
        if (finishes) await pending.then(() => afterFrames(2));
        element.remove();
        await pending;
      }
      await afterFrames(3);
    }
    // Lit keeps each template that it has drawn, and a hint may get as far as any of them before its widget goes.
    await page.evaluate(churn, { games: GAMES, mounts: 3, hintsEach: 1, finishes: true });
    await page.evaluate(churn, { games: GAMES, mounts: 21, hintsEach: 5 });
    const before = await census(page);
    await page.evaluate(churn, { games: GAMES, mounts: 201, hintsEach: 5 });
    const after = await census(page);

    expect(before.workers).toBe(2);
    expect(before.coreBytes).toBeGreaterThan(0);
    // Each worker keeps one channel to slice its searches. A port that no script holds is counted only now and then.
    expect(after.ports).toBeLessThanOrEqual(2 * before.workers);
    for (const count of ['listeners', 'nodes', 'workers', 'coreBytes']) {
      expect(after[count], count).toBeLessThanOrEqual(before[count]);
    }
    // Compiled code grows as it warms; one widget kept a mount would be tens of megabytes.
    expect(after.heapBytes - before.heapBytes).toBeLessThan(2_000_000);
    expect(await page.evaluate(() => seen.errors)).toEqual([]);
  },
  600_000,
);

describe('when the worker dies in a search', () => {
  const DEATHS = {
    'by an exception': (page) =>
      page.workers()[0].evaluate(() =>
        setTimeout(() => {
          setTimeout(close);
          throw new Error('a fault in the worker');
        }),
      ),
    'without a word': (page) => page.evaluate(() => seen.workers[0].deref().terminate()),
  };

  test.each(Object.keys(DEATHS))('%s, the hint settles, a new worker starts and the game goes on', async (death) => {
    const page = await openReady(withCores(1) + widget());
    await page.evaluate(() => {
      window.pending = game.hint();
    });
    await DEATHS[death](page);
    expect(await page.evaluate(async () => (await pending).length)).toBeGreaterThan(0);
    await host.expectToPlayInWorker(page);
    expect(await page.evaluate(() => seen.workers.length)).toBe(2);
  });
});

describe('a move during an analysis', () => {
  test('stops it: the hint settles empty, and no stale hint is drawn', async () => {
    const page = await openReady(widget({ seats: 'human,human' }));
    const outcome = await page.evaluate(async () => {
      const board = boardIn(game);
      const pending = game.hint();
      while (board.hints.length === 0) await afterFrames(1);
      await game.play('a0');
      const drawn = [];
      for (let frame = 0; frame < 20; frame++) {
        await afterFrames(1);
        drawn.push(...board.hints);
      }
      return { settled: await pending, drawn };
    });
    expect(outcome).toEqual({ settled: [], drawn: [] });
  });

  test('is answered while it runs, and an abort frees its place in the worker', async () => {
    const page = await host.open(SCRIPT);
    const order = await page.evaluate(async () => {
      const engine = await Crossways.createEngine();
      const record = await engine.newGame({ game: 'tradeways', seed: 'winter' });
      const view = await engine.view(record, 0);
      const controller = new AbortController();
      const order = [];
      // Two endless searches fill the worker, so the third can run only once they have really stopped.
      const startEndless = (onProgress) =>
        engine
          .analyse(view, { timeMs: 600_000, signal: controller.signal, onProgress })
          .catch((why) => order.push(why));
      await Promise.all([new Promise(startEndless), new Promise(startEndless)]);
      const third = engine.analyse(view, { iterations: 10 });
      await engine.play(record, 'a0');
      order.push('played');
      controller.abort('stopped');
      await third;
      return [...order, 'searched again'];
    });
    expect(order).toEqual(['played', 'stopped', 'stopped', 'searched again']);
  });
});

test.each(GAMES)("level 5 bots play %s with no search on the page's thread", async (name) => {
  const page = await openReady(widget({ game: name, seats: 'bot:5,bot:5', pace: 0 }));
  await eventually(page, () => seen.moves.length).toBeGreaterThan(2);
  expect(await page.evaluate(() => [game.engineMode, seen.instances, seen.errors])).toEqual(['worker', 0, []]);
});
