import { describe, expect, test } from 'vitest';
import { loadCore } from '../../src/core/index.js';
import { lateGame } from '../games/elfenland/late-game.js';
import { boardOf, eventually, open, SCRIPT, shareBrowser, whenReady, widget } from './support/host.js';
import { openKit } from './support/kit.js';

const device = { viewport: { width: 390, height: 720 }, hasTouch: true, isMobile: true };

shareBrowser();

async function tapOn(page, { x, y, width, height }) {
  expect(y + height, 'above the fold').toBeLessThanOrEqual(device.viewport.height);
  await page.touchscreen.tap(x + width / 2, y + height / 2);
}

test('a game is played to its end by touch on a phone', async () => {
  const core = await loadCore();
  const record = await lateGame(core);
  const files = { 'late.json': JSON.stringify(record) };
  const page = await open(SCRIPT + widget({ game: 'elfenland', src: 'late.json', pace: 0 }), { device, files });
  await whenReady(page);
  const board = boardOf(page, 'elfenland');
  const has = async (selector) => (await board.locator(selector).count()) > 0;
  async function tap(selector) {
    // The control may have gone by now, as when a forced move plays itself.
    const box = await board.evaluate(
      (own, wanted) => own.shadowRoot.querySelector(wanted)?.getBoundingClientRect().toJSON(),
      selector,
    );
    if (box) await tapOn(page, box);
  }
  const state = () => board.evaluate(({ view, interactive }) => ({ ...view, interactive }));
  const steps = {
    draw: () => tap('[data-move]'),
    keep: () => tap('[data-move]'),
    discard: () => tap('.primary'),
    async plan() {
      if (!(await has('[data-piece]:not([data-piece=obstacle])'))) return tap('[data-move=pass]');
      if (!(await has('[data-piece][aria-pressed=true]'))) return tap('[data-piece]');
      return tap((await has('.primary')) ? '.primary' : '.lit .reach');
    },
    async travel() {
      if (await has('.go')) return tap('.go');
      if (await has('.danger')) return tap('.danger');
      return tap((await has('.lit')) ? '.lit .reach' : '[data-move=stop]');
    },
  };
  expect((await state()).round).toBe(3);
  const phases = new Set();
  // A press that the shell takes for the second of a double is simply made again.
  for (let now = await state(); now.phase !== 'over'; now = await state()) {
    if (!now.interactive || !(await has('.controls button'))) continue;
    phases.add(now.phase);
    await steps[now.phase]();
  }
  expect([...phases]).toEqual(expect.arrayContaining(['draw', 'plan', 'travel', 'discard']));
  // Whether these taps reach a new town depends on the roads that the bot lays.
  const played = await page.evaluate(() => document.querySelector('crossways-game').record);
  const own = core.log(played, 0, record.moves.length).filter(({ seat }) => seat === 0);
  for (const verb of [/^place/, /^(ride|raft|caravan)/])
    expect(
      own.some(({ move }) => verb.test(move)),
      verb,
    ).toBe(true);
});

test('a tapped hint is what Go plays, and the question is about the whole journey', async () => {
  const moves = [...Array(6).fill('draw pile'), 'pass', 'pass'];
  const record = { format: 1, game: 'elfenland', players: 2, seed: 'winter', options: {}, moves };
  const child = `<script type="application/json">${JSON.stringify(record)}</script>`;
  const page = await open(SCRIPT + widget({ game: 'elfenland', seats: 'human,remote' }).replace('></', `>${child}</`), {
    device,
  });
  await whenReady(page);
  const board = boardOf(page, 'elfenland');
  const selection = () => board.evaluate((own) => own.selection);
  const cards = page.locator('crossways-hints').getByRole('listitem');
  await board.locator('[data-place=tichih] .reach').tap();
  await page.getByRole('button', { name: 'How good' }).tap();
  await cards.getByRole('button', { name: /^(. )?Raft to Rivinia → Tichih/ }).waitFor();

  await page.evaluate(() => document.querySelector('crossways-game').hint());
  await cards.getByRole('button', { name: /^\d Raft to Beata/ }).evaluate((card) => card.click());
  await expect.poll(async () => (await selection())[0], { timeout: 60_000 }).toBe('raft beata');
  const shown = await selection();
  await board.locator('.go').evaluate((go) => go.click());
  await eventually(page, () => document.querySelector('crossways-game').record.moves.slice(8)).toEqual(shown);
});

