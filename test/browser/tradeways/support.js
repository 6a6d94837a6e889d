import { attach, boardOf, create, find, findAll, mount, testEngine, until } from '../helpers.js';

const fixtures = await (await fetch('/test/fixtures/conformance/tradeways.jsonl')).text();

/** Whole games, with every option and seat count among them. */
export const GAMES = fixtures
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line).record);

export const engine = await testEngine();

export const upTo = (record, count) => ({ ...record, moves: record.moves.slice(0, count) });

export const tallest = upTo(
  GAMES.find(({ moves }) => moves.some((move) => parseInt(move.slice(1)) > 180)),
  -1,
);

export const target = (board, move) => find(board, `[data-move="${move}"]`);

export const movesOffered = (board) => findAll(board, '[data-move]').map(({ dataset }) => dataset.move);

/** Ends all motion, so that things are where they are going. */
export async function settle(board) {
  do {
    await board.updateComplete;
    for (const animation of board.shadowRoot.getAnimations()) animation.finish();
    await new Promise(requestAnimationFrame);
  } while (board.isUpdatePending || board.shadowRoot.getAnimations().length > 0);
}

/** Waits until the board offers the moves that follow `count` moves. */
export async function turnAfter(board, count) {
  await until(() => board.log.length === count && !board.isUpdatePending && movesOffered(board).length > 0);
}

/** A game between people, at the end of its record. */
export async function open(record, attributes = {}) {
  const seats = Array(record.players).fill('human').join();
  const game = await mount({ game: 'tradeways', seats, ...attributes }, { record });
  const board = await until(() => boardOf(game));
  await turnAfter(board, record.moves.length);
  await settle(board);
  return { game, board };
}

/** The board with no game around it, in a box of that size, and with no log. */
export async function openAlone(record, properties = {}, [width, height] = [600, 600]) {
  const { game, board: model } = await open(record);
  const { view, t } = model;
  game.remove();
  const board = create(model.localName, {}, { view, t, engine, interactive: true, ...properties });
  const box = attach(create('div'));
  Object.assign(box.style, { width: `${width}px`, height: `${height}px`, background: '#fff' });
  box.append(board);
  await board.updateComplete;
  // The engine answers in order, so the board has its moves by now.
  await engine.choices(view);
  await settle(board);
  return board;
}

/** The first position of the fixtures' games that suits `wanted(view, choices)`. */
export async function positionWhere(wanted) {
  for (const game of GAMES) {
    for (const count of game.moves.keys()) {
      const record = upTo(game, count);
      const view = await engine.view(record, count % game.players);
      const { moves } = await engine.choices(view);
      if (wanted(view, moves)) return { record, view, choices: moves };
    }
  }
  throw new Error(`No position suits ${wanted}`);
}

export function middleOf(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

export function isOnTable(board, element) {
  const [x, y] = middleOf(element);
  const { left, right, top, bottom } = find(board, '.window').getBoundingClientRect();
  return x > left && x < right && y > top && y < bottom;
}

/** The bottom row at which each path card is drawn, column after column and lowest first. */
export const drawnBottoms = (board) =>
  findAll(board, '.card')
    .map((card) => new DOMMatrix(getComputedStyle(card).transform))
    .sort((one, other) => one.e - other.e || other.f - one.f)
    .map(({ f }) => 0 - f / 32);

export const bottomsOf = (view) => view.columns.flat().map(({ bottom }) => bottom);

/** A finger's tap on whatever is at that point of the window. */
export function tap(board, [clientX, clientY]) {
  const touched = board.shadowRoot.elementFromPoint(clientX, clientY);
  const init = { bubbles: true, composed: true, pointerType: 'touch', clientX, clientY };
  touched.dispatchEvent(new PointerEvent('pointerdown', init));
  touched.dispatchEvent(new PointerEvent('pointerup', init));
  touched.dispatchEvent(new PointerEvent('click', { ...init, detail: 1 }));
}
