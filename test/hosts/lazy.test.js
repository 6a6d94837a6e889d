import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import * as host from './support/host.js';
import { DIST, PROJECT } from './support/server.js';

const { GAMES, SCRIPT, widget } = host;

host.shareBrowser();

const lazy = (folder = '.', query = '') => `<script type="module" src="${folder}/lazy/crossways.js${query}"></script>`;
const LANGUAGES = readdirSync(join(PROJECT, 'components/locales')).filter((name) => !name.includes('.'));
const STRICT = `default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; worker-src 'self';
  require-trusted-types-for 'script'; trusted-types crossways lit-html`.replace(/\s+/g, ' ');

const gzippedSize = (file) => gzipSync(readFileSync(join(DIST, file))).length;
const chunksOf = (files) => files.map((file) => basename(file).replace(/-[\w-]{8}\.js$/, ''));

/** Opens a page, and lists the files that it and its workers ask for. `hold` may delay or abort a request. */
async function openWatched(body, hold = (route) => route.continue()) {
  const visitor = await host.newVisitor();
  const fetched = [];
  await visitor.route(/\.js(on)?(\?|$)/, (route) => {
    fetched.push(new URL(route.request().url()).pathname);
    return hold(route);
  });
  return { fetched, page: await host.open(body, { visitor, waitUntil: 'commit' }) };
}

describe('a page pays for what it uses', () => {
  const cases = GAMES.flatMap((game) => LANGUAGES.map((lang) => [game, lang]));

  test.each(cases)('%s in %s takes 170 kB at most, up to a first hint', async (game, lang) => {
    const { page, fetched } = await openWatched(lazy() + widget({ game, lang }));
    await host.expectToPlayInWorker(page);
    expect(fetched).toEqual([...new Set(fetched)]);
    const others = GAMES.filter((other) => other !== game);
    expect(chunksOf(fetched).filter((name) => others.some((other) => name.includes(other)))).toEqual([]);
    const sizes = Object.fromEntries(fetched.map((file) => [basename(file), gzippedSize(file)]));
    const total = Object.values(sizes).reduce((sum, size) => sum + size);
    expect(total, JSON.stringify(sizes)).toBeLessThanOrEqual(170_000);
  });

  test.each(GAMES)('the lessons of %s arrive when they are opened, and no others', async (game) => {
    const { page, fetched } = await openWatched(lazy() + widget({ game }));
    const taught = () =>
      GAMES.filter((each) =>
        fetched.some((file) => readFileSync(join(DIST, file), 'utf8').includes(`${each}.lesson.`)),
      );
    await host.whenReady(page);
    expect(taught()).toEqual([]);
    await page.getByRole('button', { name: 'Learn to play' }).click();
    await page.getByText('Lesson 1 of').first().waitFor();
    expect(taught()).toEqual([game]);
  });

  test('the sounds arrive only when they are switched on', async () => {
    const { page, fetched } = await openWatched(lazy() + widget({}));
    const hasSounds = () => fetched.some((file) => readFileSync(join(DIST, file), 'utf8').includes('AudioContext'));
    await host.expectToPlayInWorker(page);
    await page.getByRole('button', { name: 'Menu' }).click();
    expect(hasSounds()).toBe(false);
    await page.getByRole('switch', { name: 'Sound' }).click();
    await expect.poll(hasSounds, { timeout: 60_000 }).toBe(true);
  });

  test('the one-file script takes 500 kB at most', () => {
    expect(gzippedSize('crossways.js')).toBeLessThanOrEqual(500_000);
  });

  test('a page with no element fetches no chunk', async () => {
    const { page, fetched } = await openWatched(lazy());
    await page.evaluate(() => customElements.whenDefined('crossways-game').then(() => afterFrames(10)));
    expect(fetched).toEqual(['/lazy/crossways.js']);
  });

  test('the board, its engine and its translations set out together, before any has arrived', async () => {
    const held = [];
    let isHolding = true;
    const { page, fetched } = await openWatched(lazy() + widget({ game: 'highway', lang: 'fr' }), (route) =>
      route.request().url().includes('/chunks/') && isHolding ? held.push(route) : route.continue(),
    );
    const due = ['fr', 'highway', 'highway-rules', 'highway-core', 'fr-highway'];
    await expect.poll(() => chunksOf(fetched), { timeout: 60_000 }).toEqual(expect.arrayContaining(due));
    isHolding = false;
    for (const route of held) await route.continue();
    await host.expectToPlayInWorker(page);
    expect(chunksOf(fetched.slice(1 + held.length)).filter((name) => /highway/.test(name))).toEqual([]);
  });
});

