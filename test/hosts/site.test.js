import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { deflateSync } from 'node:zlib';
import axe from 'axe-core';
import { unzipSync } from 'fflate';
import { createServer } from 'vite';
import { describe, expect, onTestFinished, test } from 'vitest';
import { makeLink } from '../../components/navigation/share-link.js';
import * as host from './support/host.js';
import { PROJECT } from './support/server.js';

const folder = await host.buildSite();

host.shareBrowser();

const openSite = async (path, options) => host.visit(`${await host.startServer({ folder })}/site/${path}`, options);
const chooseTab = (page, game) => page.locator(`label:has([value="${game}"])`).click();
const tabOf = (page) => host.eventually(page, () => document.querySelector('[name="game"]:checked')?.value);
const seedOf = (page) => host.eventually(page, () => document.querySelector('crossways-game')?.record?.seed);
const recordOf = (page) => page.evaluate(() => document.querySelector('crossways-game').record);

test('the dev server opens on a game', async () => {
  const server = await createServer({
    configFile: join(PROJECT, 'demo/vite.config.js'),
    cacheDir: host.temporaryFolder(),
    logLevel: 'silent',
    optimizeDeps: { noDiscovery: true },
    server: { host: '127.0.0.1', port: 0, watch: null },
  });
  onTestFinished(() => server.close());
  await server.listen();
  await host.expectToPlayInWorker(await host.visit(server.resolvedUrls.local[0]));
});

describe('the home page', () => {
  test('from file:, plays on the first screen, and keeps each game while another is on show', async () => {
    const page = await host.visit(pathToFileURL(join(folder, 'site/index.html')).href, { device: host.PHONE });
    await host.expectToPlayInWorker(page);
    const { y, height } = await host.boardOf(page).boundingBox();
    expect(y + height).toBeLessThanOrEqual(host.PHONE.viewport.height);

    const tradeways = await recordOf(page);
    for (const game of host.GAMES.toReversed()) {
      await page.locator(`label:has([value="${game}"])`).click();
      await host.boardOf(page, game).waitFor();
    }
    expect(await recordOf(page)).toEqual(tradeways);
  });

  test.each([
    [320, 640],
    [844, 390],
  ])('at %i by %i, shows the whole widget and its Hint button, from the lazy module', async (width, height) => {
    const page = await openSite('', { device: { ...host.PHONE, viewport: { width, height } } });
    await host.whenReady(page);
    for (const part of [page.locator('crossways-game'), page.getByRole('button', { name: 'Hint', exact: true })]) {
      const box = await part.boundingBox();
      expect(box.y + box.height).toBeLessThanOrEqual(height);
      expect(box.x + box.width).toBeLessThanOrEqual(width);
    }
    expect(await page.evaluate(() => document.querySelector('[src$="crossways.js"]').src)).toContain('/site/lazy/');
  });

  test('resumes a game that the first release saved', async () => {
    const saved = readFileSync(join(PROJECT, 'test/fixtures/release-0.1.0/site-tradeways.json'), 'utf8');
    const visitor = await host.newVisitor();
    await visitor.addInitScript((text) => origin !== 'null' && (localStorage['site-tradeways'] ??= text), saved);
    const page = await openSite('', { visitor });
    await host.whenReady(page);
    const { seed, moves } = JSON.parse(saved);
    expect(await recordOf(page)).toMatchObject({ seed, moves });
  });

  test('starts a recommended set-up, which then resumes, and keeps the game before it', async () => {
    const page = await openSite('');
    await host.expectToPlay(page);
    const { seed } = await recordOf(page);
    await chooseTab(page, 'elfenland');
    await page.getByRole('button', { name: 'A quick game of Tradeways' }).click();
    const options = () => host.eventually(page, () => document.querySelector('crossways-game')?.record?.options);
    await options().toMatchObject({ target: 16, push: 'touching' });
    await page.reload();
    await options().toMatchObject({ target: 16, push: 'touching' });
    expect(await page.evaluate(() => JSON.stringify(localStorage))).toContain(seed);
  });

  test('offers the lazy module for download', () => {
    const files = unzipSync(readFileSync(join(folder, 'site/crossways-lazy.zip')));
    expect(Buffer.from(files['lazy/crossways.js']).equals(readFileSync(join(PROJECT, 'dist/lazy/crossways.js')))).toBe(
      true,
    );
    expect(Object.keys(files).some((name) => name.startsWith('lazy/chunks/'))).toBe(true);
  });
});

