// Every screen of every game, in the longest language, on small screens. PICTURES=folder saves each for a look.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { ICONS } from '../../components/controls.ts';
import { infoOf } from '../../src/games/catalogue.ts';
import { moveFor, shareServer, until } from '../online/support/servers.js';
import { shareBrowser } from './support/host.js';
import { layoutFaults } from './support/layout-faults.js';
import { positionOf } from './support/online.js';
import { EVERY_SCREEN, openScreen, translate } from './support/screens.js';

shareBrowser();
const server = shareServer();

const { PICTURES, LAYOUT_LANG = 'de', LAYOUT_THEME = 'light' } = process.env;

/** `heading` is the height of the page's own words above the widget. */
const SIZES = [
  { width: 320, height: 568 },
  { width: 360, height: 640 },
  { width: 360, height: 640, heading: 72 },
  { width: 640, height: 330 },
  { width: 1280, height: 800 },
];
/** Enough for the many steps of a course, after the first. */
const SMALLEST = SIZES.filter(({ width, height }) => width === 320 || height === 330);
const LEAST_TABLE = { width: 260, height: 150 };

/** What a board must show of any position, of the best hint, and of the move that a lesson asks for. */
const ON_TABLE = {
  tradeways: { hint: ['.window .hint'], answer: (move) => [`[data-move="${move.split(' ')[0]}"]`] },
  highway: { hint: ['.hint:last-of-type .rank'], answer: (move) => (move.startsWith('car') ? [] : ['circle.open']) },
  elfenland: { position: ['.land > svg'] },
};

/** A mistake that each game's editor doubts. */
const SLIPS = {
  tradeways: (view) => (view.scores[1] = 30),
  highway: (view) => (view.roads.at(-1).cars = 3),
  elfenland: (view) => (view.seats[1].town = 'beata'),
};

const visible = (page, selector) => page.locator(selector).filter({ visible: true }).first();

/** As a screen reader presses, which is never taken for half of a double tap. */
async function press(page, selector, awaited) {
  await visible(page, `${selector}:not([aria-disabled=true])`).dispatchEvent('click');
  if (awaited) await visible(page, awaited).waitFor();
}

async function choose(moves) {
  const board = boardIn(document);
  const { view } = board;
  board.dispatchEvent(new CustomEvent('crossways-choose', { detail: { moves } }));
  while (board.view === view) await afterFrames(1);
}

const CONTROLS = '[part~=controls]';
const HINT = ['[part~=hint] .choice', '[part~=hint] .chance', '[part~=hint] .square:last-child'];

async function solve(page, look) {
  await look('set', CONTROLS, '[part~=goal]', '.solving .choices');
  await press(page, '.solving .choices .button:last-child', '.solving .primary');
  await look('solved', '.outcome', '.details li', '.solving .primary');
}

