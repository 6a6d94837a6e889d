// What a page shows when the line, a seat or another player is lost, and how each comes back.
import { expect, test } from 'vitest';
import { joinTable, moveFor, openTable, shareServer, until } from '../online/support/servers.js';
import { startRelay } from '../online/support/wire.js';
import { boardOf, hostPage, newVisitor, shareBrowser } from './support/host.js';
import { startServer, visit } from './support/host.js';
import { expectAccessible, pagesOf, PHONE, playInPage, positionOf } from './support/online.js';
import { named, press, says, useTool } from './support/person.js';

shareBrowser();
const server = shareServer();
const { club, againstProgram } = pagesOf(server);

const errorsOf = (page) => page.evaluate(() => seen.errors);
const savedSeats = (page) =>
  page.evaluate(() => Object.keys(localStorage).filter((key) => key.startsWith('crossways-seat:')).length);

/** Relays a page's sockets through the test, which may answer in the server's place. */
async function intercepted(onPacket) {
  const visitor = await newVisitor(PHONE);
  await visitor.routeWebSocket(/socket\.io/, (page) => {
    const upstream = page.connectToServer();
    page.onMessage((packet) => {
      const answer = onPacket(packet);
      if (answer) page.send(answer);
      else upstream.send(packet);
    });
  });
  return visitor;
}

test('a page that was frozen while its line died shows its move on the way, and sends it', async () => {
  const relay = await startRelay(server);
  const { page, rival } = await againstProgram(await club({ server: relay.address }), { game: 'elfenland' });
  await says(page, 'banner', 'Your turn');
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('Page.setWebLifecycleState', { state: 'frozen' });
  relay.isSilent = true;
  await devTools.send('Page.setWebLifecycleState', { state: 'active' });
  await boardOf(page, 'elfenland').locator('[data-move="draw pile"]').click();
  await says(page, 'banner', /Sending.*Your move is on its way/s);
  await says(page, 'banner', /Reconnecting.*Your move is on its way/s);

  // A browser opens no second socket while this one is still opening.
  await expect.poll(() => relay.attempts).toBe(2);
  relay.isSilent = false;
  await until(rival, ({ index }) => index === 1);
  await says(page, 'banner', 'Bob to move');
  expect(await errorsOf(page)).toEqual([]);
  // The move was a draw.
  expect(await named(page, 'Take back').getAttribute('aria-disabled')).toBe('true');
});

test('a failing server is named, a double tap acts once, and a refused origin costs no seat', async () => {
  let fault;
  const visitor = await intercepted((packet) => {
    const [, act] = /^42(\d+)\["act"/.exec(packet) ?? [];
    if (fault === 'store' && act) return `43${act}[{"again":true}]`;
    const data = { code: 'not-allowed', rule: 'refused.origin', figures: { origin: 'here' }, text: 'No' };
    if (fault === 'origin' && packet.startsWith('40')) return `44${JSON.stringify({ message: 'No', data })}`;
  });
  const { page, rival } = await againstProgram(await club(), { clock: { minutes: 10 } }, { visitor });
  fault = 'store';
  const played = playInPage(page);
  await says(page, 'banner', /The server is failing.*Your move is on its way/s);
  await says(page, 'prompt', 'The clocks are stopped');
  fault = undefined;
  await played;

  await until(rival, ({ index }) => index === 1);
  await rival.play(moveFor(rival.snapshot));
  await rival.offer('takeback');
  await named(page, 'Accept').evaluate((button) => (button.click(), button.click()));
  await says(page, 'notice', 'The move was taken back');
  expect(await errorsOf(page)).toEqual([]);

  fault = 'origin';
  await page.reload();
  await says(page, 'notice', 'does not take players from this site');
  fault = undefined;
  await page.goto(rival.watch);
  await says(page, 'banner', 'Bob to move');
  expect([await savedSeats(page), (await positionOf(page)).seat]).toEqual([1, 0]);
});

test('a deserted seat is got back by an invitation, until its own token returns', async () => {
  const host = await openTable(server.address, {
    game: 'tradeways',
    name: 'Ann',
    page: await club(),
    clock: { minutes: 0.005 },
  });
  const guest = await joinTable(host.invite, { name: 'Bob' });
  await until(guest, ({ seats }) => seats[0].overdue);
  for (const table of [host, guest]) table.close();
  const bob = await visit(guest.link, { device: PHONE });
  await says(bob, 'banner', 'Away: Ann');
  await press(bob, 'Invite back');

  const ann = await visit(await bob.getByRole('textbox', { name: 'Invitation back' }).inputValue(), { device: PHONE });
  await says(ann, 'lobby', 'You are invited back');
  await press(ann, 'Join the game');
  await says(ann, 'banner', 'Your turn');
  expect(await savedSeats(ann)).toBe(1);
  await joinTable(host.link);
  await says(ann, 'notice', 'no seat at this table');
  expect(await savedSeats(ann)).toBe(0);
});

test('a guest is told that the host has left, or that the last seat has gone, and then who resigns', async () => {
  const setup = { game: 'elfenland', page: await club(), seats: ['human', 'human', 'human'] };
  const left = await openTable(server.address, setup);
  const page = await visit(left.invite, { device: PHONE });
  await named(page, 'Join the game').waitFor();
  await left.resign();
  await says(page, 'lobby', 'The host has left');
  expect(await named(page, 'Join the game').count()).toBe(0);

  const host = await openTable(server.address, setup);
  await page.goto(host.invite);
  await named(page, 'Join the game').waitFor();
  await joinTable(host.invite, { name: 'Bob' });
  const cat = await joinTable(host.invite, { name: 'Cat' });
  await says(page, 'notice', 'so you are watching');
  await says(page, 'banner', 'Watching');
  await cat.resign();
  await page.getByText('Cat resigned. A bot plays on.').first().waitFor();
  await expectAccessible(page);
});

test('My games shows a bot in the seat, an offer that waits, and a rematch agreed meanwhile', async () => {
  const address = await club();
  const { page, rival } = await againstProgram(address, {});
  await useTool(page, 'Table');
  const own = await joinTable(await page.getByLabel('Your seat on another device').inputValue());
  await page.keyboard.press('Escape');
  await useTool(page, 'New game');
  await press(page, 'Start');
  async function expectListed(text) {
    await useTool(page, 'My games');
    await says(page, 'dialog', text);
    await page.keyboard.press('Escape');
  }
  await own.giveToBot(0);
  await expectListed('A bot is playing for you');
  await own.reclaim();
  await rival.resign();
  await rival.offer('rematch');
  await expectListed('Bob offers a rematch');
  await own.accept();
  const next = await joinTable(own.rematch);
  next.close();
  await expectListed('Bob to move');
});

test('in a frame, the player is offered their own link, and links open a whole page', async () => {
  const frame = await club();
  const outer = await startServer({
    files: { 'index.html': hostPage(`<iframe src="${frame}" width="800" height="800">`) },
  });
  const page = (await visit(outer)).frames()[1];
  await useTool(page, 'Play a friend');
  await press(page, 'Get a link to send');
  await says(page, 'prompt', 'may forget your seat');
  expect(await page.getByLabel('Invitation').inputValue()).toContain(`${server.address}/#crossways=invite-`);
  await press(page, 'Keep my link');
  const seated = await joinTable(await page.getByRole('textbox', { name: 'Your own link' }).inputValue());
  expect(seated.snapshot.seat).toBe(0);
});
