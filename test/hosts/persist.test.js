import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { deflateSync } from 'node:zlib';
import { expect, test } from 'vitest';
import * as host from './support/host.js';
import { press, says, useTool } from './support/person.js';
import { PROJECT } from './support/server.js';

host.shareBrowser();

const KEY = 'my-game';
const BODY = host.SCRIPT + host.widget({ persist: KEY, seed: undefined });

const stored = (page) => page.evaluate((key) => localStorage.getItem(key), KEY);
const record = (page) => page.evaluate(() => document.querySelector('crossways-game').record);
const expectNotice = (page, text) => page.getByRole('alert').filter({ hasText: text }).waitFor();

const allStored = (page) => page.evaluate(() => [localStorage.length, sessionStorage.length]);

test('the README’s snippet resumes its game after a reload, and in another tab', async () => {
  const [snippet] = /<crossways-game .*/.exec(readFileSync(join(PROJECT, 'README.md'), 'utf8'));
  const page = await host.open(host.SCRIPT + snippet);
  await host.whenReady(page);
  expect(await allStored(page)).toEqual([0, 0]);
  await host.expectToPlay(page);
  const played = await record(page);
  await page.reload();
  for (const each of [page, await host.visit(page.url(), { visitor: page.context() })]) {
    await host.whenReady(each);
    expect(await record(each)).toEqual(played);
  }
});

test('nothing is stored by bots, by a page’s own script, with a remote seat, or with persist off', async () => {
  const widgets = [
    { seats: 'bot:1,bot:1', pace: 0 },
    { id: 'scripted' },
    { seats: 'human,remote' },
    { persist: 'off' },
  ];
  const script = `<script>document.querySelector('#scripted').play('c3')</script>`;
  // Whatever a test asks of a page counts there as a person's press.
  const visitor = await host.newVisitor();
  await visitor.addInitScript(() => Object.defineProperty(navigator, 'userActivation', { value: { isActive: false } }));
  const page = await host.open(host.SCRIPT + widgets.map(host.widget).join('') + script, { visitor });
  await host.eventually(page, () => seen.moves.some(({ source }) => source === 'api')).toBe(true);
  await host.eventually(page, () => document.querySelector('crossways-game').record?.moves.length).toBeGreaterThan(1);
  for (const place of [2, 3]) {
    const widget = page.locator('crossways-game').nth(place);
    await widget.scrollIntoViewIfNeeded();
    await widget.locator('[data-move="c3"]').first().click();
    await expect
      .poll(() => widget.evaluate((game) => game.record.moves.length), { timeout: 60_000 })
      .toBeGreaterThan(0);
  }
  expect([await allStored(page), await page.evaluate(() => [history.length, history.state])]).toEqual([
    [0, 0],
    [2, null],
  ]);
});

test('two widgets that are set up alike keep a game each', async () => {
  const page = await host.open(host.SCRIPT + host.widget({ seed: undefined, seats: 'human,human' }).repeat(2));
  await host.whenReady(page);
  await page.evaluate(() => document.querySelectorAll('crossways-game')[1].play('a0'));
  const tomorrow = await host.visit(page.url(), { visitor: page.context() });
  await host.whenReady(tomorrow);
  expect(
    await tomorrow.locator('crossways-game').evaluateAll((games) => games.map((game) => game.record.moves)),
  ).toEqual([[], ['a0']]);
});

