import { describe, expect, test } from 'vitest';
import { RECORDS } from '../games/highway/support.js';
import { boardOf, eventually, movesOf, open, SCRIPT, shareBrowser, whenReady, widget } from './support/host.js';
import { openKit } from './support/kit.js';

const device = { viewport: { width: 390, height: 720 }, hasTouch: true, isMobile: true };
const patiently = (read) => expect.poll(read, { timeout: 60_000 });

shareBrowser();

/** Where a point of the table is on the screen, in a board or an editor. */
const pixelOf = (element, { x, y }) =>
  element.evaluate(
    (host, point) => {
      const { left, top } = host.shadowRoot.querySelector('canvas').getBoundingClientRect();
      const [across, down] = host.viewport.project(point);
      return { x: left + across, y: top + down };
    },
    [x, y, 0],
  );

async function tapSpot(element, spot) {
  const { x, y } = await pixelOf(element, spot);
  await element.page().touchscreen.tap(x, y);
}

async function dragSpot(element, from, to) {
  const [start, end] = [await pixelOf(element, from), await pixelOf(element, to)];
  const session = await element.page().context().newCDPSession(element.page());
  const touch = (type, ...touchPoints) => session.send('Input.dispatchTouchEvent', { type, touchPoints });
  await touch('touchStart', start);
  await touch('touchMove', { x: (start.x + end.x) / 2, y: (start.y + end.y) / 2 });
  await touch('touchMove', end);
  await touch('touchEnd');
}

async function openGame(options) {
  const page = await open(SCRIPT + widget({ game: 'highway', options, pace: 0 }), { device });
  await whenReady(page);
  return { page, board: boardOf(page, 'highway') };
}

test('a whole game is played by touch on a phone, and each move is the one on show', async () => {
  const { page, board } = await openGame('mode=missions city=players');
  const step = ({ view, builder }) => (view.turn === null ? 'over' : builder.draft?.choices.phase);
  for (;;) {
    let phase;
    await patiently(async () => (phase = await board.evaluate(step))).toBeTruthy();
    if (phase === 'over') break;
    const count = (await movesOf(page)).length;
    const button = board.locator(phase === 'car' ? '[data-car]' : '[data-do=confirm]').first();
    let shown = expect.stringMatching(/^car /);
    if (phase !== 'car') {
      const [place] = await board.evaluate(({ builder }) => builder.draft.landmarks);
      // The shell ignores a press that follows another too closely.
      await patiently(async () => {
        await tapSpot(board, place);
        return board.evaluate(({ builder }) => builder.draft.selected);
      }).toContain(` ${place.x},${place.y}`);
      shown = await board.evaluate(({ builder }) => builder.draft.selected);
    }
    const { x, y, width, height } = await button.boundingBox();
    expect(y + height).toBeLessThanOrEqual(device.viewport.height);
    const draft = await board.evaluateHandle(({ builder }) => builder.draft);
    await patiently(async () => {
      const isOpen = await board.evaluate(({ builder }, old) => builder.draft === old, draft);
      if (isOpen && (await movesOf(page)).length === count) await page.touchscreen.tap(x + width / 2, y + height / 2);
      return !isOpen;
    }).toBe(true);
    expect((await movesOf(page))[count]).toEqual(shown);
  }
  expect((await movesOf(page)).length).toBeGreaterThan(15);
}, 300_000);

test('a finger drags the new post, and not the page', async () => {
  const { page, board } = await openGame('city=none entrances=facing');
  await page.evaluate(() => (document.body.style.height = '3000px'));
  const selected = () => patiently(() => board.evaluate(({ builder }) => builder.draft?.selected ?? !!builder.draft));
  await selected().toBe(true);
  await tapSpot(board, { x: 50, y: 80 });
  await selected().toBe('road 50,60 50,80 2');
  await dragSpot(board, { x: 50, y: 80 }, { x: 34, y: 72 });
  await selected().toBe('road 50,60 34,72 2');
  expect(await page.evaluate(() => scrollY)).toBe(0);
});

