import { expect, test } from 'vitest';
import * as host from './support/host.js';

host.shareBrowser();

const KEY = 'my-game';
const BODY = host.SCRIPT + host.widget({ persist: KEY, seed: undefined });

const stored = (page) => page.evaluate((key) => localStorage.getItem(key), KEY);
const record = (page) => page.evaluate(() => document.querySelector('crossways-game').record);
const expectNotice = (page, text) => page.getByRole('alert').filter({ hasText: text }).waitFor();

test('a game resumes after a reload', async () => {
  const page = await host.open(BODY);
  await host.expectToPlay(page);
  const { seed, moves } = await record(page);
  await page.reload();
  await host.whenReady(page);
  expect(await record(page)).toMatchObject({ seed, moves });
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