describe('wherever the module comes from', () => {
  test('from a folder on another origin, it plays in a worker', async () => {
    const other = await host.startServer({ folder: PROJECT, headers: { 'access-control-allow-origin': '*' } });
    await host.expectToPlayInWorker(await host.open(lazy(`${other}/dist`) + widget()));
  });

  test.each([
    ['under two addresses', lazy('.', '?v=1') + lazy('.', '?v=2')],
    ['after the one-file script', SCRIPT + lazy()],
    ['before the one-file script', lazy() + SCRIPT.replace('>', ' defer>')],
  ])('%s, one copy serves the page', async (_, scripts) => {
    const page = await host.open(scripts + widget(), { policy: 'trusted-types crossways lit-html' });
    await host.expectToPlayInWorker(page);
    expect(await page.evaluate(() => [litHtmlVersions.length, seen.violations])).toEqual([1, []]);
  });

  test('under the strictest policy, it has a worker and no violation', async () => {
    const tag = widget({ game: 'elfenland', lang: 'fr', 'worker-url': 'crossways.worker.js' });
    const page = await host.open(lazy() + tag, { policy: STRICT });
    await host.expectToPlayInWorker(page);
    expect(await page.evaluate(() => seen.violations)).toEqual([]);
  });

  test('where workers are forbidden, it plays inline', async () => {
    const page = await host.open(lazy() + widget(), { policy: STRICT });
    await host.expectToPlay(page);
    expect(await host.engineMode(page)).toBe('inline');
  });

  test('in a page that declares no encoding, its text is intact', async () => {
    const html = host.hostPage(lazy() + widget({ lang: 'zh-Hant' }));
    const visitor = await host.newVisitor();
    await visitor.route('**/index.html', (route) => route.fulfill({ contentType: 'text/html', body: html }));
    const page = await host.visit(`${await host.startServer()}/index.html`, { visitor });
    await page.getByRole('button', { name: '規則' }).waitFor();
    expect(await page.evaluate(() => document.characterSet)).not.toBe('UTF-8');
  });
});

test('it exports what the one-file script does but for parseRecord, and they work', async () => {
  const names = await (await host.open(SCRIPT)).evaluate(() => Object.keys(Crossways).sort());
  const found = await (
    await host.open('')
  ).evaluate(async (games) => {
    const api = await new Function("return import('./lazy/crossways.js')")();
    const [engine, core] = await Promise.all([api.createEngine(), api.loadCore()]);
    const records = await Promise.all(games.map((game) => engine.newGame({ game })));
    const error = await engine.newGame({ game: 'chess' }).catch((thrown) => thrown);
    return {
      names: Object.keys(api).sort(),
      mode: engine.mode,
      games: records.map((record) => core.view(record, 0).game),
      isOwnError: error instanceof api.CrosswaysError,
    };
  }, GAMES);
  expect(found).toEqual({
    names: names.filter((name) => name !== 'parseRecord'),
    mode: 'worker',
    games: GAMES,
    isOwnError: true,
  });
});

test('a site’s wording outranks a translation that arrives after it', async () => {
  const reword = "import { registerLocale } from './lazy/crossways.js'; registerLocale('fr', { 'ui.rules': 'Aide' });";
  const page = await host.open(`<script type="module">${reword}</script>${widget({ lang: 'fr' })}`);
  await page.getByText('Rouge').first().waitFor();
  await page.getByRole('button', { name: 'Aide' }).waitFor();
});

test('a chunk that does not arrive gives a notice, whose button fetches it again', async () => {
  let isOffline = true;
  const { page } = await openWatched(lazy() + widget(), (route) =>
    isOffline && route.request().url().includes('/chunks/') ? route.abort() : route.continue(),
  );
  await page.getByText('did not arrive').first().waitFor();
  isOffline = false;
  await page.getByRole('button', { name: 'Try again' }).click();
  await host.boardOf(page).waitFor();
});

describe('an element that few pages have', () => {
  const DIAGRAM = '<crossways-diagram></crossways-diagram>';
  const whenDefined = (page) => page.evaluate(() => customElements.whenDefined('crossways-diagram').then(() => {}));

  test.each([
    ['the page', (html) => (document.body.innerHTML = html)],
    [
      'a shadow tree that is filled later',
      async (html) => {
        document.body.innerHTML = '<blog-post></blog-post>';
        await afterFrames(2);
        customElements.define(
          'blog-post',
          class extends HTMLElement {
            root = this.attachShadow({ mode: 'open' });
          },
        );
        await afterFrames(2);
        document.querySelector('blog-post').root.innerHTML = html;
      },
    ],
  ])('is defined once it is added to %s', async (_, add) => {
    const page = await host.open(lazy());
    expect(await page.evaluate(() => afterFrames(5).then(() => !!customElements.get('crossways-diagram')))).toBe(false);
    await page.evaluate(add, DIAGRAM);
    await whenDefined(page);
  });

  test('gives a notice if its chunk does not arrive, whose button fetches it again', async () => {
    let isOffline = true;
    const { page } = await openWatched(lazy() + DIAGRAM + DIAGRAM, (route) =>
      isOffline && route.request().url().includes('/chunks/') ? route.abort() : route.continue(),
    );
    const notices = page.getByText('did not arrive');
    await expect.poll(() => notices.count(), { timeout: 60_000 }).toBe(2);
    isOffline = false;
    await page.getByRole('button', { name: 'Try again' }).first().click();
    await whenDefined(page);
    expect(await notices.count()).toBe(0);
  });
});