describe('a share link', () => {
  const RECORD = {
    format: 1,
    game: 'elfenland',
    players: 3,
    seed: 'shared',
    moves: [],
    meta: { seats: ['human', 'bot:1', 'bot:1'] },
  };
  const LINK = `#crossways=${deflateSync(JSON.stringify(RECORD)).toString('base64url')}`;

  test('opens under its own tab, and what is played there outlasts other tabs and a reload', async () => {
    const page = await openSite(`?game=highway${LINK}`);
    await tabOf(page).toBe('elfenland');
    await host.expectToPlay(page, 'draw pile');
    await chooseTab(page, 'tradeways');
    await host.boardOf(page).waitFor();
    await chooseTab(page, 'elfenland');
    await seedOf(page).toBe('shared');
    await page.reload();
    await seedOf(page).toBe('shared');
    expect((await recordOf(page)).moves[0]).toBe('draw pile');
  });

  test('that has yet to be read outlasts a change of tab and of language', async () => {
    const visitor = await host.newVisitor();
    let release;
    const held = new Promise((resolve) => (release = resolve));
    await visitor.route('**/lazy/crossways.js', (route) => held.then(() => route.continue()));
    const page = await openSite(LINK, { visitor, waitUntil: 'domcontentloaded' });
    await page.getByLabel('Language').selectOption('fr');
    await chooseTab(page, 'highway');
    release();
    await host.boardOf(page, 'highway').waitFor();
    await chooseTab(page, 'elfenland');
    await seedOf(page).toBe('shared');
  });

  test('that is pasted into an open page changes the tab, and Back returns', async () => {
    const page = await openSite('');
    await host.expectToPlay(page);
    const { seed } = await recordOf(page);
    await page.evaluate((link) => (location.hash = link), LINK);
    await seedOf(page).toBe('shared');
    await tabOf(page).toBe('elfenland');
    await page.goBack();
    await seedOf(page).toBe(seed);
    await tabOf(page).toBe('tradeways');
  });
});

describe('the language', () => {
  const languageOf = (page) => host.eventually(page, () => document.documentElement.lang);

  test('is the browser’s until another is chosen, which the widget and the other pages then follow', async () => {
    const page = await openSite('?game=highway', { device: { locale: 'ja-JP' } });
    await page.getByRole('link', { name: '学ぶ', exact: true }).waitFor();
    await host.whenReady(page);
    const record = await recordOf(page);
    await page.getByLabel('言語').selectOption('fr');
    await page.getByRole('button', { name: 'Conseil', exact: true }).waitFor();
    expect(await recordOf(page)).toEqual(record);
    await page.getByRole('link', { name: 'Apprendre', exact: true }).click();
    await expect.poll(() => page.title(), { timeout: 60_000 }).toBe('Apprendre · Crossways');
    await tabOf(page).toBe('highway');
  });

  test('can be set by the address, and is carried there if storage is blocked', async () => {
    const visitor = await host.newVisitor({ locale: 'fr-FR' });
    await visitor.addInitScript(() => Object.defineProperty(window, 'localStorage', { get: () => undefined.blocked }));
    const page = await openSite('bench/?lang=zh-Hant', { visitor });
    await languageOf(page).toBe('zh-Hant');
    await page.getByLabel('語言').selectOption('de');
    await page.getByRole('link', { name: 'Spielen' }).click();
    await tabOf(page).toBe('tradeways');
    await languageOf(page).toBe('de');
  });
});

