import { describe, expect, it } from 'vitest';
import { seededRandom } from '../../../bench/random.js';
import { at, bare, core, full, GOODS, randomViews, STRAIGHT, table, thrownBy } from './tables.js';

const reread = (view) => core.preview(view, []).view;

describe('a view written by hand', () => {
  it('gets its defaults and its derived fields', () => {
    const written = table({ turn: undefined, columns: [[full(4), full(0)], [full(1)], [full(0)]], prices: 'ignored' });
    expect(reread(written)).toMatchObject({
      turn: 0,
      deck: 41,
      idleMoves: 0,
      idleLimit: 16,
      columns: [[{ bottom: 0, id: null }, { bottom: 4 }], [{ bottom: 1 }], [{ bottom: 0 }]],
      goods: [{ spice: 0 }, { gems: 0 }],
      prices: { spice: 0, silk: 2, tea: 3, gems: 4 },
    });
  });

  it('is sampled with none of the cards that it shows, though it gives no numbers', () => {
    const numbered = core.view(core.newGame({ game: 'tradeways', seed: 'unnumbered' }), 0);
    const shown = [...numbered.columns.flat(), numbered.faceUp].map(({ id }) => id);
    const match = core.sample(JSON.parse(JSON.stringify(numbered, (key, value) => (key === 'id' ? undefined : value))));
    match.play('a0');
    match.play('a1');
    while (match.view(0).faceUp) match.play(core.choices(match.view(0)).moves.find(({ lays }) => lays !== null).move);
    const dealt = match.view(0).columns[0].flatMap(({ id }) => id ?? []);
    expect([...shown, ...dealt].sort((a, b) => a - b)).toEqual(Array.from({ length: 46 }, (_, id) => id));
  });

  it.each([
    ['columns', { columns: [[full(0)]] }],
    ['columns[1]', { columns: [[full(0)], [], [full(0)]] }],
    ['columns[0][1].bottom', { columns: [[full(0), full(2)], [full(0)], [full(0)]] }],
    ['columns[0][0].bottom', { columns: [[full(-128)], [full(0)], [full(0)]] }],
    ['columns[2][0].bottom', { columns: [[full(0)], [full(0)], [bare(345)]] }],
    ['columns[1][0].id', { columns: [[{ ...full(0), id: 7 }], [{ ...full(0), id: 7 }], [full(0)]] }],
    ['faceUp.exits', { faceUp: { exits: [1, 1, 2, 3], cubes: GOODS } }],
    ['faceUp.cubes', { faceUp: bare(0) }],
    ['faceUp.cubes', { faceUp: { exits: STRAIGHT, cubes: ['tea', 'tea', 'silk', 'gems'] } }],
    ['faceUp.cubes[0]', { faceUp: { exits: STRAIGHT, cubes: [1, 2, 3, 4] } }],
    ['deck', { deck: 43 }],
    ['pawns[1].row', { pawns: [null, at('a4')] }],
    ['pawns[0].column', { pawns: [at('e0'), null] }],
    ['goods[0]', { goods: [{ salt: 1 }, {}] }],
    ['goods[1].tea', { goods: [{}, { tea: -1 }] }],
    ['idleMoves', { idleMoves: 17 }],
    ['turn', { turn: null }],
    ['turn', { scores: [32, 0] }],
  ])('is refused for a bad %s', (field, fields) => {
    expect(thrownBy(() => core.legalMoves(table(fields)))).toMatchObject({ code: 'bad-view', field });
  });
});

describe('a view with a few values changed at random', () => {
  const VALUES = [null, 0, 1, 2, 3, 4, 6, -1, -4, 15, 46, 200, -129, 348, 351, 2 ** 31, 'gems', [], {}];

  function change(value, random) {
    const key = random.pick(Object.keys(value));
    const inner = value[key];
    if (inner && typeof inner === 'object' && random.below(12) > 0) change(inner, random);
    else value[key] = structuredClone(random.pick(VALUES));
  }

  it('is refused, or else can be searched and played on', () => {
    const random = seededRandom('changes');
    const originals = randomViews('changes', 6, 25);
    let accepted = 0;
    for (let trial = 0; trial < 800; trial++) {
      const view = structuredClone(random.pick(originals));
      const { columns, pawns, goods, scores } = view;
      change(random.pick([view, columns, columns, pawns, goods, scores]), random);
      try {
        core.legalMoves(view);
      } catch (error) {
        expect(['bad-view', 'bad-option', 'newer-format']).toContain(error.code);
        continue;
      }
      if (view.seat !== view.turn) continue;
      accepted++;
      const [hint] = core.analyse(view, { iterations: 2, lines: 1 }).hints;
      expect(core.preview(view, [hint.move, ...hint.line]).legal).toBe(true);
      const match = core.sample(view, trial);
      for (let played = 0; played < 30 && match.status().turn !== null; played++)
        match.play(random.pick(match.legalMoves()));
      const { columns: reached } = match.view(null);
      expect(reached.flat().every(({ exits }) => exits.toSorted().join() === STRAIGHT.join())).toBe(true);
    }
    expect(accepted).toBeGreaterThan(100);
  });

  it('can have as many moves as 46 cards allow', () => {
    const tall = Array.from({ length: 44 }, (_, index) => full(4 * index - 80));
    const goods = [{ spice: 46, silk: 46, tea: 46, gems: 46 }, {}];
    const view = table({ columns: [[full(0)], [full(0)], tall], pawns: [at('d-80'), null], goods, faceUp: null });
    expect(core.legalMoves(view)).toHaveLength(175 + 4 + 12);
    expect(core.analyse(view, { iterations: 5, moves: core.legalMoves(view) }).hints).toHaveLength(191);
  });
});

it('reads a column by its letter, and goods in any case', () => {
  const typed = table({ pawns: [{ column: 'B', row: 1 }, null], goods: [{ Tea: 2 }, {}] });
  expect(core.preview(typed, []).view).toMatchObject({ pawns: [{ column: 1, row: 1 }, null], goods: [{ tea: 2 }, {}] });
});
