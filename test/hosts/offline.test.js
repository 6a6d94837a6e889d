import { appendFileSync, cpSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { expect, test } from 'vitest';
import { addServiceWorker } from '../../demo/offline/build.js';
import * as host from './support/host.js';
import { press } from './support/person.js';
import { serve } from './support/server.js';

const built = await host.buildSite();

host.shareBrowser();

const whenKept = (page) => host.eventually(page, () => navigator.serviceWorker.controller?.state).toBe('activated');
const buildOf = (page) => page.locator('meta[name="crossways-build"]').getAttribute('content');
const offerIn = (page) => page.getByText('A new version is ready.');

/** Gives how the browser's attempt to install the site's present build ends. */
const lookForUpdate = (page) =>
  page.evaluate(async () => {
    const { installing: worker } = await (await navigator.serviceWorker.ready).update();
    while (worker.state === 'installing') await new Promise((resolve) => (worker.onstatechange = resolve));
    return worker.state;
  });

/** Turns a copy of the site into another build, whose chunks have other names and whose puzzles differ. */
function rebuild(site) {
  const edit = (path, change) => writeFileSync(join(site, path), change(readFileSync(join(site, path), 'utf8')));
  const chunks = readdirSync(join(site, 'lazy/chunks')).map((name) => join(site, 'lazy/chunks', name));
  const [stamp] = /\w+(?=\.js$)/.exec(chunks[0]);
  for (const chunk of chunks) renameSync(chunk, chunk.replace(stamp, 'next'));
  edit('lazy/crossways.js', (code) => code.replace(stamp, 'next'));
  appendFileSync(join(site, 'puzzles/highway.json'), '   ');
  rmSync(join(site, 'service-worker.js'));
  const paths = readdirSync(site, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(site, join(entry.parentPath, entry.name)).replaceAll('\\', '/'));
  for (const page of paths.filter((path) => path.endsWith('.html'))) {
    edit(page, (html) => html.replace(/<meta name="crossways-build"[^>]*>/, ''));
  }
  addServiceWorker(site, paths);
}

test('after one visit, the site can be installed, and works in another language with its server gone', async () => {
  const server = await serve({ folder: built });
  const page = await host.visit(`${server.origin}/site/`);
  await whenKept(page).finally(server.close);
  const session = await page.context().newCDPSession(page);
  const { errors, data } = await session.send('Page.getAppManifest');
  expect([errors, JSON.parse(data).display]).toEqual([[], 'standalone']);

  await page.getByLabel('Language').selectOption('fr');
  await page.getByRole('button', { name: 'Conseil', exact: true }).waitFor();
  await host.expectToPlayInWorker(page);
  for (const [path, game] of [
    ['learn/', 'elfenland'],
    ['puzzles/index.html', 'highway'],
    ['study/', 'tradeways'],
  ]) {
    await page.goto(`${server.origin}/site/${path}?game=${game}`);
    await host.boardOf(page, game).waitFor();
    expect(await page.evaluate(() => [document.documentElement.lang, seen.errors])).toEqual(['fr', []]);
  }
});

test('a new build is offered once it is whole, and a tab that does not take it keeps its own', async () => {
  const folder = host.temporaryFolder();
  cpSync(join(built, 'site'), folder, { recursive: true });
  const files = {};
  const [origin, visitor] = [await host.startServer({ folder, files }), await host.newVisitor()];
  const staying = await host.visit(origin, { visitor });
  await whenKept(staying);
  const taking = await host.visit(`${origin}/?game=elfenland`, { visitor });
  await host.expectToPlay(taking, 'draw pile');
  const [old, moves] = [await buildOf(taking), await host.movesOf(taking)];

  const puzzles = readFileSync(join(folder, 'puzzles/highway.json'), 'utf8');
  files['puzzles/highway.json'] = puzzles;
  rebuild(folder);
  expect(await lookForUpdate(taking)).toBe('redundant');
  delete files['puzzles/highway.json'];
  expect(await lookForUpdate(taking)).toBe('installed');
  await offerIn(staying).waitFor();
  await press(staying, 'Later');

  await taking.reload();
  expect(await buildOf(taking)).toBe(old);
  await Promise.all([taking.waitForEvent('load'), press(taking, 'Update')]);
  expect(await buildOf(taking)).not.toBe(old);
  await host.whenReady(taking);
  expect(await host.movesOf(taking)).toEqual(moves);

  await staying.locator('label:has([value="highway"])').click();
  await host.boardOf(staying, 'highway').waitFor();
  const lengthIn = (page) => page.evaluate(async () => (await (await fetch('puzzles/highway.json')).text()).length);
  expect([await lengthIn(staying), await lengthIn(taking)]).toEqual([puzzles.length, puzzles.length + 3]);
  expect([await buildOf(staying), await offerIn(staying).isVisible()]).toEqual([old, false]);
});

test('neither the scripts nor the page for iframes can install a service worker', () => {
  const site = join(built, 'site');
  const read = (path) => readFileSync(join(site, path), 'utf8');
  const scriptOf = (page) => /assets\/[^"]+\.js/.exec(read(page))[0];
  const embedded = ['crossways.js', 'lazy/crossways.js', scriptOf('embed/index.html')];
  const chunks = readdirSync(join(site, 'lazy/chunks')).map((name) => `lazy/chunks/${name}`);
  const home = scriptOf('index.html');
  expect([...embedded, ...chunks, home].filter((path) => read(path).includes('serviceWorker'))).toEqual([home]);
});

test('a link to a page has that page’s title, and a picture', () => {
  const html = readFileSync(join(built, 'site/learn/index.html'), 'utf8');
  const property = (name) => new RegExp(`property="og:${name}" content="([^"]+)"`).exec(html)[1];
  expect(property('title')).toBe('Learn · Crossways');
  expect(
    readFileSync(join(built, 'site/learn', property('image')))
      .subarray(6, 10)
      .toString(),
  ).toBe('JFIF');
});
