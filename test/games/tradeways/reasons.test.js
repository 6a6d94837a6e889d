import { describe, expect, it } from 'vitest';
import { sightsOf } from '../../engine/claims.js';
import { at, bare, binding, core, full, table } from './tables.js';

const textsOf = ({ reasons }) => reasons.map(({ tone, text }) => `${tone === 'for' ? '+' : '-'} ${text}`);
const reasonsOf = (view, ...moves) =>
  textsOf(core.analyse(view, { moves, iterations: 20 }).hints.find(({ move }) => move === moves[0]));

// Taking a cube in column b of this board turns the prices 1, 3, 2, 4 into 0, 2, 4, 3.
const CROSSED = [[bare(0)], [full(0, [0, 2, 1, 3])], [bare(0)]];
const crossed = (own, rival, fields) =>
  table({ columns: CROSSED, pawns: [at('b3'), at('d0')], goods: [own, rival], ...fields });

describe('the first reason', () => {
  it.each([
    ['+ sells 3 gems at 4, for 12', table({ goods: [{ gems: 3 }, {}] }), 'd3'],
    ['+ wins the game', table({ goods: [{ gems: 8 }, {}] }), 'd3'],
    ['+ ends the game in a shared win', table({ idleMoves: 15 }), 'd1'],
    ['- loses the game: trade stalls, with Blue ahead', table({ idleMoves: 15, scores: [0, 1] }), 'd1'],
    ['- loses the game: trade stalls, with Blue ahead', table({ idleMoves: 14, scores: [0, 1] }), 'd1'],
    ['- loses the game: Blue sells 8 tea at 4, for 32', crossed({ silk: 9 }, { tea: 8 }), 'b0'],
  ])('is: %s', (text, view, move) => {
    expect(reasonsOf(view, move)[0]).toBe(text);
  });

  it('of a move that passes up a win says so', () => {
    expect(reasonsOf(crossed({ gems: 8 }, {}), 'b1', 'd3')).toContain('- misses a win this very turn');
  });
});

it.each([
  ['lines up a sale of 2 gems at 4', crossed({ gems: 2 }, {}), 'c3'],
  ['threatens to win by selling 8 gems at 4', crossed({ gems: 8 }, {}), 'c3'],
  ['stops Blue from winning at once with 8 gems', crossed({}, { gems: 8 }), 'b0'],
  ['keeps 3 spice rather than sell at 1', table({ goods: [{ spice: 3 }, {}] }), 'd0 keep'],
  ['keeps the lead, and 3 more moves without trade would end the game', table({ idleMoves: 12, scores: [1, 0] }), 'd1'],
])('a move is seen to do this: %s', (text, view, move) => {
  expect(sightsOf(binding, view, move)).toContain(text);
});

describe('a threat', () => {
  it('sees a sale that is two moves off', () => {
    const moves = 'a3 d2 a2 d7 a7 d12 a2 d15 a15 d-3 a1 d-6 e5 d4 e-5 d2 a1 d22 a17 d5 a22 d29'.split(' ');
    const record = { format: 1, game: 'tradeways', players: 2, seed: '1q622gqjw6ang1bs9yqx', options: {}, moves };
    const { statement } = core.threat(core.view(record, 0), { iterations: 20 });
    expect(statement.text).toMatch(/^Threat: Blue goes to \S+, and next move can sell 5 gems at 4, for 20$/);
  });

  it('says so when there is none', () => {
    expect(core.threat(table(), { iterations: 20 }).statement.code).toBe('line.no-threat');
  });
});
