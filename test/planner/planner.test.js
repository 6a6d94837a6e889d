// The real-table planner, built as the site builds it and used on a phone.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import axe from 'axe-core';
import { build } from 'vite';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { newVisitor, PHONE, shareBrowser, startServer, visit } from '../hosts/support/host.js';
import { PROJECT } from '../hosts/support/server.js';
import firstRelease from './first-release.json';

const folder = mkdtempSync(join(tmpdir(), 'crossways-planner-'));

shareBrowser();
beforeAll(() =>
  build({
    configFile: join(PROJECT, 'demo/vite.config.js'),
    logLevel: 'error',
    build: { outDir: folder, emptyOutDir: true, rolldownOptions: { input: join(PROJECT, 'demo/planner/index.html') } },
  }),
);
afterAll(() => rmSync(folder, { recursive: true, force: true }));

const openPlanner = async (options = { device: PHONE }) => visit(`${await startServer({ folder })}/planner/`, options);
const summaryOf = (page) =>
  expect.poll(() => page.locator('.summary[aria-busy=false]').innerText(), { timeout: 60_000 });

async function tap(page, ...selectors) {
  for (const selector of selectors) await page.locator(selector).first().tap();
}
const named = (name) => `role=button[name=/^(Look again here |Impossible here )?${name}$/]`;
const place = (id) => `[data-place=${id}] .reach`;
const add = (pile, kind, count = 1) => Array(count).fill(`[data-pile=${pile}] [data-kind=${kind}] button.piece`);
const NO_CARDS = 'Add your cards, under Hands, to see a journey.';

/** A visitor whose browser holds what the planner of 3370c5a stored. */
async function returningVisitor(saved) {
  const visitor = await newVisitor(PHONE);
  await visitor.addInitScript(
    (text) => location.protocol === 'about:' || localStorage.setItem('crossways-planner', text),
    saved,
  );
  return visitor;
}

test('plans from what is tapped in, offers a counter, and keeps it all over a reload', async () => {
  const page = await openPlanner();
  await summaryOf(page).toBe(NO_CARDS);
  await tap(
    page,
    place('lapphalya'),
    named('Hands'),
    ...add('hand', 'pig'),
    ...add('hand', 'raft'),
    ...add('hand', 'dragon'),
  );
  await tap(page, named('Roads'), place('lapphalya-virst'));
  await summaryOf(page).toBe('2 new markers, score 3, 1 card left.');
  expect(await page.locator('.itinerary b').allInnerTexts()).toEqual(['Virst', 'Ixara']);

  expect(await page.locator('.doubt').innerText()).toBe('Red cannot have left Elvenhold yet. Is it really round 1?');

  await tap(page, named('Obstacle'), place('lapphalya-virst'));
  await summaryOf(page).toBe('No journey beats staying here: score 1.');
  await tap(page, named('Remove'), place('lapphalya-virst'), named('Towns'), named('Markers'), place('virst'));
  await tap(page, named('Hands'), ...add('openCounters', 'dragon'), named('Towns'));
  await summaryOf(page).toBe('1 new marker, score 3, 1 card left.');
  await expect
    .poll(async () => (await page.locator('.offer span b').allInnerTexts()).sort())
    .toEqual(['Ixara–Mah’Davikia', 'Ixara–Virst']);

  await page.evaluate(axe.source);
  expect(
    await page.evaluate(async () =>
      (await window.axe.run()).violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)),
    ),
  ).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);

  await tap(page, '.button.place', named('Town card'), place('grangor'), named('Set-up'));
  await page.getByRole('combobox', { name: 'Round' }).selectOption('4');
  await summaryOf(page).toBe('2 new markers, score 3, 0 cards left.');
  await expect.poll(() => page.evaluate(() => localStorage.getItem('crossways-planner:view'))).toContain('"round":4');
  await page.reload();
  await summaryOf(page).toBe('2 new markers, score 3, 0 cards left.');

  await tap(page, '.button.travel');
  await summaryOf(page).toBe(NO_CARDS);
  expect(await page.locator(`[data-place][aria-pressed=true]`).getAttribute('data-place')).toBe('mahdavikia');
  await tap(page, '.undo');
  await summaryOf(page).toBe('2 new markers, score 3, 0 cards left.');
});

