// Two people in real pages, on another origin than their server's.
import { expect, test } from 'vitest';
import { moveFor, playSeat, shareServer, until } from '../online/support/servers.js';
import { startRelay } from '../online/support/wire.js';
import { boardOf, eventually, hostPage, newVisitor, SCRIPT, shareBrowser } from './support/host.js';
import { startServer, visit, whenReady, widget } from './support/host.js';
import { expectAccessible, PHONE, playInPage, positionOf, pagesOf } from './support/online.js';
import { named, press, says, useTool } from './support/person.js';

shareBrowser();
const server = shareServer();
const { club, againstProgram } = pagesOf(server);

test('friends meet by link, take back, change device, resign and play again', async () => {
  const ann = await visit(`${await club({ names: 'Left,Right' })}#/play`, { device: PHONE });
  await useTool(ann, 'Play a friend');
  await ann.getByLabel('Your name').fill('<i>Ann</i>');
  await press(ann, 'Get a link to send');
  const invitation = await ann.getByLabel('Invitation').inputValue();
  expect(invitation).toContain('#/play?crossways=invite-');
  await ann.reload();
  await says(ann, 'lobby', 'Send this link');
  await expectAccessible(ann);

  const bob = await visit(`${invitation}).`);
  await bob.getByLabel('Your name').fill('Bob');
  await press(bob, 'Join the game');
  await says(bob, 'banner', '<i>Ann</i> to move');
  await eventually(ann, () => document.title).toBe('● Your turn · Host');
  expect(ann.url()).toContain('#/play?crossways=watch-');
  await boardOf(ann).locator('[data-move="b1"]').first().tap();
  await boardOf(ann).locator('[part~="controls"] .primary').tap();
  await says(bob, 'banner', 'Your turn');
  expect(await ann.title()).toBe('Host');
  expect(await bob.evaluate(() => [seen.moves, document.querySelector('crossways-game').record])).toEqual([
    [{ seat: 0, move: 'b1', index: 0, source: 'remote' }],
    undefined,
  ]);

  await useTool(ann, 'Take back');
  await says(bob, 'prompt', 'asks to take a move back');
  await press(bob, 'Accept');
  await playInPage(ann);

  await useTool(bob, 'Table');
  const phone = await visit(await bob.getByLabel('Your seat on another device').inputValue(), { device: PHONE });
  await bob.close();
  await playInPage(phone);
  expect(phone.url()).not.toContain('seat-');
  await useTool(phone, 'Resign');
  await phone.getByRole('dialog').waitFor();
  await press(phone, 'Resign');
  await says(ann, 'result', /You win!\s*Bob resigned/);
  await eventually(ann, () => seen.ends.map(({ winners }) => winners)).toEqual([[0]]);

  await press(ann, 'Rematch');
  await press(phone, 'Accept the rematch');
  await says(phone, 'banner', 'Your turn');
  await says(ann, 'banner', 'Bob to move');
  expect(await ann.evaluate(() => seen.errors)).toEqual([]);
}, 300_000);

test('a whole game ends in a record that is kept, reviewed and studied', async () => {
  const address = await club({ persist: 'club' });
  const { page, rival } = await againstProgram(address, { game: 'highway' });
  const playing = playSeat(rival);
  for (;;) {
    const { record } = await until(rival, ({ status }) => status.turn !== 1);
    if (record) break;
    const { index } = rival.snapshot;
    await playInPage(page);
    await until(rival, (snapshot) => snapshot.index > index);
  }
  await playing;
  await named(page, 'Rematch').waitFor();
  await named(page, 'Review').waitFor();
  expect(await page.evaluate(() => [seen.ends.length, document.querySelector('crossways-game').record.moves])).toEqual([
    1,
    rival.snapshot.record.moves,
  ]);
  await useTool(page, 'Study');
  await eventually(page, () => location.hash).toBe('');

  await useTool(page, 'My games');
  await eventually(page, () =>
    everyElement()
      .filter((each) => each.matches('.saved'))
      .map(({ textContent }) => /Ann – Bob/.test(textContent)),
  ).toEqual([true]);

  // Once deleted, neither its seat nor its address brings it back.
  for (let presses = 0; presses < 2; presses++) await press(page, 'Delete');
  await page.goto(rival.watch);
  await page.reload();
  await says(page, 'result', 'win');
  await useTool(page, 'My games');
  await says(page, 'dialog', 'will be listed here');
}, 300_000);