test.each([
  ['index.html', 'fr', 'light'],
  ['learn/index.html', 'ja', 'dark'],
  ['puzzles/index.html', 'zh-TW', 'light'],
  ['study/index.html', 'en', 'dark'],
  ['strategy/index.html', 'de', 'light'],
  ['builder/index.html', 'de', 'dark'],
  ['planner/index.html', 'ja', 'light'],
  ['bench/index.html', 'fr', 'dark'],
])(
  'in a subfolder, %s in %s fits 320 px, has no dead link, and passes axe in %s',
  async (path, locale, colorScheme) => {
    const page = await openSite(path, {
      device: { ...host.PHONE, viewport: { width: 320, height: 720 }, locale, colorScheme },
    });
    await host.eventually(page, () => document.querySelectorAll(':not(:defined)').length).toBe(0);
    await page.evaluate(() => untilStill());
    await page.evaluate(axe.source);
    const faults = await page.evaluate(async () => {
      const addresses = [...document.querySelectorAll('a[href], link[href], [src]')].map((tag) => tag.href ?? tag.src);
      const answers = await Promise.all(addresses.map((address) => fetch(address)));
      return {
        language: document.documentElement.lang.slice(0, 2),
        errors: seen.errors,
        width: document.documentElement.scrollWidth,
        dead: answers.filter(({ ok }) => !ok).map(({ url }) => url),
        axe: (await window.axe.run()).violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
      };
    });
    expect(faults).toEqual({ language: locale.slice(0, 2), width: 320, dead: [], axe: [], errors: [] });
  },
);

test('with scripts off, each article has its picture and its notes', async () => {
  const page = await openSite('strategy/', { device: { javaScriptEnabled: false } });
  for (const game of ['Tradeways', 'Highway', 'Elfenland'])
    expect(await page.getByAltText(`A position of ${game}`).isVisible()).toBe(true);
  expect(await page.locator('#tradeways').innerText()).toContain('Red does better to stop one step short');
});

