// A date, a file or a setting that changes under an open page.
import { describe, expect, test } from 'vitest';
import { eventually, newVisitor, open, PHONE, SCRIPT, shareBrowser, visit } from './support/host.js';
import { named, press, says } from './support/person.js';

shareBrowser();

const MOVES = ['c3', 'd2', 'c2', 'd2', 'c1', 'd1', 'e2', 'd1'];
/** Red wins with `e3`. */
const RECORD = { format: 1, game: 'tradeways', players: 2, seed: 'winter', options: { target: 8 }, moves: MOVES };
const fileOf = (ids) =>
  JSON.stringify({ format: 1, puzzles: [...ids].map((id) => ({ id, record: RECORD, solution: ['e3'] })) });
const DAILY = `${SCRIPT}<crossways-puzzle id="p" daily src="club.json" pace="0"></crossways-puzzle>`;

const idOf = (page) => page.evaluate(() => p.ready.then(() => p.puzzleId));
const answer = (page, move) => page.evaluate((move) => p.play(move), move);

async function openDaily(time, device) {
  const visitor = await newVisitor({ timezoneId: 'Asia/Tokyo', ...device });
  await visitor.clock.install({ time: `2030-01-31T${time}+09:00` });
  const page = await open(DAILY, { visitor, files: { 'club.json': fileOf('abcde') } });
  await page.locator('[part~=goal]').click();
  return page;
}

/** A new tab, once the club has changed its file. */
async function returnTo(page, ids) {
  await page.context().route('**/club.json', (route) => route.fulfill({ body: fileOf(ids) }));
  return visit(page.url(), { visitor: page.context() });
}

describe('the daily puzzle', () => {
  test('is today’s in a tab that was left overnight, on it or on a further one, and the streak goes on', async () => {
    const page = await openDaily('20:00');
    for (const days of [1, 2]) {
      const yesterdays = await idOf(page);
      await answer(page, 'e3');
      if (days === 2) await press(page, 'More puzzles');
      await says(page, days === 2 ? 'banner' : 'streak', days === 2 ? 'of 5' : 'Streak: 1 day');
      await page.clock.fastForward('24:00:00');
      await named(page, 'Solution').waitFor();
      await says(page, 'banner', 'Daily puzzle');
      await says(page, 'streak', `Streak: ${days} day`);
      expect(await idOf(page)).not.toBe(yesterdays);
    }
  });

  test('can be finished after midnight, under its date, and then leads to today’s', async () => {
    const page = await openDaily('23:58');
    const yesterdays = await idOf(page);
    await page.clock.fastForward('03:00');
    await says(page, 'banner', 'Puzzle of Jan 31');
    await answer(page, 'e3');
    await press(page, 'Today’s puzzle');
    await says(page, 'banner', 'Daily puzzle');
    expect(await idOf(page)).not.toBe(yesterdays);
    await answer(page, 'e3');
    await says(page, 'streak', 'Streak: 2 days');
  });

  test('stays as the file grows, and one that takes its place is not called solved', async () => {
    const page = await openDaily('12:00');
    const todays = await idOf(page);
    await answer(page, 'e3');
    for (const ids of ['abcdef', 'gabcdef']) {
      const again = await returnTo(page, ids);
      await says(again, 'feedback', 'You have solved today’s');
      expect(await idOf(again)).toBe(todays);
    }
    const without = await returnTo(page, 'xyz');
    await says(without, 'streak', 'Streak: 1 day');
    expect(await without.locator('[part~=feedback]').count()).toBe(0);
  });

  test('keeps a result that 657338e stored by date, and has the same tries on its card and in Share', async () => {
    const page = await openDaily('12:00');
    const results = {
      '2030-01-30': { misses: 0, hints: 0, end: 'solved' },
      '2030-01-31': { misses: 2, hints: 0, end: 'solved' },
    };
    await page.evaluate(
      (results) => localStorage.setItem('crossways:puzzles:tradeways:club.json', JSON.stringify({ results })),
      results,
    );
    await page.reload();
    await says(page, 'feedback', 'You have solved today’s');
    await answer(page, 'e3');
    await says(page, 'feedback', 'Solved in 3 tries');
    await press(page, 'Share');
    expect(await page.locator('textarea').inputValue()).toContain('Solved in 3 tries\nStreak: 2 days');
  });

  test('is one press away from the further puzzles, whose Solution takes no slow second tap', async () => {
    const page = await openDaily('12:00', PHONE);
    await answer(page, 'e3');
    const { x, y, width } = await named(page, 'More puzzles').boundingBox();
    const spot = { clientX: x + width - 20, clientY: y + 20, detail: 1, bubbles: true, composed: true };
    // In the page, so that a slow machine cannot stretch the time between the taps.
    await page.evaluate(async (spot) => {
      const buttonOf = (name) =>
        everyElement().find((each) => each.matches('button') && each.textContent.includes(name));
      const later = (ms) => ({ value: performance.now() + ms });
      let secondTime;
      const hasChanged = new Promise((resolve) =>
        p.addEventListener('crossways-screen', () => resolve((secondTime = later(445)))),
      );
      buttonOf('More puzzles').dispatchEvent(new MouseEvent('click', spot));
      await hasChanged;
      await p.ready;
      buttonOf('Solution').dispatchEvent(Object.defineProperty(new MouseEvent('click', spot), 'timeStamp', secondTime));
      await p.updateComplete;
    }, spot);
    expect(await page.locator('[part~=feedback]').count()).toBe(0);
    await press(page, 'Today’s puzzle');
    await says(page, 'banner', 'Daily puzzle');
  });
});

test('a diagram follows the settings that change while its record loads', async () => {
  const page = await open(`${SCRIPT}<crossways-diagram id="d" start="1"></crossways-diagram>`);
  await page.evaluate((record) => {
    window.shown = [];
    d.addEventListener('crossways-position', ({ detail }) => shown.push(detail.index));
    const post = Worker.prototype.postMessage;
    // From the first question to the engine on, the record has been read and its position chosen.
    Worker.prototype.postMessage = function (...message) {
      d.start = 3;
      return post.apply(this, message);
    };
    d.record = record;
  }, RECORD);
  await eventually(page, () => seen.ready).toBe(1);
  expect(await page.evaluate(() => shown)).toEqual([3]);
});
