// A seeded walk through every kind of screen of the site. After each step, all that was made must still be readable,
// and a reload, Back and Forward must show what was there before.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { continues } from '../../components/keeping/entry.js';
import { IS_FULL } from '../full.js';
import { newDevice, storedBy } from '../keeping/support.js';
import { core, joinTable, openTable, shareServer } from '../online/support/servers.js';
import * as host from './support/host.js';
import { openFile, press, says, useTool } from './support/person.js';

host.shareBrowser();
const server = shareServer();

const { games: FRIENDS, storage: EARLIER } = storedBy('657338e').site;
const STEPS = IS_FULL ? 80 : 22;

function prepare({ address, stored }) {
  if (origin === 'null') return;
  if (localStorage.length === 0) Object.assign(localStorage, stored);
  addEventListener('crossways-screen', ({ detail }) => (window.kind = detail.kind));
  const setUp = () => {
    const widget = document.querySelector('crossways-game:not([server])');
    for (const [name, value] of Object.entries({ server: address, pace: 0 })) widget?.setAttribute(name, value);
  };
  new MutationObserver(setUp).observe(document, { childList: true, subtree: true });
}

/** Waits until the screen is still, with no bot to move, and describes it. */
async function look(page) {
  await page.waitForFunction(() => window.kind);
  return page.evaluate(async () => {
    const widget = document.querySelector('.tables > :last-child');
    const isBotsTurn = ({ live, seats, status }) => live && seats[status.turn].startsWith('bot');
    do await widget.ready.then(untilStill);
    while (isBotsTurn(widget.session.snapshot));
    const { view, index, allows, moves } = widget.session.snapshot;
    const { record } = widget.session.activity.source;
    const editor = everyElement().find((each) => each.matches('.editing > :first-child'));
    // A deal on which nothing has been done is not kept.
    const isBlank = ['game', 'study'].includes(kind) && moves.length === 0 && !record.start;
    const tab = document.querySelector('[name=game]:checked').value;
    return {
      entry: navigation.currentEntry.key,
      screen: { path: location.pathname, tab, kind, game: view.game, seed: isBlank ? '' : record?.seed },
      position: isBlank ? undefined : { index, view: editor?.view ?? view },
      address: new URLSearchParams(location.search).get('game'),
      mayMove: allows.move,
      record,
      storage: { ...localStorage },
    };
  });
}

const inWidget = (page, method, argument) =>
  page.evaluate(([name, value]) => document.querySelector('.tables > :last-child')[name](value), [method, argument]);
const anyMove = ({ record, position }, pick) => core.legalMoves(position?.view ?? record).at(-1 - (pick % 2));
const onScreens = (kinds, run) => ({ kinds: kinds.split(' '), run });
const RECORDS = 'game study table';

