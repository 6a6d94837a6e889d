import { attach, collect, create, find, findAll, mount, boardOf, testEngine, textOf, until } from '../helpers.js';

export const PHONE = [312, 500];

const SEAT = {
  town: 'elvenhold',
  markers: [],
  hand: {},
  hiddenCards: 8,
  paid: {},
  discarded: {},
  hiddenDiscards: 0,
  openCounters: [],
  secretCounters: [],
  obstacle: true,
  townCard: null,
};

/** A view of seat 0, which is to move and holds `own`. */
export function position({ own, players = 2, ...fields }) {
  return {
    format: 1,
    game: 'elfenland',
    players,
    options: { rules: 'classic', boatman: true, stackObstacles: true, townCards: true },
    seat: 0,
    turn: 0,
    scores: Array(players).fill(0),
    winners: [],
    round: 1,
    phase: 'travel',
    first: 0,
    drawsLeft: 0,
    passes: 0,
    row: ['pig', 'cycle', 'cloud', 'unicorn', 'troll'],
    counters: {},
    obstacles: {},
    seats: [{ ...SEAT, hiddenCards: 0, townCard: 'yttar', ...own }, ...Array(players - 1).fill(SEAT)],
    ...fields,
  };
}

let english;

/** English, as the shell gives it to a board. */
export async function translate() {
  if (!english) {
    const game = await mount({ game: 'elfenland' });
    english = (await until(() => boardOf(game))).t;
    game.remove();
  }
  return english;
}

export function resize(element, [width, height]) {
  element.style.cssText = `width: ${width}px; height: ${height}px`;
  return element;
}

/** The board alone, with what it chooses and selects. Like the shell, this hands each selection back to it. */
export async function showBoard(view, properties = {}, size = [740, 600]) {
  const [engine, t] = [await testEngine(), await translate()];
  const board = create('crossways-elfenland-board', {}, { view, engine, t, interactive: true, ...properties });
  const chosen = collect(board, 'crossways-choose');
  const selected = collect(board, 'crossways-select');
  board.addEventListener('crossways-select', ({ detail }) => (board.selection = detail.moves));
  attach(resize(board, size));
  await until(() => find(board, '.boot') && (!board.interactive || find(board, '.controls button')));
  return { board, engine, chosen, selected };
}

export const played = async (chosen) => (await until(() => chosen[0])).moves;
export const hint = (move, line = []) => ({ move, line, value: 0.5, reasons: [] });

export function centre(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}
export const apart = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

/** Whether two boxes share more than `slack` pixels each way. */
export const overlap = (a, b, slack = 0) =>
  Math.min(a.right, b.right) - Math.max(a.left, b.left) > slack &&
  Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > slack;

/** The font size on the screen of each text that shows. */
export const textSizes = (root) =>
  findAll(root, '*')
    .filter((each) => [...each.childNodes].some((node) => node.nodeType === Node.TEXT_NODE && node.data.trim()))
    .filter((each) => each.getBoundingClientRect().width > 1)
    .map((each) => [textOf(each), parseFloat(getComputedStyle(each).fontSize) * (each.getScreenCTM?.().a ?? 1)]);

/** A hand of twelve and a chain of counters, which make a journey of ten legs. */
export const FULL_HAND = { pig: 2, cycle: 2, cloud: 1, unicorn: 2, troll: 1, dragon: 2, raft: 2 };
export const CHAIN = {
  'elvenhold-lapphalya': 'pig',
  'lapphalya-virst': 'dragon',
  'dagamura-ixara': 'cycle',
  'dagamura-feodor': 'dragon',
  'feodor-rivinia': 'unicorn',
  'rivinia-throtmanni': 'pig',
  'throtmanni-tichih': 'troll',
  'ergeren-tichih': 'unicorn',
  'ixara-mahdavikia': 'cloud',
};

export const place = (board, id) => find(board, `[data-place="${id}"] .reach`);
export const litPlaces = (board) => findAll(board, '.lit').map(({ dataset }) => dataset.place);
export const promptOf = (board) => textOf(find(board, '.prompt'));
export const untilPrompt = (board, text) => until(() => promptOf(board).includes(text));
export const cardsShown = (board) => findAll(board, '.hand .token').map((card) => card.getAttribute('aria-label'));
