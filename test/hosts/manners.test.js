// The host page and the widget leave each other alone, and one press does one thing.
import { describe, expect, test } from 'vitest';
import * as host from './support/host.js';
import { lookAlike, pictureOf } from './support/pictures.js';

const { eventually, GAMES, SCRIPT, widget } = host;

host.shareBrowser();

const TWO = { seats: 'human,human', pace: 0 };
const named = (page, name) => page.getByRole('button', { name, exact: true });
const widgetOf = (page) => page.locator('crossways-game');

async function openReady(body, options) {
  const page = await host.open(body, options);
  await host.whenReady(page);
  await page.evaluate(() => (window.game = document.querySelector('crossways-game')));
  return page;
}

async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Presses that are stamped this many milliseconds apart, however long the page takes over `between`. */
async function pressTwice(page, at, gapMs, between) {
  const session = await page.context().newCDPSession(page);
  const start = Date.now() / 1000;
  for (const timestamp of [start, start + gapMs / 1000]) {
    for (const type of ['mousePressed', 'mouseReleased']) {
      await session.send('Input.dispatchMouseEvent', { type, ...at, button: 'left', clickCount: 1, timestamp });
    }
    if (timestamp === start) await between();
  }
  await page.evaluate(() => game.ready);
}

describe('one press does one thing', () => {
  test.each([120, 300])('a second press %i ms after a hint is played does not rewind the game', async (gapMs) => {
    const page = await openReady(SCRIPT + widget(TWO));
    await page.evaluate(async () => {
      for (let move = 0; move < 6; move++) await game.play(await firstHint(game));
      await game.hint();
    });
    const at = await centreOf(page.getByRole('button', { name: /^Play / }).first());
    await pressTwice(page, at, gapMs, () => page.locator('[part=move]').nth(6).waitFor());
    expect(await page.evaluate(() => [game.record.moves.length, boardIn(game).log.length])).toEqual([7, 7]);
  });

  test('two presses on a button that stays are two steps, and a later press on a new control counts', async () => {
    const page = await openReady(SCRIPT + widget(TWO));
    await page.evaluate(async () => {
      for (const move of ['a0', 'a1']) await game.play(move);
    });
    await pressTwice(page, await centreOf(named(page, 'Previous move')), 150, () => page.evaluate(() => game.ready));
    await eventually(page, () => boardIn(game).log.length).toBe(0);
    const dialog = page.getByRole('dialog');
    await pressTwice(page, await centreOf(named(page, 'Share')), 900, () => dialog.waitFor());
    await dialog.waitFor({ state: 'detached' });
  });

  test('a double press opens a dialog and leaves it open, and a tap on the backdrop presses nothing', async () => {
    const page = await openReady(SCRIPT + widget(TWO), { device: { hasTouch: true } });
    await page.evaluate(() => game.play('a0'));
    const [undo, dialog] = [await centreOf(named(page, 'Undo')), page.getByRole('dialog')];
    await pressTwice(page, await centreOf(named(page, 'Rules')), 200, () => dialog.waitFor());
    expect(await dialog.isVisible()).toBe(true);
    await page.touchscreen.tap(undo.x, undo.y);
    await dialog.waitFor({ state: 'detached' });
    await page.evaluate(() => game.ready);
    expect(await host.movesOf(page)).toEqual(['a0']);
  });

  test('a held Enter does not go through "Show my hand"', async () => {
    const page = await openReady(SCRIPT + widget({ ...TWO, game: 'elfenland' }));
    await named(page, 'Show my hand').click();
    await page.locator('[part=controls] button').first().focus();
    await page.keyboard.down('Enter');
    await page.getByText('Pass the screen to Blue').waitFor();
    await named(page, 'Show my hand').focus();
    await page.keyboard.down('Enter');
    await page.evaluate(() => game.ready);
    expect(await page.evaluate(() => [game.record.moves.length, game.position.seat])).toEqual([1, null]);
  });
});

test('keys that the widget uses stop there, and others reach the page', async () => {
  const listen = `<script>heard = []; addEventListener('keydown', (event) => heard.push(event.key))</script>`;
  const page = await openReady(`${SCRIPT}${listen}${widget({ seats: 'human,remote' })}<p style="height: 3000px">`);
  await page.evaluate(() => game.focus());
  for (const key of ['ArrowDown', 'ArrowRight', 'q']) await page.keyboard.press(key);
  await page.evaluate(() => game.play('a0'));
  await page.keyboard.press('ArrowDown');
  await named(page, 'Rules').press(' ');
  await page.getByRole('dialog').waitFor();
  await page.keyboard.press('Escape');
  await named(page, 'Share').click();
  await page.getByRole('textbox').press('n');
  expect(await page.evaluate(() => [heard, scrollY])).toEqual([['q'], 0]);
});

