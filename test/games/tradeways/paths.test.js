import { describe, expect, it } from 'vitest';
import { resolveInCore, resolveInJavaScript } from '../../../bench/games/tradeways/paths.js';
import * as plain from '../../../bench/games/tradeways/rules.js';
import { seededRandom } from '../../../bench/random.js';
import { PACKED_CORE as SCALAR } from '../../../build/scalar.js';
import { loadBuild } from '../../../src/core/load.js';
import { at, core, full, GOODS, randomViews, STRAIGHT, table, thrownBy } from './tables.js';

const builds = { SIMD: await loadBuild(), scalar: await loadBuild(SCALAR) };

function walk(columns, from) {
  const rows = [from];
  for (const cards of columns) {
    const row = rows.at(-1);
    const card = cards.find(({ bottom }) => bottom <= row && row < bottom + 4);
    if (!card) return { rows, price: 0 };
    rows.push(card.bottom + card.exits[row - card.bottom]);
  }
  return { rows, price: (((rows.at(-1) % 4) + 4) % 4) + 1 };
}

/** Six columns that carry a path three rows up, or down, in each: as far as the kernel has to look. */
function steepViews(push) {
  const steep = (bottomAt) =>
    Array.from({ length: 6 }, (_, column) => [-4, 0, 4].map((by) => full(bottomAt(column) + by, [3, 1, 2, 0])));
  const rising = Array.from({ length: 5 }, (_, column) => [full(3 + 3 * column, [3, 1, 2, 0])]);
  const boards = [
    steep((column) => 3 + 3 * column),
    steep((column) => -3 - 3 * column),
    // The highest path meets only a card that is laid below.
    ...[18, 19, 20].map((floor) => [...rising, [full(floor, [1, 2, 3, 0])]]),
  ];
  return boards.flatMap((columns) => columns.map((_, column) => viewIn(column, columns, push)));
}

/** A first column that reaches from the start paths far down, in one piece or with a gap. */
function deepViews() {
  const stack = (floor, gapAfter) =>
    Array.from({ length: 13 }, (_, card) => full(floor + 4 * card + Number(card > gapAfter), [1, 2, 3, 0]));
  return [-40, -41, -42, -43, -48].flatMap((floor) =>
    [0, 6, 13].map((gapAfter) => viewIn(0, [stack(floor, gapAfter), [full(0)], [full(0)]], 'touching')),
  );
}

function viewIn(column, columns, push) {
  const pawns = [{ column, row: columns[column][0].bottom }, null];
  return core.preview(table({ options: { columns: columns.length, push }, columns, pawns, deck: 5 }), []).view;
}

const views = [...randomViews('paths', 16, 17), ...['all', 'touching'].flatMap(steepViews), ...deepViews()];

describe.each(Object.entries(builds))('the %s kernel', (_, build) => {
  it('gives the moves, and the prices after each, that the plain rules do', () => {
    for (const view of views) {
      const before = plain.tableOf(view, seededRandom(0));
      const expected = plain.legalMoves(before, view.turn).map((move) => {
        const after = plain.after(before, view.turn, move);
        return `${plain.nameOf(move)} ${GOODS.map((_, good) => plain.priceOf(after, good))}`;
      });
      const found = build.core.choices(view).moves.map(({ move, prices }) => `${move} ${Object.values(prices)}`);
      expect(found.join('; ')).toBe(expected.join('; '));
    }
  });

  it('agrees with the benchmark’s JavaScript on where each path ends or breaks off', () => {
    const some = views.filter((_, index) => index % Math.ceil(views.length / 150) === 0);
    expect(resolveInCore(build.binding, some).pass()).toBe(resolveInJavaScript(some)());
  });
});

describe('a view’s paths', () => {
  it('are those of a walk from card to card', () => {
    for (const { columns, paths, prices } of views) {
      expect(paths).toEqual(STRAIGHT.map((row) => walk(columns, row)));
      expect(Object.values(prices)).toEqual(paths.map(({ price }) => price));
    }
  });

  it('have arrival cards beside the last column and under every pawn', () => {
    const view = table({ columns: [[full(0)], [full(0)], [full(6)]], pawns: [at('d-1'), null], deck: 9 });
    expect(core.preview(view, []).view.arrivalCards).toEqual([-4, 0, 4, 8]);
  });
});

describe('tracePaths', () => {
  it('follows the start paths by default', () => {
    const columns = [[{ bottom: 0, exits: [3, 0, 1, 2] }], [{ bottom: -3, exits: [1, 2, 3, 0] }]];
    expect(core.tracePaths({ columns })).toEqual([
      { rows: [0, 3], price: 0 },
      { rows: [1, 0, -3], price: 2 },
      { rows: [2, 1], price: 0 },
      { rows: [3, 2], price: 0 },
    ]);
  });

  it('follows every row of a board far taller than a game’s, with its cards in any order', () => {
    const random = seededRandom('tall');
    const exits = [STRAIGHT, [3, 2, 1, 0], [1, 3, 0, 2]];
    const column = () =>
      Array.from({ length: 100 }, (_, index) => ({
        bottom: 4000 - 5 * index - random.below(2),
        exits: random.pick(exits),
      }));
    const columns = [column(), column(), [...column(), { bottom: -4000, exits: STRAIGHT }]];
    const from = Array.from({ length: 520 }, (_, index) => 4003 - index);
    expect(core.tracePaths({ columns, from })).toEqual(from.map((row) => walk(columns, row)));
    expect(core.tracePaths({ columns: [[]], from: [4000] })).toEqual([{ rows: [4000], price: 0 }]);
  });

  it.each([
    ['columns', { columns: [] }],
    ['columns[0][0].bottom', { columns: [[{ bottom: 4001, exits: STRAIGHT }]] }],
    ['columns[0][0].exits', { columns: [[{ bottom: 0, exits: [0, 0, 1, 2] }]] }],
    ['columns[0][1].bottom', { columns: [[full(0), full(3)]] }],
    ['from[1]', { columns: [[]], from: [0, 0.5] }],
  ])('refuses a bad %s', (field, board) => {
    expect(thrownBy(() => core.tracePaths(board))).toMatchObject({ code: 'bad-option', field });
  });
});