describe('the editor', () => {
  async function openEditor(options) {
    const page = await openKit('highway', { device });
    await page.evaluate(async (options) => {
      const view = await engine.view(await engine.newGame({ game: 'highway', seed: 'winter', options }), 0);
      window.editor = Object.assign(document.createElement(await kit.loadEditor()), { view, engine, t });
      editor.addEventListener('crossways-edit', ({ detail }) => (window.edited = detail));
      const main = document.querySelector('main');
      main.style.height = '600px';
      main.append(editor);
    }, options);
    await eventually(page, () => editor.viewport.size.width).toBeGreaterThan(0);
    const press = (name) => page.getByRole('button', { name }).tap();
    return {
      page,
      press,
      editor: page.locator('crossways-highway-editor'),
      edited: () => eventually(page, () => window.edited?.view),
    };
  }

  test('takes roads measured by eye and part of a city, by touch, and the position gets hints', async () => {
    const { page, press, editor, edited } = await openEditor({ entrances: 'facing' });
    await press('Set-up');
    await press('Clear the table');
    await edited().toMatchObject({ city: [] });
    await press('Roads');
    await tapSpot(editor, { x: 50, y: 34 });
    await eventually(page, () => edited.view.posts[4]).toMatchObject({ x: 50, y: 38, height: 2, owner: 0 });
    await dragSpot(editor, { x: 50, y: 38 }, { x: 66, y: 48 });
    await eventually(page, () => edited.view.posts[4]).toMatchObject({ x: 66, y: 48 });
    await press('Cars: more');
    await edited().toMatchObject({ scores: [2, 1], supplies: [{ cars: 8, grey: 27 }, {}] });
    await press('City');
    await press(/tower/i);
    await edited().toMatchObject({ city: [{ kind: 'tower' }] });
    await tapSpot(editor, { x: 80, y: 85 });
    await edited().toMatchObject({ city: [{ kind: 'tower', x: 80, y: 85 }] });
    const hints = await page.evaluate(async () => (await engine.analyse(edited.view, { iterations: 10 })).hints);
    expect(hints[0].move).toMatch(/ 66,48 /);
  });

  test('works by keyboard, and points at a road that cannot be', async () => {
    const { page, editor } = await openEditor({ city: 'none' });
    await editor.evaluate((element) => element.focus());
    for (const key of ['Enter', 'Enter', 'Shift+N']) await page.keyboard.press(key);
    await eventually(page, () => window.edited?.view.roads.length).toBe(4);
    await page.getByRole('spinbutton', { name: 'Height' }).fill('7');
    await page.keyboard.press('Enter');
    await eventually(page, () => edited.problem?.field).toBe('roads[3]');
    expect(await page.evaluate(() => editor.concern.text)).toBe('Red’s road 3: it must rise or fall by 1.');
    expect(await editor.locator('.culprit, .concern-mark').count()).toBe(2);
    await editor.evaluate((element) => element.focus());
    for (const key of ['n', 'Delete']) await page.keyboard.press(key);
    await eventually(page, () => [edited.view.roads.length, !edited.problem]).toEqual([3, true]);
  });
});

test('a diagram is light, stands alone, and has every pillar and mark in the picture', async () => {
  const page = await openKit('highway');
  const faults = await page.evaluate(
    async (records) => {
      const main = document.querySelector('main');
      const draw = await kit.loadDiagram();
      const found = [];
      for (const [index, record] of records.entries()) {
        const last = record.moves.findLastIndex((move) => !move.startsWith('car'));
        const view = await engine.view({ ...record, moves: record.moves.slice(0, last) }, null);
        render(await draw({ view, marks: [{ move: record.moves[last], kind: 'played' }], t, engine }), main);
        const picture = main.querySelector('svg');
        Object.entries({ width: 320, height: 260 }).forEach((size) => picture.setAttribute(...size));
        if (picture.querySelector('[style], [class], [id], [href]'))
          found.push(`${index} is not styled by attributes alone`);
        if (picture.querySelectorAll('*').length > 900) found.push(`${index} is heavy`);
        const frame = picture.getBoundingClientRect();
        const legible = [...picture.querySelectorAll(':scope > svg text')].filter((text) => {
          const { left, right, top, bottom, height } = text.getBoundingClientRect();
          return (
            height >= 11 && left >= frame.left && right <= frame.right && top >= frame.top && bottom <= frame.bottom
          );
        });
        if (legible.length !== view.posts.filter(({ height }) => height).length + 1)
          found.push(`${index} hides a height`);
      }
      return found;
    },
    RECORDS.slice(0, 20),
  );
  expect(faults).toEqual([]);
});
