// Every claim of the strategy article.
import { expect, test } from 'vitest';
import { annotatedGame, gameAfter, OPENING, SALE, SLIDE } from '../../demo/strategy/game.js';
import { loadCore } from '../../src/core/index.js';

const core = await loadCore();
const viewAfter = (...moves) => core.view(gameAfter(moves), core.status(gameAfter(moves)).turn);

const bestLot = ({ goods, prices }, seat) =>
  Math.max(...Object.entries(goods[seat]).map(([good, count]) => count * prices[good]));

test('it is a quick game under a new game’s rules', () => {
  expect(gameAfter([]).options).toEqual(core.newGame({ game: 'tradeways', options: { target: 16 } }).options);
});

test('after 12 moves Red can sell 4 silk at 2, and Blue holds 3 spice at 3 and 2 tea at 4', () => {
  expect(OPENING).toHaveLength(12);
  const view = viewAfter();
  expect(view).toMatchObject({
    turn: 0,
    scores: [0, 0],
    prices: { silk: 2, spice: 3, tea: 4 },
    goods: [
      { silk: 4, spice: 1 },
      { spice: 3, tea: 2 },
    ],
  });
  expect(view.pawns[1]).toEqual({ column: 1, row: view.paths[0].rows[1] });
});

test('the sale moves no card, and Blue wins the race', () => {
  const { columns, prices } = viewAfter();
  expect(SALE).toEqual(['d1', 'd2', 'd2', 'd3']);
  expect(viewAfter('d1')).toMatchObject({ columns, prices, scores: [8, 0] });
  expect(viewAfter('d1', 'd2').scores).toEqual([8, 9]);
  expect(viewAfter('d1', 'd2', 'd2').scores).toEqual([11, 9]);
  expect(core.status(gameAfter(SALE))).toMatchObject({ scores: [11, 17], winners: [1] });
});

test('c1 slides column c, cuts the spice, and leaves Red a lot worth 16 and Blue one worth 4', () => {
  const view = viewAfter('c1');
  expect(view.columns[2].map(({ bottom }) => bottom)).toEqual([viewAfter().columns[2][0].bottom + 1]);
  expect(view).toMatchObject({ prices: { spice: 0, tea: 2, silk: 4 }, goods: [{ spice: 2, silk: 4 }, {}] });
  expect([bestLot(viewAfter(), 1), bestLot(view, 1), bestLot(view, 0)]).toEqual([9, 4, 16]);
});

test('the engine gives Red over 3 in 5 after c1, and under 1 in 5 after d1', () => {
  const chance = (move) => core.analyse(viewAfter(), { moves: [move], iterations: 30_000 }).hints[0].value;
  expect(chance('c1')).toBeGreaterThan(0.6);
  expect(chance('d1')).toBeLessThan(0.2);
});

test('the replay’s main line is legal, and the sale is its variation at move 13', () => {
  const record = annotatedGame(String);
  expect(core.history(record, null).slice(12)).toEqual(SLIDE);
  expect(record.meta.variations).toMatchObject([{ at: 12, moves: SALE }]);
});
