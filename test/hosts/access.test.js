// Every screen by keys, by ear and in forced colours.
import { describe, expect, test } from 'vitest';
import { joinTable, moveFor, openTable, shareServer, until } from '../online/support/servers.js';
import { startRelay } from '../online/support/wire.js';
import { axeFaults, beyondKeys, listen, lostInForcedColours } from './support/access.js';
import { newVisitor, open, SCRIPT, shareBrowser, visit } from './support/host.js';
import { pagesOf, playInPage } from './support/online.js';
import { named, press, says, useTool } from './support/person.js';
import { EVERY_SCREEN, openScreen } from './support/screens.js';

shareBrowser();
const server = shareServer();
const { club } = pagesOf(server);

const pressing = (name) => (page) => press(page, name);

/** The walk by keys may have ended past the last one. */
async function toNextMistake(page) {
  if ((await named(page, 'Summary').count()) > 0) await press(page, 'Summary');
  await press(page, /^Next mistake|^My next mistake/);
}

/** Something to do on each screen, and what must then be heard. */
const NEWS = {
  play: [playInPage, /^Red: /m],
  hints: [pressing('Idea'), /Show/],
  review: [toNextMistake, /Inaccuracy|Mistake|Blunder/],
  practice: [pressing('Hint'), /^Hint\s+\w/m],
  lesson: [pressing('Show me'), /The answer: /],
  puzzle: [pressing('Solution'), /^Solution\s+\w/m],
  article: [pressing('Previous move'), /^(Red|Blue): /m],
  study: [pressing('Previous move'), /^(Red|Blue): /m],
  editor: [pressing('Done'), /study board/],
  table: [playInPage, /^Ann: /m],
};

async function expectAccess(page) {
  const faults = { colours: await lostInForcedColours(page), axe: await axeFaults(page), keys: await beyondKeys(page) };
  expect(faults).toEqual({ colours: [], axe: [], keys: [] });
}

test.each(EVERY_SCREEN)('%s in %s can be used by keys, by ear and in forced colours', async (screen, game) => {
  const page = await openScreen(screen, game, { server });
  const tabs = page.locator('.editing [role=group]').first().getByRole('button');
  for (const tab of (await tabs.all()).slice(1).reverse()) {
    await expectAccess(page);
    await tab.press('Shift');
    await tab.press('Enter');
  }
  const [act, news] = NEWS[screen];
  await expectAccess(page);

  const spoken = await listen(page);
  await act(page);
  await spoken().toMatch(news);
});

describe('a table', () => {
  test('speaks of who comes, of offers, of the line and of low time, behind a dialog too', async () => {
    const relay = await startRelay(server);
    const address = await club({ server: relay.address });
    const host = await openTable(relay.address, {
      game: 'tradeways',
      name: 'Ann',
      page: address,
      clock: { minutes: 5 },
    });
    host.close();
    const visitor = await newVisitor();
    await visitor.clock.install();
    const page = await visit(host.link, { visitor });
    await says(page, 'lobby', 'Send this link');
    expect(await lostInForcedColours(page)).toEqual([]);
    let spoken = await listen(page);

    const rival = await joinTable(host.invite.replaceAll(new URL(relay.address).port, new URL(server.address).port), {
      name: 'Bob',
    });
    await spoken().toMatch(/Bob is here[^]*Your turn/);
    await playInPage(page);
    await rival.play(moveFor(await until(rival, ({ status }) => status.turn === 1)));
    await spoken().toMatch(/^Bob: /m);
    await rival.offer('takeback');
    await spoken().toContain('Bob asks to take a move back.');
    await press(page, 'Decline');

    await useTool(page, 'Rules');
    await page.getByRole('dialog').waitFor();
    spoken = await listen(page);
    relay.cut();
    await spoken().toMatch(/Reconnecting…[^]*Connected again/);
    await page.clock.fastForward('04:45');
    await spoken().toMatch(/You have \d+ seconds left/);
  });

  test('is not joined by the Enter that confirms an input method’s candidate', async () => {
    const host = await openTable(server.address, { game: 'tradeways', page: await club() });
    const page = await visit(host.invite);
    const field = page.getByLabel('Your name');
    await field.fill('やま');
    for (const sign of [{ keyCode: 229 }, { isComposing: true }])
      await field.dispatchEvent('keydown', { key: 'Enter', ...sign });
    await field.fill('山田');
    await field.press('Enter');
    expect((await until(host, ({ phase }) => phase === 'playing')).seats[1].name).toBe('山田');
  });
});

test('Up and Down go into a replay’s variations and out, and Left and Right keep to the line', async () => {
  const meta = { variations: [{ at: 0, moves: ['a0', 'a1'], notes: { 1: 'The side line.' } }] };
  const record = { format: 1, game: 'tradeways', players: 2, seed: 'winter', moves: ['c3', 'd2', 'c2'], meta };
  const page = await open(
    `${SCRIPT}<crossways-game view="replay"><script type="application/json">${JSON.stringify(record)}</script></crossways-game>`,
  );
  await page.locator('[part=move]').first().focus();
  const spoken = await listen(page);
  for (const [keys, move] of [
    ['Down Down', 'a0'],
    ['Right', 'a1'],
    ['Down', 'd2'],
    ['Left Right Right', 'c2'],
    ['Up Up', 'a1'],
  ]) {
    for (const key of keys.split(' ')) await page.keyboard.press(`Arrow${key}`);
    await page.locator('[part=move][aria-current]:focus', { hasText: move }).waitFor();
  }
  await spoken().toContain('The side line.');
});