test('a board that is first built for printing draws its map at once', async () => {
  const page = await open(`${SCRIPT}<p style="height: 500vh"></p>${widget({ game: 'elfenland' })}`);
  await whenReady(page);
  await page.evaluate(() => {
    const count = (root) =>
      [...root.querySelectorAll('*')].reduce(
        (sum, each) => sum + each.matches('.boot') + (each.shadowRoot ? count(each.shadowRoot) : 0),
        0,
      );
    addEventListener('afterprint', () => (window.printedBoots = count(document)));
  });
  await page.pdf();
  await eventually(page, () => window.printedBoots).toBe(2);
});

describe('the editor', () => {
  async function openEditor() {
    const page = await openKit('elfenland', { device });
    await page.evaluate(async () => {
      const view = await engine.view(await engine.newGame({ game: 'elfenland', seed: 'winter' }), 0);
      window.editor = Object.assign(document.createElement(await kit.loadEditor()), { view, engine, t });
      editor.addEventListener(
        'crossways-edit',
        ({ detail }) => (window.edited = { ...detail, field: detail.problem?.field }),
      );
      const main = document.querySelector('main');
      main.style.height = '600px';
      main.append(editor);
    });
    return page;
  }
  async function press(page, ...names) {
    for (const name of names)
      await page
        .getByRole('button', { name: new RegExp(`^(Impossible here |Look again here )?${name}`) })
        .first()
        .tap();
  }
  async function tapPlaces(page, ...ids) {
    for (const id of ids) await tapOn(page, await page.locator(`[data-place=${id}] .reach`).boundingBox());
  }
  const choose = (page, name, label) => page.getByRole('combobox', { name }).selectOption({ label });
  const edited = (page) => eventually(page, () => window.edited && { ...edited.view, field: edited.field });

  test('takes a table by touch, and gives a view that the engine gives back alike', async () => {
    const page = await openEditor();
    await press(page, 'Set-up', 'Clear the table', 'Players: more');
    await choose(page, 'Round', '2');
    await choose(page, 'Phase', 'Travel');
    await press(page, 'Towns', 'Markers');
    await tapPlaces(page, 'beata', 'virst', 'ixara', 'ixara');
    await press(page, 'Boot');
    await tapPlaces(page, 'feodor', 'virst');
    await press(page, 'Green');
    await tapPlaces(page, 'yttar');
    await press(page, 'Roads', 'dragon');
    await tapPlaces(page, 'ixara-virst');
    await press(page, 'Obstacle');
    await tapPlaces(page, 'ixara-virst');
    await press(page, 'Hands', 'Red', 'Add: dragon', 'Add: dragon', 'Add: raft', 'Remove: raft');
    await edited(page).toMatchObject({
      field: undefined,
      first: 1,
      scores: [2, 0, 1],
      counters: { 'ixara-virst': 'dragon' },
      obstacles: { 'ixara-virst': 1 },
      // Both rivals have travelled, so they are down to four cards, and one of them laid the obstacle.
      seats: [
        { town: 'virst', markers: ['beata', 'virst'], hand: { dragon: 2 } },
        { hiddenCards: 4 },
        { town: 'yttar', hiddenCards: 4, obstacle: false },
      ],
    });
    await eventually(page, () => engine.legalMoves(edited.view)).toEqual(['ride ixara', 'stop']);
    const { scores, first } = await page.evaluate(async () => (await engine.preview(edited.view, [])).view);
    await edited(page).toMatchObject({ scores, first });
  });

  test('points at what is impossible, until it is mended', async () => {
    const page = await openEditor();
    await press(page, 'Set-up', 'Clear the table', 'Towns', 'Town card');
    await tapPlaces(page, 'yttar');
    await press(page, 'Blue');
    await tapPlaces(page, 'yttar');
    await edited(page).toMatchObject({ field: 'seats[1].townCard' });
    expect(await page.locator('.fault').getAttribute('data-at')).toBe('yttar');
    await tapPlaces(page, 'yttar');
    await edited(page).toMatchObject({ field: undefined });

    await press(page, 'Hands', 'Red', ...Array(11).fill('Add: giant pig'));
    await edited(page).toMatchObject({ field: 'seats[0].hand' });
    expect(await page.locator('.invalid').getAttribute('data-pile')).toBe('hand');
    await press(page, 'Remove: giant pig');
    await edited(page).toMatchObject({ field: undefined });
    expect(await page.evaluate(() => editor.concern.text)).toBe('Red cannot hold more than 8 cards in this round.');
  });

  test('rings every counter of a kind that has run out', async () => {
    const page = await openEditor();
    const roads = [
      'beata-elvenhold',
      'ixara-virst',
      'lapphalya-virst',
      'parundia-wylhien',
      'throtmanni-tichih',
      'usselen-wylhien',
      'dagamura-ixara',
      'ergeren-tichih',
      'usselen-yttar',
    ];
    await press(page, 'Set-up', 'Clear the table', 'Roads');
    await tapPlaces(page, ...roads);
    await expect.poll(() => page.locator('.fault').count(), { timeout: 60_000 }).toBe(9);
    await press(page, 'Clear the roads');
    await edited(page).toMatchObject({ field: undefined, counters: {} });
  });

  test('works by keyboard', async () => {
    const page = await openEditor();
    await page.locator('[data-place=elvenhold]').focus();
    await page.keyboard.press('ArrowUp');
    await page.keyboard.press('Enter');
    await edited(page).toMatchObject({ field: undefined, seats: [{ town: 'rivinia' }, {}] });
  });
});

