import { expect, test } from 'vitest';
import { core } from '../online/support/servers.js';
import { eventually, open, PHONE, SCRIPT, shareBrowser, whenReady } from './support/host.js';
import { carelessGame } from './support/screens.js';

shareBrowser();

const played = carelessGame('tradeways', 2, 9);
const other = core
  .legalMoves({ ...played, moves: played.moves.slice(0, 14) })
  .find((move) => move !== played.moves[14]);
const LONG = 'Red has much to think about here. '.repeat(20);
const notes = { 0: `<b>Before</b> it all.`, 14: LONG, 15: LONG, 18: 'The last word.' };
const record = { ...played, meta: { notes, variations: [{ at: 14, moves: [other], notes: { 15: 'A sideline.' } }] } };

async function post({ game = record, view = 'article', after = '', ...options } = {}) {
  const tag = `<crossways-game id="game" view="${view}" src="game.json"></crossways-game>`;
  const page = await open(`${SCRIPT}<h1>A post</h1>${tag}${after}`, {
    files: { 'game.json': JSON.stringify(game) },
    ...options,
  });
  await whenReady(page);
  return page;
}
const shown = () => game.session.snapshot.log.map(({ move }) => move);

/** Whether each lies whole on the screen, with nothing over its middle. */
function inSight(selectors) {
  return selectors.map((selector) => {
    const element = game.shadowRoot.querySelector(selector);
    const { top, bottom, left, width } = element.getBoundingClientRect();
    const isOnTop = element.contains(game.shadowRoot.elementFromPoint(left + width / 2, (top + bottom) / 2));
    return top >= -1 && bottom <= innerHeight + 1 && isOnTop;
  });
}
const BOARD_AND_MOVE = ['[part=board]', 'article [aria-current]'];

test.each([
  ['a phone', PHONE],
  ['a phone on its side', { ...PHONE, viewport: { width: 740, height: 340 } }],
  ['a desk', { viewport: { width: 1100, height: 600 } }],
])('on %s all the notes are text, and the board stays in sight of the move', async (_, device) => {
  const page = await post({ device });
  expect(await page.locator('[part=note]').allTextContents()).toEqual([notes[0], LONG, LONG, 'A sideline.', notes[18]]);
  expect(await page.evaluate(() => [scrollY, document.documentElement.scrollWidth - innerWidth])).toEqual([0, 0]);

  await page.locator('.begins [part=move]').click();
  await eventually(page, shown).toEqual([...played.moves.slice(0, 14), other]);
  await eventually(page, inSight, BOARD_AND_MOVE).toEqual([true, true]);
  await page.getByRole('button', { name: 'Previous move' }).click();
  await eventually(page, shown).toEqual(played.moves.slice(0, 14));
  await eventually(page, inSight, BOARD_AND_MOVE).toEqual([true, true]);
});

test('a long run of moves is folded, and the keys read on through it and into a variation', async () => {
  const page = await post();
  await page.getByRole('button', { name: 'Show moves 2 to 12' }).press('Enter');
  await eventually(page, shown).toHaveLength(2);
  expect(await page.locator('[part=move]').count()).toBe(20);
  for (let step = 0; step < 14; step++) await page.keyboard.press('ArrowDown');
  await eventually(page, shown).toEqual([...played.moves.slice(0, 14), other]);
  await eventually(page, () => game.shadowRoot.activeElement.matches('.begins [aria-current]')).toBe(true);
});

test.each(['article', 'replay'])(
  'the page’s words point into a game with view="%s", and into a diagram',
  async (view) => {
    const after = `<p style="margin-top: 900px">
    <crossways-goto for="game" at="14" moves="${other}">sideline</crossways-goto>
    <crossways-goto for="game" at="-3">blunder</crossways-goto>
    <crossways-goto for="still" at="2">picture</crossways-goto>
    <crossways-goto for="nothing" at="2">just words</crossways-goto>
    <crossways-diagram id="still" src="game.json"></crossways-diagram>`;
    const page = await post({ view, after, device: PHONE });
    await page.getByText('sideline', { exact: true }).tap();
    await eventually(page, shown).toEqual([...played.moves.slice(0, 14), other]);
    await page.getByRole('button', { name: 'blunder' }).press('Space');
    await eventually(page, shown).toEqual(played.moves.slice(0, 15));
    await eventually(page, inSight, ['[part=board]']).toEqual([true]);
    await page.getByText('picture', { exact: true }).tap();
    await eventually(page, () => still.session.snapshot.index).toBe(2);
    expect(await page.getByRole('button', { name: 'just words' }).count()).toBe(0);
  },
);

test('a variation of an unfinished game keeps its secrets', async () => {
  const whole = carelessGame('elfenland', 2, 30);
  const masked = core.history(whole, null);
  const at = masked.findIndex((move) => move.endsWith('?'));
  const secret = core
    .legalMoves({ ...whole, moves: whole.moves.slice(0, at) })
    .find((move) => move !== whole.moves[at]);
  const game = { ...whole, moves: whole.moves.slice(0, at + 1), meta: { variations: [{ at, moves: [secret] }] } };
  const page = await post({ game });
  const words = await page.locator('[part=move] > :last-child').allTextContents();
  expect(words.at(-2)).toContain(words.at(-1));
  expect(secret).toMatch(/^(discard|keep) \w/);
});
