// Every claim of the strategy article.
import { expect, test } from 'vitest';
import { annotatedGame, gameAfter, OPENING, SALE, SLIDE } from '../../demo/strategy/game.js';
import { loadCore } from '../../src/core/index.js';

const core = await loadCore();
const viewAfter = (...moves) => core.view(gameAfter(moves), core.status(gameAfter(moves)).turn);

test('after 18 moves Red can sell 5 tea at 2, and Blue holds 4 spice at 3 and 1 silk at 4', () => {
  expect(OPENING).toHaveLength(18);
  const view = viewAfter();
  expect(view).toMatchObject({
    turn: 0,
    scores: [0, 0],
    options: { target: 16 },
    prices: { tea: 2, spice: 3, silk: 4 },
    goods: [
      { tea: 5, silk: 1 },
      { spice: 4, silk: 1 },
    ],
  });
  expect(view.pawns[1]).toEqual({ column: 0, row: view.paths[0].rows[0] });
});

test('the sale moves no card, and Blue wins the race', () => {
  const { columns, prices } = viewAfter();
  expect(SALE).toEqual(['e1', 'e2', 'e3', 'e3']);
  expect(viewAfter('e1')).toMatchObject({ columns, prices, scores: [10, 0] });
  expect(viewAfter('e1', 'e2').scores).toEqual([10, 12]);
  expect(viewAfter('e1', 'e2', 'e3').scores).toEqual([14, 12]);
  expect(core.status(gameAfter(SALE))).toMatchObject({ scores: [14, 16], winners: [1] });
});

test('d0 slides column d, cuts the tea, and leaves Blue a sale of 4', () => {
  const view = viewAfter('d0');
  expect(view.columns[3].map(({ bottom }) => bottom)).toEqual([viewAfter().columns[3][0].bottom + 1]);
  expect(view).toMatchObject({ prices: { spice: 1, tea: 0 }, goods: [{ tea: 6 }, { spice: 4 }] });
  expect(Math.max(...core.legalMoves(view).map((move) => viewAfter('d0', move).scores[1]))).toBe(4);
});

test('the engine gives Red over 3 in 5 after d0, and under 1 in 5 after e1', () => {
  const chance = (move) => core.analyse(viewAfter(), { moves: [move], iterations: 30_000 }).hints[0].value;
  expect(chance('d0')).toBeGreaterThan(0.6);
  expect(chance('e1')).toBeLessThan(0.2);
});

test('the replay’s main line is legal, and the sale is its variation at move 19', () => {
  const record = annotatedGame(String);
  expect(core.history(record, null).slice(18)).toEqual(SLIDE);
  expect(record.meta.variations).toMatchObject([{ at: 18, moves: SALE }]);
});