describe('a diagram', () => {
  async function drawn(seat, moves) {
    const page = await openKit('elfenland');
    return page.evaluate(
      async ([seat, moves]) => {
        const record = await engine.newGame({ game: 'elfenland', seed: 'winter' });
        record.moves = [...Array(6).fill('draw pile'), 'pass', 'pass'];
        const marks = moves.map((move) => ({ move, kind: 'better' }));
        const main = document.querySelector('main');
        main.style.width = '320px';
        render(await (await kit.loadDiagram())({ view: await engine.view(record, seat), marks, t, engine }), main);
        const svg = main.firstElementChild;
        const box = svg.getBoundingClientRect();
        const isInside = (element) => {
          const { left, right, top, bottom } = element.getBoundingClientRect();
          return left >= box.left - 1 && right <= box.right + 1 && top >= box.top && bottom <= box.bottom;
        };
        const image = new Image();
        image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(svg))}`;
        await image.decode();
        return {
          size: [box.width, box.height],
          names: [...svg.querySelectorAll('.names text')].filter(isInside).map((text) => text.textContent),
          least: Math.min(
            ...[...svg.querySelectorAll('text')].map(
              (text) => parseFloat(getComputedStyle(text).fontSize) * text.getScreenCTM().a,
            ),
          ),
          steps: svg.querySelectorAll('.step').length,
          strip: svg.querySelector('.strip').textContent.replace(/\s+/g, ' ').trim(),
        };
      },
      [seat, moves],
    );
  }

  test('shows the whole map with no marks, and a spectator no hand', async () => {
    const { size, names, least, strip } = await drawn(null, []);
    expect(size).toEqual([320, 260]);
    expect(names).toHaveLength(21);
    expect(least).toBeGreaterThanOrEqual(11);
    expect(strip.replace(/ /g, '')).toBe('Round1/4:travel00');
  });

  test('closes in on a marked journey, and shows the cards that pay for it', async () => {
    const { names, least, steps, strip } = await drawn(0, ['raft rivinia', 'raft tichih', 'stop']);
    expect(names).toEqual(expect.arrayContaining(['Elvenhold', 'Rivinia', 'Tichih']));
    expect(names).not.toContain('Grangor');
    expect(least).toBeGreaterThanOrEqual(11);
    expect(steps).toBe(2);
    expect(strip.match(/\d/g).reduce((sum, count) => sum + Number(count), 0)).toBe(8);
  });
});