test('a move made with no network is sent when it is back, and My games says whose turn it is', async () => {
  const relay = await startRelay(server);
  const address = await club({ server: relay.address });
  const { page, rival } = await againstProgram(address, { game: 'elfenland' });
  await says(page, 'banner', 'Your turn');
  relay.isDown = true;
  relay.cut();
  await says(page, 'banner', 'Reconnecting');
  await boardOf(page, 'elfenland').locator('[data-move="draw pile"]').click();
  await says(page, 'banner', 'Your move is on its way');
  relay.isDown = false;
  await until(rival, ({ index }) => index === 1);
  await rival.play('draw pile');

  await useTool(page, 'New game');
  await press(page, 'Start');
  await until(rival, ({ seats }) => !seats[0].present);
  await useTool(page, 'My games');
  await says(page, 'dialog', /Elfenland\s*·\s*Your turn/);
  await press(page, 'Resume');
  await until(rival, ({ seats }) => seats[0].present);
  await eventually(page, () => document.querySelector('crossways-game').position.game).toBe('elfenland');
  await page.evaluate(() => document.querySelector('crossways-game').goTo(1));
  expect(await positionOf(page)).toMatchObject({ seat: 0, turn: 1 });
  await page.evaluate(() => document.querySelector('crossways-game').remove());
  await until(rival, ({ seats }) => !seats[0].present);
  expect(await page.title()).toBe('Host');
}, 300_000);

test('when time runs out, the other player chooses', async () => {
  const { page, rival } = await againstProgram(await club(), { clock: { minutes: 0.005 } }, { device: PHONE });
  await says(page, 'prompt', 'Your time is up');
  await expectAccessible(page);
  await rival.giveToBot(0);
  await until(rival, ({ index }) => index === 1);
  await press(page, 'Take my seat back');
  await says(page, 'prompt', 'Bob is out of time');
  await press(page, 'Claim the win');
  await says(page, 'result', 'Bob ran out of time');
});

test('with storage blocked, the address keeps the seat; and a dead link leaves the page its own game', async () => {
  const visitor = await newVisitor();
  await visitor.addInitScript(() => Object.defineProperty(window, 'localStorage', { get: () => undefined.blocked }));
  const { page } = await againstProgram(await club(), {}, { visitor });
  await says(page, 'prompt', 'saved only in this page’s address');
  await press(page, 'Keep my link');
  expect(await page.getByRole('textbox', { name: 'Your own link' }).inputValue()).toBe(page.url());
  await page.reload();
  await eventually(page, () => document.title).toBe('● Your turn · Host');

  await page.goto(page.url().replace(/seat-\w+/, `seat-${'0'.repeat(32)}`));
  await page.reload();
  await says(page, 'notice', 'There is no such table');
  await says(page, 'seat', 'Level 1');
});

test('the lazy script fetches nothing for playing online until it is asked to', async () => {
  const page = await visit(await club({}, '<script type="module" src="lazy/crossways.js"></script>'));
  const hasClient = () =>
    page.evaluate(async () => {
      const scripts = performance.getEntriesByType('resource').filter(({ name }) => name.includes('.js'));
      const texts = await Promise.all(scripts.map(async ({ name }) => (await fetch(name)).text()));
      return texts.some((text) => text.includes('socket.io/'));
    });
  await whenReady(page);
  expect(await hasClient()).toBe(false);
  await useTool(page, 'Play a friend');
  await press(page, 'Get a link to send');
  await press(page, 'Add a bot');
  await playInPage(page);
  await eventually(page, () => seen.moves.map(({ source }) => source)).toEqual(['api', 'bot']);
  expect(await hasClient()).toBe(true);
});

test('a saved seat’s token goes to no other server that a page names', async () => {
  const other = await startRelay(server);
  const files = Object.fromEntries(
    Object.entries({ own: server, other }).map(([name, { address }]) => [
      `${name}.html`,
      hostPage(SCRIPT + widget({ seed: undefined, server: address })),
    ]),
  );
  const site = await startServer({ files });
  const { page, rival } = await againstProgram(`${site}/own.html`);
  await says(page, 'banner', 'Your turn');
  // The relay leads to the same tables, so with the token the page would sit down.
  await page.goto(rival.watch.replace('own.html', 'other.html'));
  await says(page, 'banner', 'watching');
  await page.goto(rival.watch);
  await says(page, 'banner', 'Your turn');
});

test('a rival’s move is told and replayed at a table, after a reload too', async () => {
  const { page, rival } = await againstProgram(await club(), {}, { device: PHONE });
  await playInPage(page);
  await until(rival, ({ index }) => index === 1);
  await rival.play([moveFor(rival.snapshot)]);
  await says(page, 'last-move', 'Bob');
  await page.reload();
  await says(page, 'last-move', 'Bob');
  await page.locator('[part~="last-move"]').tap();
  await says(page, 'banner', 'Replay');
  await says(page, 'banner', 'Your turn');
  expect(await boardOf(page).locator('.recent').count()).toBe(1);
});