describe('the builder', () => {
  const NAMES = ['<b>"Ann", & co :(', 'Bob :)'];

  const openBuilder = (path = '') =>
    openSite(`builder/${path}`, { device: { permissions: ['clipboard-read', 'clipboard-write'] } });
  const snippetOf = (page) => page.locator('.code').textContent();

  async function build(format) {
    const page = await openBuilder();
    const form = page.getByRole('form', { name: 'Settings' });
    await form.getByText('Elfenland', { exact: true }).click();
    await form.getByRole('button', { name: 'Add a seat' }).click();
    await form.getByLabel('Name of seat 1').fill(NAMES[0]);
    await form.getByLabel('Name of seat 2').fill(NAMES[1]);
    await form.locator('select:has([value="amigo"])').selectOption('amigo');
    await form.getByLabel('Seed').fill('a=b&c');
    await form.getByLabel('Takebacks').uncheck();
    await form.getByLabel('Accent colour').fill('#ffcc00');
    await page.getByText(format, { exact: true }).click();
    await page.reload();
    await page.getByRole('button', { name: 'Copy', exact: true }).click();
    await page.getByText('Copied.').waitFor();
    return { page, snippet: await page.evaluate(() => navigator.clipboard.readText()) };
  }

  async function expectChosenGame(page) {
    await host.whenReady(page);
    expect(await recordOf(page)).toMatchObject({
      game: 'elfenland',
      players: 3,
      seed: 'a=b&c',
      options: { rules: 'amigo' },
    });
    const settings = await page.evaluate(() => {
      const { session, takebacks, style } = document.querySelector('crossways-game');
      return { names: session.settings.names, takebacks, ink: style.getPropertyValue('--crossways-on-accent') };
    });
    expect(settings).toEqual({ names: NAMES, takebacks: 'off', ink: '#000' });
  }

  test.each(['Hosted', 'HTML', 'One file', 'Iframe'])(
    'after a reload, copies %s that gives the game in its preview',
    async (format) => {
      const { page, snippet } = await build(format);
      expect(snippet.includes('<img slot="poster" alt="A position of Elfenland.')).toBe(format !== 'Iframe');
      await expectChosenGame(page);
      await expectChosenGame((await host.open(snippet)).frames().at(-1));
    },
  );

  test.each([
    ['learn', 'crossways-game[view="learn"] crossways-tradeways-board'],
    ['study', 'crossways-game[view="study"] crossways-tradeways-board'],
    ['replay', 'crossways-game[view="replay"] crossways-tradeways-board'],
    ['puzzle', 'crossways-puzzle[daily] crossways-tradeways-board'],
    ['diagram', 'crossways-diagram [role="img"] > svg'],
  ])('writes HTML and an iframe that show the kind %s', async (kind, selector) => {
    const page = await openBuilder();
    await page.getByLabel('What to embed').selectOption(kind);
    await page.locator(selector).waitFor();
    for (const format of ['HTML', 'Iframe']) {
      await page.getByText(format, { exact: true }).click();
      const frame = (await host.open(await snippetOf(page))).frames().at(-1);
      await frame.locator(selector).waitFor();
      expect(await frame.evaluate(() => seen.errors)).toEqual([]);
    }
  });

  test('takes the record from a link that Share has copied, and draws the position asked for as its poster', async () => {
    const record = { format: 1, game: 'tradeways', players: 2, seed: 'winter', moves: ['a0', 'a1'] };
    const page = await openBuilder();
    await page.getByLabel('What to embed').selectOption('article');
    await page.getByLabel('Record or position').fill(await makeLink(record, 'https://club.example/', '0'));
    await page.getByLabel('After this many moves').fill('1');
    await expect.poll(() => snippetOf(page), { timeout: 60_000 }).toMatch(/"moves":\["a0","a1"\].*Blue to move/s);
  });

  test('takes up what is chosen under New game in its preview', async () => {
    const page = await openSite('builder/', { device: { viewport: { width: 1400, height: 1100 } } });
    await page.getByRole('button', { name: 'New game' }).click();
    const dialog = page.getByRole('dialog');
    await dialog.getByLabel('Players').selectOption('3');
    await dialog.getByLabel('Columns').selectOption('5');
    await dialog.getByRole('button', { name: 'Start' }).evaluate((button) => button.click());
    await expect
      .poll(() => snippetOf(page), { timeout: 60_000 })
      .toContain('seats="human,bot:auto,bot:auto" options="columns=5"');
  });

  test('gives an iframe the language of the page', async () => {
    const page = await openBuilder('?lang=fr');
    await page.getByText('Iframe', { exact: true }).click();
    const frame = (await host.open(await snippetOf(page))).frames().at(-1);
    await frame.getByRole('button', { name: 'Conseil', exact: true }).waitFor();
  });
});

test('the page for iframes takes only the settings that it lists', async () => {
  const page = await openSite('embed/?game=highway&persist=other&worker-url=other.js&onclick=alert(1)&accent=%23a33');
  await host.whenReady(page);
  await host.expectToPlay(page);
  const state = await page.evaluate(() => {
    const game = document.querySelector('crossways-game');
    return { given: game.getAttributeNames().toSorted(), keys: Object.keys(localStorage), height: game.offsetHeight };
  });
  expect(state).toEqual({ given: ['game', 'persist', 'style'], keys: ['crossways-embed:other'], height: 900 });
});

test('the page for iframes plays in a sandbox, where it may load no module', async () => {
  const frame = '<iframe sandbox="allow-scripts" src="site/embed/?game=highway" width="800" height="760"></iframe>';
  const page = await host.visit(await host.startServer({ folder, files: { 'index.html': host.hostPage(frame) } }));
  await host.boardOf(page.frameLocator('iframe'), 'highway').waitFor();
});
