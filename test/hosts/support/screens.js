// Every screen of the widgets, in any game, opened as a person opens it.
import { infoOf } from '../../../src/games/catalogue.ts';
import { core, joinTable, openTable } from '../../online/support/servers.js';
import { GAMES, hostPage, SCRIPT, startServer, visit, whenReady, widget } from './host.js';
import { named, press, useTool } from './person.js';

/** Enough turns for plain mistakes, and few enough for a quick review. */
const TURNS = { highway: 2, elfenland: 8 };

/** A game in which nobody has thought, with the first seat to move. No search has a part in it. */
export function carelessGame(game, players, turns = TURNS[game] ?? 4) {
  let record = core.newGame({ game, players, seed: 'winter' });
  for (let left = turns, last = 0; left > 0;) {
    const moves = core.legalMoves(record);
    record = core.play(record, moves[(record.moves.length * 7919 + 5) % moves.length]);
    const { turn } = core.status(record);
    if (turn === 0 && last !== 0) left--;
    last = turn;
  }
  return record;
}

export const mostSeats = (game) => infoOf(game).maxPlayers;

const holding = (record, attributes) =>
  widget({ game: record.game, seed: undefined, pace: 0, ...attributes }).replace(
    '></',
    `><script type="application/json">${JSON.stringify(record)}</script></`,
  );

const shown = (page, part) => page.locator(`[part~="${part}"]`).first().waitFor({ state: 'attached' });

async function play({ game, show }) {
  const players = mostSeats(game);
  const seats = ['human', ...Array(players - 1).fill('remote')];
  return show(holding(carelessGame(game, players), { seats }));
}

async function hints(setting) {
  const page = await play(setting);
  await press(page, 'Hint');
  await shown(page, 'hint');
  return page;
}

/** At its summary. The game has ended, since no review gives away the secrets of one that goes on. */
async function review({ game, show }) {
  const record = carelessGame(game, 2);
  const meta = { forfeit: { at: record.moves.length, cause: 'resigned', seats: [0], winners: [1] } };
  const page = await show(holding({ ...record, meta }, { view: 'replay', start: 'last' }));
  await press(page, 'Review');
  await page.locator('.practise').waitFor();
  return page;
}

async function practice(setting) {
  const page = await review(setting);
  await press(page, /^Practise \d/);
  await shown(page, 'goal');
  return page;
}

const lesson = ({ game, show }) => show(widget({ game, view: 'learn', seed: undefined, pace: 0 }));

const puzzle = ({ game, show }) =>
  show(`<crossways-puzzle game="${game}" daily date="2030-01-31" pace="0"></crossways-puzzle>`);

/** At a move with a note and a variation. */
function annotated({ game, show }, view) {
  const record = carelessGame(game, 2);
  const at = record.moves.length - 1;
  const other = core
    .legalMoves({ ...record, moves: record.moves.slice(0, at) })
    .find((move) => move !== record.moves[at]);
  const notes = { [at + 1]: 'This looks natural, but it leaves the other side too much room.' };
  return show(holding({ ...record, meta: { notes, variations: [{ at, moves: [other] }] } }, { view, start: 'last' }));
}

const study = (setting) => annotated(setting, 'study');
const article = (setting) => annotated(setting, 'article');

async function editor(setting) {
  const page = await study(setting);
  await useTool(page, 'Set up a position');
  await named(page, 'Done').waitFor();
  return page;
}

/** Full, with clocks, and the page's seat to move. The page's `guests` are the other seats' clients. */
async function table({ game, show, server }) {
  const seats = Array(mostSeats(game)).fill('human');
  const guests = [];
  const page = await show(widget({ game, seed: undefined, pace: 0, server: server.address }), async (address) => {
    const host = await openTable(server.address, { game, seats, name: 'Ann', page: address, clock: { minutes: 30 } });
    for (const name of ['Bob', 'Christiane', 'Dee', 'Eberhard', 'Flo'].slice(0, seats.length - 1))
      guests.push(await joinTable(host.invite, { name }));
    host.close();
    return host.link;
  });
  await shown(page, 'clocks');
  return Object.assign(page, { guests });
}

const SCREENS = { play, hints, review, practice, lesson, puzzle, article, study, editor, table };

/** Each `[screen, game]`. */
export const EVERY_SCREEN = Object.keys(SCREENS).flatMap((screen) => GAMES.map((game) => [screen, game]));

/**
 * Gives a page in English that has come to rest on that screen. A table needs `server`, from `shareServer`. `above` is
 * put before the widget, and the other options are those of `visit`.
 */
export async function openScreen(screen, game, { server, above = '', ...options } = {}) {
  async function show(tag, linkFor = (address) => address) {
    const origin = await startServer({ files: { 'index.html': hostPage(SCRIPT + above + tag) } });
    const page = await visit(await linkFor(`${origin}/`), options);
    if (screen !== 'puzzle') await whenReady(page);
    await shown(page, 'table');
    return page;
  }
  const page = await SCREENS[screen]({ game, show, server });
  await page.evaluate(() => untilStill());
  return page;
}

/** The screen stays as it is, in other words. */
export async function translate(page, lang) {
  await page.evaluate((lang) => (document.documentElement.lang = lang), lang);
  await page.locator(`[part~="frame"][lang="${lang}"]`).waitFor();
  await page.evaluate(() => untilStill());
}
