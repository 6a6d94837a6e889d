import { describe, expect, it } from 'vitest';
import { at, bare, core, full, randomViews, table } from './tables.js';

const reasonsOf = (view, move) => core.analyse(view, { moves: [move], iterations: 1 }).hints[0].reasons;

// Taking a cube in column b of this board turns the prices 1, 3, 2, 4 into 0, 2, 4, 3.
const CROSSED = [[bare(0)], [full(0, [0, 2, 1, 3])], [bare(0)]];
const crossed = (own, rival, fields) =>
  table({ columns: CROSSED, pawns: [at('b3'), at('d0')], goods: [own, rival], ...fields });
const away = { pawns: [at('b3'), at('a0')] };

describe('a reason', () => {
  it.each([
    ['sells 3 gems at 4', table({ goods: [{ gems: 3 }, {}] }), 'd3'],
    ['wins with 32 points', table({ goods: [{ gems: 8 }, {}] }), 'd3'],
    ['keeps 3 spice rather than sell at 1', table({ goods: [{ spice: 3 }, {}] }), 'd0 keep'],
    ['takes tea, to hold 3', table({ goods: [{ tea: 2 }, {}] }), 'a2'],
    ['lays a card and takes silk, to hold 1', crossed({}, {}), 'b5'],
    ['reaches the arrival column, one move from its other numbers', table(), 'd1'],
    ['goes to an empty spot in column c, and changes no price', crossed({}, {}), 'c3'],
    ['ends the game in a shared win', table({ idleMoves: 15 }), 'd1'],
    ['ends the game while behind', table({ idleMoves: 15, scores: [0, 1] }), 'd1'],
    ['is ahead, and the game ends after 3 more idle moves', table({ idleMoves: 12, scores: [1, 0] }), 'd1'],
    ['lets Blue win at once', table({ idleMoves: 14, scores: [0, 1] }), 'd1'],
    ['lets Blue win at once', crossed({}, { tea: 8 }), 'b0'],
    ['stops Blue from winning with 8 gems', crossed({}, { gems: 8 }), 'b0'],
    ['threatens to win by selling 8 gems at 4', crossed({ gems: 8 }, {}), 'c3'],
    ['lines up a sale of 2 gems at 4', crossed({ gems: 2 }, {}), 'c3'],
    ['leaves Blue a sale of 5 tea at 2', crossed({}, { tea: 5 }), 'c3'],
    ['raises tea from 2 to 4, with 5 in hand', crossed({ tea: 5 }, {}), 'b0'],
    ['lowers your own 5 gems from 4 to 3', crossed({ gems: 5 }, {}), 'b0'],
    ['cuts the path of your own 1 spice', crossed({}, {}), 'b0'],
    ['cuts Blue off from selling spice', crossed({}, { spice: 4 }, away), 'b0'],
    ['lowers Blue’s 4 silk from 3 to 2', crossed({}, { silk: 4 }, away), 'b0'],
    ['lifts the price of Blue’s 4 tea to 4', crossed({}, { tea: 4 }, away), 'b0'],
    ['takes away Blue’s next-move sale of 4 silk', crossed({}, { silk: 4 }, { pawns: [at('b3'), at('b1')] }), 'b0'],
    [
      'reconnects spice at 1, with 2 in hand',
      table({ columns: [[bare(0)], [bare(1)], [bare(0)]], pawns: [at('b1'), null], goods: [{ spice: 2 }, {}] }),
      'b-1',
    ],
  ])('says: %s', (text, view, move) => {
    expect(reasonsOf(view, move).map((reason) => reason.text)).toContain(text);
  });

  it('comes first when it decides the game', () => {
    expect(reasonsOf(crossed({ silk: 9 }, { tea: 8 }), 'b0')[0].code).toBe('tradeways.lets-win');
  });

  it('that is a drawback comes after the merits', () => {
    const codes = reasonsOf(crossed({ spice: 9 }, { spice: 1 }, away), 'b0').map(({ code }) => code.slice(10));
    expect(codes).toEqual(['takes', 'cuts-off', 'closes']);
  });

  it('has figures that a preview bears out', () => {
    const seen = new Set();
    for (const view of randomViews('reasons', 6, 23)) {
      for (const { move, reasons } of core.analyse(view, { moves: core.legalMoves(view).slice(-8), iterations: 1 })
        .hints) {
        const after = core.preview(view, move).view;
        expect(reasons.length).toBeLessThanOrEqual(4);
        for (const { code, figures } of reasons.filter((own) => 'good' in own.figures && !own.figures.depth)) {
          const { seat, good, count, from = view.prices[good], price = after.prices[good], to = price } = figures;
          const held = (code === 'tradeways.sells' ? view : after).goods[seat][good];
          expect([count, from, to]).toEqual([held, view.prices[good], after.prices[good]]);
          if (/lines-up|leaves|threatens|derails/.test(code)) {
            const sales = core.choices({ ...after, turn: seat }).moves.filter(({ sale }) => sale?.good === good);
            expect(sales).toHaveLength(code === 'tradeways.derails' ? 0 : 1);
          }
          seen.add(code);
        }
      }
    }
    expect(seen.size).toBeGreaterThanOrEqual(12);
  });
});