test('a link keeps the route of a site that routes by fragment, and Back returns to the game before it', async () => {
  const router = `<main></main><script>
    let shown;
    function route() {
      const path = location.hash.slice(1).split(/[?&#]/)[0];
      if (path !== shown) document.querySelector('main').innerHTML = (shown = path) === '/play' ? '${widget(TWO)}' : 'Not found';
    }
    addEventListener('hashchange', route);
    route();</script>`;
  const visitor = await host.newVisitor({ permissions: ['clipboard-read', 'clipboard-write'] });
  const page = await host.open(SCRIPT + router, { visitor });
  await page.goto(`${page.url()}#/play`);
  await host.whenReady(page);
  const play = (move) => widgetOf(page).evaluate((game, move) => game.play(move), move);
  await play('a0');
  await named(page, 'Share').click();
  await named(page, 'Copy a link').click();
  await page.getByText('Copied.').waitFor();
  const link = await page.evaluate(() => navigator.clipboard.readText());

  const friend = await host.visit(link);
  await host.whenReady(friend);
  expect(await host.movesOf(friend)).toEqual(['a0']);
  await play('a1');
  await page.goto(link);
  await expect.poll(() => host.movesOf(page), { timeout: 60_000 }).toEqual(['a0']);
  await page.goBack();
  await expect.poll(() => host.movesOf(page), { timeout: 60_000 }).toEqual(['a0', 'a1']);
});

test('a universal selector does not restyle it', async () => {
  const look = async (styles) => pictureOf(widgetOf(await openReady(styles + SCRIPT + widget({ theme: 'dark' }))));
  const rule =
    '<style>* { color: #333; font: 20px/2 serif; white-space: pre-wrap; fill: red; color-scheme: light }</style>';
  expect(await lookAlike(await look(rule), await look(''))).toBe(true);
});

test.each(GAMES)('%s keeps its look and its game in another document', async (name) => {
  const page = await openReady(`${SCRIPT}${widget({ game: name, pace: 0 })}<iframe width="860" height="790"></iframe>`);
  await page.evaluate(async () => {
    document.querySelector('iframe').contentDocument.body.append(game);
    await game.play(await firstHint(game));
  });
  await eventually(page, () => game.record.moves.length).toBeGreaterThan(1);
  await page.frameLocator('iframe').getByRole('button', { name: 'Rules' }).click();
  await page.frameLocator('iframe').getByRole('dialog').waitFor();
  const unstyled = () =>
    everyElement(game.parentNode).filter((each) => each.shadowRoot?.adoptedStyleSheets.length === 0);
  expect(await page.evaluate(`(${unstyled})().length`)).toBe(0);
  await page.evaluate(() => game.ownerDocument.body.appendChild(document.createElement('crossways-game')).ready);
});

test('it writes no attribute of its own, so a tool that resets or copies them changes nothing', async () => {
  const tag =
    '<crossways-game game="tradeways" colors="rgb(1, 2, 3),teal"><crossways-board></crossways-board></crossways-game>';
  const page = await openReady(SCRIPT + tag);
  expect(await page.evaluate(() => game.outerHTML)).toBe(tag);
  const fill = await page
    .locator('crossways-board [part~=seat] circle')
    .first()
    .evaluate((disc) => getComputedStyle(disc).fill);
  expect(fill).toBe('rgb(1, 2, 3)');
});

test.each(GAMES)('%s prints its board though it was never scrolled to', async (name) => {
  const printed = async (style) => {
    const page = await openReady(`${SCRIPT}<p style="${style}"></p>${widget({ game: name, view: 'replay' })}`);
    await page.evaluate(() => afterFrames(3));
    return (await page.pdf()).length;
  };
  // A file's size stands for what is drawn: an empty frame makes a fraction of it.
  expect(await printed('height: 1500px')).toBeGreaterThan(0.7 * (await printed('')));
});

test('where arrays have been patched, it says that it cannot be drawn', async () => {
  const patch = `<script>
    Array.prototype.entries = function () { return this.slice(); };
    Array.from = (items) => Array.prototype.slice.call(items);
    addEventListener('unhandledrejection', (event) => event.preventDefault());</script>`;
  const page = await host.open(patch + SCRIPT + widget());
  await page.locator('[part~=notice]').first().waitFor();
  const text = await page.evaluate(() => document.querySelector('crossways-game').shadowRoot.textContent);
  expect(text).toMatch(/Another script may have changed/);
});

test.each([
  ['where elements can', ''],
  ['where they cannot', `<script>Object.defineProperty(document, 'fullscreenEnabled', { value: false })</script>`],
])('it fills the screen on request, %s', async (_, script) => {
  const page = await openReady(`${script}${SCRIPT}<div style="width: 400px; transform: scale(1)">${widget()}</div>`);
  const frameWidth = async () => (await page.locator('[part=frame]').boundingBox()).width;
  for (const [name, expected] of [
    ['Full screen', 900],
    ['Leave full screen', 400],
  ]) {
    await named(page, 'Menu').dispatchEvent('click');
    await named(page, name).click();
    await expect.poll(frameWidth, { timeout: 60_000 }).toBe(expected);
  }
});