/** Those that open a kind of screen are named after it. */
const ACTIONS = {
  move: onScreens(RECORDS, (page, now, pick) => now.mayMove && inWidget(page, 'play', anyMove(now, pick))),
  step: onScreens(RECORDS, (page, now, pick) => inWidget(page, 'goTo', [1, 2, 99][pick])),
  file: onScreens('game study', (page, now, pick) => openFile(page, FRIENDS[host.GAMES[pick]])),
  game: onScreens('game table', (page) => useTool(page, 'New game').then(() => press(page, 'Start'))),
  study: onScreens('game', (page, { screen }) => screen.game !== 'elfenland' && useTool(page, 'Study')),
  lesson: onScreens('game', (page) => useTool(page, 'Learn to play')),
  practice: onScreens(RECORDS, (page) => useTool(page, 'My games').then(() => press(page, /^Practise your/))),
  puzzle: { run: (page) => page.getByRole('navigation').getByRole('link', { name: 'Puzzles' }).click() },
  home: { run: (page) => page.getByRole('navigation').getByRole('link', { name: 'Play', exact: true }).click() },
  studies: {
    run: (page) =>
      page
        .locator('nav a[href*="study/"]')
        .evaluate((link) => link.click())
        .then(() => page.waitForURL(/study\//)),
  },
  leave: onScreens('lesson practice', (page) => press(page, 'Back to the game')),
  tab: { run: (page, now, pick) => page.locator(`label:has([value="${host.GAMES[pick]}"])`).click() },
  editor: onScreens('study', async (page) => {
    await useTool(page, 'Set up a position');
    await page
      .locator('.editing > :first-child')
      .evaluate((editor) => editor.edit({ ...editor.view, turn: 1 - editor.view.turn }));
  }),
  table: onScreens('game', async (page) => {
    await useTool(page, 'Play a friend');
    for (const name of ['Get a link to send', 'Add a bot']) await press(page, name);
    await says(page, 'banner', 'Your turn');
  }),
};

/** The steps of each walk begin so, to be sure of every kind of screen. */
const OPENINGS = {
  1: 'move study move step editor Reload Back Back table move tab Back puzzle home',
  2: 'file move lesson Reload leave practice Reload Back step Reload game move studies move home',
};

test.each([1, 2])(
  'no game is lost, and every screen comes back, with seed %i',
  async (seed) => {
    const visitor = await host.newVisitor();
    await visitor.addInitScript(prepare, { address: server.address, stored: EARLIER });
    const page = await host.visit(`${await host.startServer({ folder: await host.buildSite() })}/site/index.html`, {
      visitor,
    });
    const names = [
      ...Object.keys(ACTIONS),
      'move',
      'move',
      'tab',
      'Reload',
      'Reload',
      'Back',
      'Back',
      'Back',
      'Forward',
    ];
    const random = fc.sample(fc.tuple(fc.constantFrom(...names), fc.nat(2)), {
      seed,
      numRuns: 10 * STEPS,
      unbiased: true,
    });
    const steps = [...OPENINGS[seed].split(' ').map((name) => [name, 1]), ...random];

    let now = await look(page);
    const left = new Map();
    const owed = Object.values(FRIENDS);
    const done = [];
    let lastMove = 0;
    while (done.length < STEPS) {
      const [name, pick] = steps.shift();
      const mayGo = await page.evaluate(() => ({ Back: navigation.canGoBack, Forward: navigation.canGoForward }));
      if (mayGo[name] === false || ACTIONS[name]?.kinds?.includes(now.screen.kind) === false) continue;
      left.set(now.entry, { ...now, step: done.length });
      done.push(`${name} ${pick}`);
      if (name === 'move') lastMove = done.length;
      await (ACTIONS[name]?.run(page, now, pick) ?? page[name === 'Reload' ? 'reload' : `go${name}`]());
      await page.waitForLoadState();
      now = await look(page);

      const story = done.join(', ');
      const before = !ACTIONS[name] && left.get(now.entry);
      if (before?.position) expect(now.screen, story).toEqual(before.screen);
      if (before?.position && before.step >= lastMove) expect(now.position, story).toEqual(before.position);
      expect(now.address, story).toBe(now.screen.tab);
      if (now.screen.kind !== 'practice') expect(now.screen.game, story).toBe(now.screen.tab);

      if (['move', 'file'].includes(name) && now.record?.moves.length) owed.push(now.record);
      const { entries, unreadable } = newDevice(now.storage).visit();
      const lost = owed.filter((made) => !entries.some(({ record }) => continues(record, made)));
      expect({ lost, unreadable, errors: await page.evaluate(() => seen.errors) }, story).toEqual({
        lost: [],
        unreadable: [],
        errors: [],
      });
    }
    const kinds = new Set([...left.values()].map(({ screen }) => screen.kind));
    expect([...kinds]).toEqual(
      expect.arrayContaining(OPENINGS[seed].match(/study|editor|table|puzzle|lesson|practice/g)),
    );
  },
  300_000,
);

test('tables of two games are resumed from one another, and a new tab says that one waits', async () => {
  const visitor = await host.newVisitor();
  await visitor.addInitScript(prepare, { address: server.address, stored: {} });
  const home = `${await host.startServer({ folder: await host.buildSite() })}/site/index.html`;
  const page = await host.visit(home, { visitor });
  for (const game of ['highway', 'tradeways']) {
    const table = await openTable(server.address, { game, page: home });
    await joinTable(table.invite);
    await page.goto(table.link);
    await host
      .eventually(page, () => [window.kind, document.querySelector('[name=game]:checked').value])
      .toEqual(['table', game]);
  }
  await useTool(page, 'My games');
  await press(page.getByRole('listitem').filter({ hasText: /Highway\s*·\s*Your turn/ }), 'Resume');
  expect((await look(page)).screen).toMatchObject({ kind: 'table', tab: 'highway', game: 'highway' });
  await page.goBack();
  expect((await look(page)).screen).toMatchObject({ kind: 'table', tab: 'tradeways', game: 'tradeways' });

  const tomorrow = await host.visit(home, { visitor });
  await says(tomorrow, 'notice', 'It is your turn in a game online');
  await press(tomorrow, 'Resume');
  expect((await look(tomorrow)).screen.kind).toBe('table');
});

test('the page for studies comes back to its study after a game, in this tab and in another', async () => {
  const visitor = await host.newVisitor();
  await visitor.addInitScript(prepare, { address: server.address, stored: {} });
  const address = `${await host.startServer({ folder: await host.buildSite() })}/site/study/index.html`;
  const page = await host.visit(address, { visitor });
  const move = async () => inWidget(page, 'play', anyMove(await look(page), 0));
  for (const step of [move, move, () => inWidget(page, 'goTo', 1)]) await step();
  const { screen, position } = await look(page);
  await ACTIONS.home.run(page);
  await page.waitForURL(/site\/index/);
  await move();
  await page.goto(address);
  for (const each of [page, await host.visit(address, { visitor })])
    expect(await look(each)).toMatchObject({ screen, position });
});