test.each(['embed', 'iframe'])('in an %s, a reload, Back and Forward keep the screen and the move', async (where) => {
  const body = {
    embed: `<script>history.replaceState(history.state ?? { route: 'own' }, '')</script>${host.SCRIPT}${host.widget()}`,
    iframe: '<iframe src="site/embed/?game=tradeways&seats=human,bot:1" width="860" height="760"></iframe>',
  }[where];
  const folder = where === 'iframe' ? await host.buildSite() : undefined;
  const page = await host.visit(await host.startServer({ folder, files: { 'index.html': host.hostPage(body) } }));
  const frame = () => page.frames().at(-1);
  const shown = () =>
    host.eventually(frame(), () => [
      boardIn(document)?.log.length,
      everyElement().some((each) => each.matches('.study-actions')),
    ]);
  await host.expectToPlay(frame());
  await useTool(frame(), 'Study');
  await says(frame(), 'banner', 'study board');
  await frame().evaluate(() => document.querySelector('crossways-game').goTo(1));
  await frame().evaluate(() => history.back());
  await shown().toEqual([2, false]);
  await frame().evaluate(() => history.forward());
  await shown().toEqual([1, true]);
  await page.reload();
  await shown().toEqual([1, true]);
  await press(frame(), 'Back to the game');
  await shown().toEqual([2, false]);
  expect(await page.evaluate(() => history.state?.route)).toBe({ embed: 'own' }[where]);
});

test('an iframe whose address holds a game stores nothing at first, and after a reload goes on with it', async () => {
  const given = {
    format: 1,
    game: 'tradeways',
    players: 2,
    seed: 'winter',
    moves: ['c3'],
    meta: { seats: ['human', 'human'] },
  };
  const link = deflateSync(JSON.stringify(given)).toString('base64url');
  const files = {
    'index.html': host.hostPage(`<iframe src="site/embed/#crossways=${link}" width="860" height="760"></iframe>`),
  };
  const page = await host.visit(await host.startServer({ folder: await host.buildSite(), files }));
  await host.whenReady(page.frames()[1]);
  expect(await allStored(page)).toEqual([0, 0]);
  await page.frames()[1].evaluate(() => document.querySelector('crossways-game').play('d2'));
  await page.reload();
  await host.whenReady(page.frames()[1]);
  expect(await host.movesOf(page.frames()[1])).toEqual(['c3', 'd2']);
});

test('with full storage, play goes on, says that it is not saved, and saves once there is room', async () => {
  const fill = `<script>
    for (let size = 1 << 22, slot = 0; size > 0; slot++) {
      try { localStorage.setItem('filler' + slot, 'x'.repeat(size)); } catch { size >>= 1; }
    }</script>`;
  const page = await host.open(fill + BODY);
  await host.expectToPlay(page);
  await expectNotice(page, 'not being saved');
  expect(await stored(page)).toBe(null);

  await page.evaluate(async () => {
    localStorage.clear();
    const game = document.querySelector('crossways-game');
    await game.play(await firstHint(game));
  });
  expect(JSON.parse(await stored(page)).moves.length).toBeGreaterThan(2);
});

test.each([
  ['is cut short', '{"format":1,"game":"tradeways","pla'],
  ['holds an illegal move', '{"format":1,"game":"tradeways","players":2,"seed":"a","options":{},"moves":["z9"]}'],
  ['is in a newer format', '{"format":3,"game":"tradeways","players":2,"seed":"a","options":{},"moves":[]}'],
])('with an entry that %s, play goes on, says so, and leaves the entry alone', async (_, entry) => {
  const page = await host.open(`<script>localStorage.setItem('${KEY}', '${entry}')</script>${BODY}`);
  await host.expectToPlay(page);
  await expectNotice(page, 'could not be read');
  expect(await stored(page)).toBe(entry);
});

test("in two tabs, each plays on, and neither overwrites the other's moves", async () => {
  const first = await host.open(BODY);
  await host.whenReady(first);
  const second = await host.visit(first.url(), { visitor: first.context() });
  await host.whenReady(second);

  await first.bringToFront();
  await host.expectToPlay(first, 'a0');
  const saved = await stored(first);
  expect(JSON.parse(saved).moves).toEqual(await host.movesOf(first));

  await second.bringToFront();
  await expect.poll(() => stored(second), { timeout: 60_000 }).toBe(saved);
  await host.expectToPlay(second, 'a1');
  expect(await stored(second)).toBe(saved);
  await second.getByRole('button', { name: 'My games' }).click();
  await expect.poll(() => second.getByRole('button', { name: 'Resume' }).count(), { timeout: 60_000 }).toBe(2);
});
