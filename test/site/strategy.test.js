// Every claim of the strategy articles.
import { expect, test } from 'vitest';
import { ANNOTATED_GAMES } from '../../demo/strategy/games.js';
import { loadCore } from '../../src/core/index.js';
import { checkAnnotations } from '../../src/records/annotations.js';

const core = await loadCore();
const { tradeways, highway, elfenland } = Object.fromEntries(
  Object.entries(ANNOTATED_GAMES).map(([game, annotate]) => [game, annotate(String)]),
);
const after = (record, count, more = []) => ({ ...record, moves: [...record.moves.slice(0, count), ...more] });
const endOfVariation = (record, place) =>
  after(record, record.meta.variations[place].at, record.meta.variations[place].moves);

const gameAfter = (moves) => after(tradeways, 12, moves);
const SALE = tradeways.moves.slice(12);
const viewAfter = (...moves) => core.view(gameAfter(moves), core.status(gameAfter(moves)).turn);

const bestLot = ({ goods, prices }, seat) =>
  Math.max(...Object.entries(goods[seat]).map(([good, count]) => count * prices[good]));

test.each([tradeways, highway, elfenland])(
  '$game has a new game’s rules, and its annotations are sound',
  async (record) => {
    const options = record === tradeways ? { target: 16 } : {};
    expect(record.options).toEqual(core.newGame({ game: record.game, options }).options);
    expect(await checkAnnotations(core, record)).toEqual([]);
  },
);

test('after 12 moves Red can sell 4 silk at 2, and Blue holds 3 spice at 3 and 2 tea at 4', () => {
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
  expect(endOfVariation(tradeways, 0)).toEqual(gameAfter(['c1']));
  const view = viewAfter('c1');
  expect(view.columns[2].map(({ bottom }) => bottom)).toEqual([viewAfter().columns[2][0].bottom + 1]);
  expect(view).toMatchObject({ prices: { spice: 0, tea: 2, silk: 4 }, goods: [{ spice: 2, silk: 4 }, {}] });
  expect([bestLot(viewAfter(), 1), bestLot(view, 1), bestLot(view, 0)]).toEqual([9, 4, 16]);
});

test('the engine gives Red over 3 in 5 after c1, and under 1 in 5 after d1', () => {
  const chance = (move) => core.analyse(viewAfter(), { moves: [move], iterations: 8000 }).hints[0].value;
  expect(chance('c1')).toBeGreaterThan(0.6);
  expect(chance('d1')).toBeLessThan(0.2);
});

test('in Highway two quiet roads down to height 1 prepare two exits of 3 cars', () => {
  const scores = [4, 5, 6, 7, 8].map((count) => core.status(after(highway, count)).scores.join(':'));
  expect(scores).toEqual(['2:2', '2:2', '2:2', '5:2', '5:5']);
  const effects = core.log(highway, null).map((entry) => entry.effects.map(({ text }) => text).join('; '));
  expect(effects.slice(0, 6).join()).not.toContain('under');
  expect(effects[2]).toContain('over Blue’s road: 1 car');
  expect(effects[3]).toContain('over Red’s road: 1 car');
  for (const quiet of effects.slice(4, 6)) expect(quiet).toMatch(/height 1$/);
  for (const exit of effects.slice(6)) expect(exit).toMatch(/(under \w+’s road: 1 car.*){2}exit: 1 car/);
  const [before, end] = [6, 8].map((count) => core.view(after(highway, count), 0));
  expect(end.supplies.map(({ grey }) => grey)).toEqual(before.supplies.map(({ grey }) => grey));
  for (const record of [highway, after(highway, 8, core.legalMoves(highway).slice(0, 1))])
    expect(core.legalMoves(record).length).toBeGreaterThan(0);
});

test('out in the open, Blue is 2 to 5 behind and can earn only 1', () => {
  const view = core.view(endOfVariation(highway, 0), 1);
  expect(view.scores).toEqual([5, 2]);
  const scores = core.legalMoves(view).map((move) => core.preview(view, move).view.scores[1]);
  expect(Math.max(...scores)).toBe(3);
});

test('in Elfenland the way back saves a card, and Beata adds a marker for two', () => {
  const red = (record) => core.view(record, 0).seats[0];
  const standing = (record) => {
    const { town, markers, hand } = red(record);
    return [town, markers.length, Object.values(hand).reduce((sum, count) => sum + count)];
  };
  expect(red(after(elfenland, 0)).hand).toEqual({ pig: 2, cycle: 3, cloud: 1, unicorn: 1, raft: 1 });
  expect(standing(after(elfenland, 2))).toEqual(['feodor', 2, 6]);
  expect(elfenland.start.counters['feodor-throtmanni']).toBe('troll');
  expect(standing(elfenland)).toEqual(['throtmanni', 3, 4]);
  expect(red(elfenland).hand).toEqual({ cycle: 3, cloud: 1 });
  expect(core.status(after(elfenland, 4, ['stop'])).turn).toBe(1);
  expect(standing(endOfVariation(elfenland, 0))).toEqual(['throtmanni', 3, 3]);
  expect(standing(endOfVariation(elfenland, 1))).toEqual(['throtmanni', 4, 2]);
  expect(red(endOfVariation(elfenland, 1)).hand).toEqual({ cycle: 1, cloud: 1 });
});