/** The steps of each screen. `look` takes a step's name, and what must be whole and in view at it. */
const STEPS = {
  async play(page, look) {
    await look('turn', CONTROLS, '[part~=last-move]', '.tools .button');
  },
  async hints(page, look, { hint = [] }) {
    await look('listed', CONTROLS, ...HINT, ...hint);
    await press(page, '[part~=hint] .choice');
    await look('chosen', CONTROLS, ...HINT);
  },
  async review(page, look) {
    await look('summary', '.takeaway', '[part~=graph]', '.tools .primary');
    await press(page, '.tools .primary', '.verdict > .row .button');
    await look('second-try', CONTROLS, '.verdict > .row');
    await press(page, '.verdict > .row .button', '.better');
    await look('answer', '.verdict p', '.better', '.tools .primary');
  },
  practice: solve,
  puzzle: solve,
  async lesson(page, look, { answer = () => [] }, game) {
    const { lessons } = JSON.parse(readFileSync(`components/learn/courses/${game}/course.json`));
    for (const [place, { tasks }] of lessons.entries()) {
      for (const [step, { solution }] of tasks.entries()) {
        await page.locator('.lesson > .button:not(.onward, [aria-disabled=true])').waitFor();
        await look(`${place + 1}.${step + 1}`, CONTROLS, '[part~=lesson]', ...answer(solution[0]));
        await page.evaluate(choose, solution);
      }
      await page.locator('.onward').waitFor();
      await look(`${place + 1}.done`, '[part~=lesson]');
      await press(page, '.onward');
    }
    await visible(page, '.recap').waitFor();
    await look('finale', CONTROLS);
    await press(page, '.opener');
    await look('menu', '.menu');
    await press(page, `.menu .button:has(path[d="${ICONS.add}"])`, 'dialog');
    await page.evaluate(() => everyElement().forEach((each) => each.matches('details') && (each.open = true)));
    await look('new-game', 'dialog .actions .primary');
  },
  async article(page, look) {
    await look('opened', '[part~=table]', '.previous', '.opener');
  },
  async study(page, look, _, game) {
    await look('hints', CONTROLS, '[part~=note]', '.study-actions', '.previous');
    await press(page, '[part~=hints] [aria-pressed=true]');
    await look('moves', CONTROLS, '[part~=note]', '.study-actions', '.previous');
    if (!infoOf(game).secrets) return;
    await page.evaluate(() => document.querySelector('crossways-game').goTo(0));
    await page.evaluate(choose, ['draw pile']);
    await visible(page, '.supposed').waitFor();
    await look('supposed', CONTROLS, '.supposed', '.previous');
  },
  async editor(page, look, _, game) {
    for (const [place, tab] of (
      await page.locator('.editor-panel .buttons-field').first().locator('button').all()
    ).entries()) {
      await tab.dispatchEvent('click');
      await look(`page-${place + 1}`, '.editing-bar .primary');
    }
    const editor = page.locator('.editing > :first-child');
    const view = await editor.evaluate((element) => element.view);
    SLIPS[game]?.(view);
    await editor.evaluate(
      (element, view) => element.dispatchEvent(new CustomEvent('crossways-edit', { detail: { view } })),
      view,
    );
    await press(page, '.editor-panel .buttons-field .button', game in SLIPS && '.editing-bar p:not(:empty)');
    await look('doubt', '[part~=table]', '.editing-bar');
  },
  async table(page, look, _, game) {
    const { guests } = page;
    await look('turn', CONTROLS, '[part~=clocks]');
    if (!infoOf(game).secrets) {
      await page.evaluate(choose, [moveFor({ view: await positionOf(page), index: 0 })]);
      await guests[0].play(moveFor(await until(guests[0], ({ status }) => status.turn === 1)));
      await guests[0].offer('takeback');
      await visible(page, '.prompt .primary').waitFor();
      await look('asked', CONTROLS, '[part~=clocks]', '[part~=prompt]');
    }
    for (const guest of guests) await guest.resign();
    await visible(page, '[part~=result]').waitFor();
    await look('over', '[part~=result] h2', '[part~=result] .primary');
  },
};

test.each(EVERY_SCREEN)('%s in %s shows all that each step needs', async (screen, game) => {
  const device = { hasTouch: true, colorScheme: LAYOUT_THEME };
  const above = '<meta name="color-scheme" content="light dark"><div id="heading"></div>';
  const page = await openScreen(screen, game, { server, device, above });
  await translate(page, LAYOUT_LANG);
  const onTable = ON_TABLE[game] ?? {};
  const faults = [];
  let sizes = SIZES;

  async function look(step, ...wanted) {
    const needed = wanted.includes(CONTROLS) ? [...wanted, '[part~=table]', ...(onTable.position ?? [])] : wanted;
    for (const { width, height, heading = 0 } of sizes) {
      await page.setViewportSize({ width, height });
      await page.evaluate((height) => {
        document.querySelector('#heading').style.height = `${height}px`;
        dispatchEvent(new Event('resize'));
        return untilStill();
      }, heading);
      const name = `${step}-${width}${heading ? '-heading' : ''}`;
      const found = await page.evaluate(layoutFaults, { needed, leastTable: LEAST_TABLE });
      faults.push(...found.map((fault) => `${name}: ${fault}`));
      if (PICTURES) await page.screenshot({ path: `${PICTURES}/${screen}-${game}-${name}.png` });
    }
    if (screen === 'lesson') sizes = SMALLEST;
  }

  await STEPS[screen](page, look, onTable, game);
  expect(faults).toEqual([]);
});
