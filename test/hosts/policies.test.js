import { describe, expect, test } from 'vitest';
import * as host from './support/host.js';
import { lookAlike, pictureOf } from './support/pictures.js';

const { GAMES, SCRIPT, widget } = host;

host.shareBrowser();

const STRICT = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; worker-src 'self'";
const TRUSTED = "require-trusted-types-for 'script'; trusted-types crossways lit-html";
const WORKER = { 'worker-url': 'crossways.worker.js' };
const RECORD = { format: 1, game: 'tradeways', players: 2, seed: 'winter', options: {}, moves: ['a0', 'a1'] };

const violations = (page) => page.evaluate(() => seen.violations);

describe('under a strict content policy', () => {
  test.each(GAMES)('%s with worker-url has a worker, the same picture and no violation', async (game) => {
    const pictures = [];
    let page;
    for (const policy of [undefined, `${STRICT}; ${TRUSTED}`]) {
      page = await host.open(SCRIPT + widget({ game, ...WORKER }), { policy });
      await host.whenReady(page);
      pictures.push(await pictureOf(page.locator('crossways-game')));
    }
    expect(await lookAlike(...pictures)).toBe(true);
    await host.expectToPlayInWorker(page);
    expect(await violations(page)).toEqual([]);
  });

  test('without worker-url it plays inline', async () => {
    const page = await host.open(SCRIPT + widget(), { policy: STRICT });
    await host.expectToPlay(page);
    expect(await host.engineMode(page)).toBe('inline');
  });

  test('with a worker-url that leads nowhere it plays inline', async () => {
    const page = await host.open(SCRIPT + widget({ 'worker-url': 'missing.js' }), { policy: STRICT });
    await host.expectToPlay(page);
    expect(await host.engineMode(page)).toBe('inline');
  });

  const openWithSource = (policy) =>
    host.open(SCRIPT + widget({ src: 'game.json', ...WORKER }), {
      policy,
      files: { 'game.json': JSON.stringify(RECORD) },
    });

  test('src says that it needs connect-src', async () => {
    const page = await openWithSource(STRICT);
    await page.locator('[part~="notice"]').waitFor();
    expect(await page.evaluate(() => seen.errors)).toMatchObject([{ message: expect.stringContaining('connect-src') }]);
  });

  test('src loads once connect-src allows it', async () => {
    const page = await openWithSource(`${STRICT}; connect-src 'self'`);
    await host.whenReady(page);
    expect(await host.movesOf(page)).toEqual(RECORD.moves);
    expect(await violations(page)).toEqual([]);
  });
});

describe('under a policy that forbids WebAssembly', () => {
  test.each([
    ['a blob: worker', "script-src 'self'; worker-src blob:", {}],
    ['a worker file', "script-src 'self'", WORKER],
    ['no worker', "script-src 'self'; worker-src 'none'", {}],
  ])('with %s, it names the way out and fires one error', async (_, policy, attributes) => {
    const page = await host.open(SCRIPT + widget(attributes), { policy });
    await page.getByText("'wasm-unsafe-eval'").first().waitFor();
    await page.evaluate(() => afterFrames(10));
    expect(await page.evaluate(() => seen.errors)).toEqual([
      { code: 'engine-unavailable', message: expect.stringContaining("'wasm-unsafe-eval'") },
    ]);
  });
});

describe('where Trusted Types are required', () => {
  test('it plays in a worker with the two documented names', async () => {
    const page = await host.open(SCRIPT + widget(), { policy: TRUSTED });
    await host.expectToPlayInWorker(page);
    expect(await violations(page)).toEqual([]);
  });

  test("beside a host's own Lit, it plays with 'allow-duplicates'", async () => {
    const ownLit = "<script>trustedTypes.createPolicy('lit-html', { createHTML: (text) => text })</script>";
    const page = await host.open(ownLit + SCRIPT + widget(), { policy: `${TRUSTED} 'allow-duplicates'` });
    await host.expectToPlayInWorker(page);
    expect(await violations(page)).toEqual([]);
  });

  test('a second engine gets a worker too', async () => {
    const page = await host.open(SCRIPT + widget(), { policy: TRUSTED });
    await host.whenReady(page);
    expect(await page.evaluate(async () => (await Crossways.createEngine()).mode)).toBe('worker');
    expect(await violations(page)).toEqual([]);
  });

  test('without the name crossways it plays inline', async () => {
    const page = await host.open(SCRIPT + widget(), { policy: TRUSTED.replace('crossways ', '') });
    await host.expectToPlay(page);
    expect(await host.engineMode(page)).toBe('inline');
  });
});