test('knows no boatman under Amigo’s rules, and gives no advice on an impossible table', async () => {
  const page = await openPlanner();
  await tap(page, place('grangor'), named('Hands'), ...add('hand', 'pig', 3), named('Set-up'));
  await summaryOf(page).toBe('1 new marker, score 2, 0 cards left.');
  await page.getByRole('combobox', { name: 'Rules' }).selectOption('Amigo');
  await summaryOf(page).toBe('No journey beats staying here: score 1.');

  await tap(page, named('Hands'), ...add('hand', 'pig', 8));
  await summaryOf(page).toBe('Red, Cards in hand: there are only 10 giant pig cards.');
  expect(await page.locator('.journey').count()).toBe(0);
});

test('two tabs share one table, and Undo brings back a tab’s own', async () => {
  const visitor = await newVisitor(PHONE);
  const one = await openPlanner({ visitor });
  const other = await visit(one.url(), { visitor });
  await summaryOf(other).toBe(NO_CARDS);
  await tap(one, named('Hands'), ...add('hand', 'raft'));
  await summaryOf(other).toBe('1 new marker, score 1, 0 cards left.');
  await tap(other, named('Hands'), ...add('hand', 'raft'));
  await summaryOf(one).toBe('2 new markers, score 2, 0 cards left.');
  expect(await one.getByRole('alert').innerText()).toContain('another tab');
  await tap(one, '.undo');
  await summaryOf(other).toBe('1 new marker, score 1, 0 cards left.');
});

test('a table that 3370c5a saved opens whole, with the advice that it had', async () => {
  const { saved, summary, itinerary, offers } = firstRelease.lastRound;
  const page = await openPlanner({ visitor: await returningVisitor(saved) });
  await summaryOf(page).toBe(summary);
  expect(await page.locator('.itinerary b').allInnerTexts()).toEqual(itinerary);
  expect(await page.locator('.offer span b').allInnerTexts()).toEqual(offers);
  const { town, hand, markers, townCard, counters, obstacles } = JSON.parse(saved);
  expect(await page.locator('crossways-elfenland-editor').evaluate(({ view }) => view)).toMatchObject({
    round: 4,
    counters,
    obstacles,
    seats: [{ town, hand, markers, townCard, openCounters: ['cloud', 'dragon', 'dragon'] }, {}, {}],
  });
});

test.each([
  ['amigo', 'Mieux vaut rester ici : score 1.'],
  ['impossible', 'Red, Cards in hand: there are only 10 giant pig cards.'],
])('the %s table that 3370c5a saved opens in its language, and is now judged rightly', async (name, summary) => {
  const page = await openPlanner({ visitor: await returningVisitor(firstRelease[name].saved) });
  await summaryOf(page).toMatch(new RegExp(summary.replace(/\s/g, '\\s')));
});

test('speaks the visitor’s language, and remembers another', async () => {
  const page = await openPlanner({ device: { ...PHONE, locale: 'fr-FR' } });
  await summaryOf(page).toBe('Ajoutez vos cartes pour voir un voyage.');
  await page.locator('select').selectOption('zh-Hant');
  await page.reload();
  await summaryOf(page).toBe('加入手牌即可看到旅程。');
  expect(await page.locator('journey-planner').getAttribute('lang')).toBe('zh-Hant');
});

test('keeps what makes sense of a damaged save, and says when it cannot store', async () => {
  const visitor = await newVisitor(PHONE);
  await visitor.addInitScript(() => {
    if (location.protocol === 'about:') return;
    const saved = { town: 'nowhere', hand: { raft: 99, pig: -1 }, counters: { nowhere: 'pig' }, markers: 7 };
    localStorage.setItem('crossways-planner', JSON.stringify(saved));
    localStorage.setItem('crossways-planner:view', '{"seats":[7]}');
    Storage.prototype.setItem = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  const page = await openPlanner({ visitor });
  await summaryOf(page).toMatch(/new markers/);
  await tap(page, named('Hands'));
  expect(await page.locator('[data-pile=hand] p').innerText()).toContain('12/12');
  await tap(page, named('Remove: raft'));
  expect(await page.getByRole('alert').innerText()).toContain('will not store');
});
