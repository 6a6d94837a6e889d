import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { boardOf, eventually, movesOf, open, SCRIPT, shareBrowser, whenReady, widget } from './support/host.js';
import { openKit } from './support/kit.js';
import { PROJECT } from './support/server.js';

const device = { viewport: { width: 390, height: 720 }, hasTouch: true, isMobile: true };
const GAMES = readFileSync(join(PROJECT, 'test/fixtures/conformance/tradeways.jsonl'), 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line).record);

shareBrowser();

async function tapOn(page, locator) {
  const { x, y, width, height } = await locator.boundingBox();
  await page.touchscreen.tap(x + width / 2, y + height / 2);
}

test('a game is played to its end by touch on a phone', async () => {
  const [record] = GAMES;
  // The last dozen moves scroll the table both ways.
  const start = record.moves.length - 12;
  const child = `<script type="application/json">${JSON.stringify({ ...record, moves: record.moves.slice(0, start) })}</script>`;
  const page = await open(SCRIPT + widget({ seats: 'human,human' }).replace('></', `>${child}</`), { device });
  await whenReady(page);
  const board = boardOf(page);
  for (const [index, move] of [...record.moves.entries()].slice(start)) {
    await expect.poll(() => board.evaluate(({ log }) => log.length), { timeout: 60_000 }).toBe(index);
    const target = board.locator(`[data-move="${move.replace(' keep', '')}"]`);
    for (;;) {
      const [{ y, height }, window] = [await target.boundingBox(), await board.locator('.window').boundingBox()];
      const middle = y + height / 2 - window.y;
      if (middle > 12 && middle < window.height - 12) break;
      await board.locator(middle <= 12 ? '.up' : '.down').tap();
    }
    await tapOn(page, target);
    const confirm = board.locator(move.endsWith('keep') ? '.keep' : '.primary');
    const { y, height } = await confirm.boundingBox();
    expect(y + height).toBeLessThanOrEqual(device.viewport.height);
    await confirm.tap();
  }
  await expect.poll(() => movesOf(page), { timeout: 60_000 }).toEqual(record.moves);
});

describe('the editor', () => {
  async function openEditor(record = { ...GAMES[0], moves: [] }) {
    const page = await openKit('tradeways', { device });
    await page.evaluate(async (record) => {
      const view = await engine.view(record, 0);
      window.editor = Object.assign(document.createElement(await kit.loadEditor()), { view, engine, t });
      editor.addEventListener('crossways-edit', ({ detail }) => (window.edited = detail));
      const main = document.querySelector('main');
      main.style.height = '600px';
      main.append(editor);
    }, record);
    return page;
  }
  const press = (page, name) => page.getByRole('button', { name: new RegExp(`^(Look again here )?${name}$`) }).tap();
  const edited = (page) => eventually(page, () => window.edited?.view);

  async function tapPlace(page, letter, row) {
    const labelled = (name, text) => page.locator(name).getByText(text, { exact: true }).boundingBox();
    const [across, down] = [await labelled('.letters', letter), await labelled('.numbers', `${row}`)];
    await page.touchscreen.tap(across.x + across.width / 2, down.y + down.height / 2);
  }

  test('takes a table by touch, and keeps its paths and prices right', async () => {
    const page = await openEditor();
    await tapPlace(page, 'd', 1);
    await press(page, 'Slide up');
    await eventually(page, () => edited.view.paths.filter(({ price }) => !price).length).toBe(1);
    await tapPlace(page, 'd', 0);
    await page.getByLabel('Row -3: leads to row').selectOption('→ 0');
    await page.getByLabel('Row -2: good').selectOption('None');
    const added = { bottom: -3, exits: [3, 1, 2, 0], cubes: ['spice', null, 'tea', 'gems'] };
    await eventually(page, () => edited.view.columns[3]).toMatchObject([added, { bottom: 1 }]);

    await press(page, 'Players');
    await press(page, 'Blue');
    await tapPlace(page, 'c', 2);
    await page.getByRole('button', { name: 'tea: more' }).dblclick({ delay: 50 });
    await edited(page).toMatchObject({
      pawns: [null, { column: 2, row: 2 }],
      goods: [{ tea: 0 }, { tea: 2 }],
      deck: 40,
    });
    expect(await page.evaluate(async () => (await engine.preview(edited.view, [])).view)).toEqual(
      await page.evaluate(() => edited.view),
    );
  });

  test('points at a score that has already won, and can clear the table', async () => {
    const page = await openEditor(GAMES[0]);
    await press(page, 'Set-up');
    await press(page, 'Players: more');
    await eventually(page, () => window.edited?.problem?.code).toBe('bad-view');
    expect(await page.locator('.window .fault').count()).toBe(1);
    await press(page, 'Clear the table');
    await edited(page).toMatchObject({ scores: [0, 0, 0], pawns: [null, null, null], turn: 0 });
    expect(await page.evaluate(() => edited.problem)).toBeUndefined();
  });
});

test('a diagram shows its marks legibly at 320 by 260, however tall the table', async () => {
  const page = await openKit('tradeways');
  const faults = await page.evaluate(async (games) => {
    const main = document.querySelector('main');
    const draw = await kit.loadDiagram();
    const found = [];
    for (const [index, game] of games.entries()) {
      const count = game.moves.length >> 1;
      const view = await engine.view({ ...game, moves: game.moves.slice(0, count) }, count % game.players);
      const moves = await engine.legalMoves(view);
      const marks = [
        { move: moves[0], kind: 'played' },
        { move: moves.at(-1), kind: 'better' },
      ];
      render(await draw({ view, marks, t, engine }), main);
      const picture = main.querySelector('svg');
      if (picture.querySelector('[style], [id], [href]')) found.push(`${index} is not styled by attributes alone`);
      if (picture.querySelectorAll('*').length > 2000) found.push(`${index} is heavy`);
      const { width, height } = picture.viewBox.baseVal;
      const size = Math.min(...[...picture.querySelectorAll('text')].map((text) => text.getAttribute('font-size')));
      if (size * Math.min(320 / width, 260 / height) < 10) found.push(`${index} has small text`);
      const rows = [...picture.querySelectorAll(':scope svg > g > text')].map((text) => text.textContent);
      for (const { move } of marks)
        if (!rows.includes(`${parseInt(move.slice(1))}`)) found.push(`${index} hides ${move}`);
    }
    return found;
  }, GAMES);
  expect(faults).toEqual([]);
});
