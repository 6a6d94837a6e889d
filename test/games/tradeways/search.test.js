import { describe, expect, it } from 'vitest';
import players from '../../../bench/games/tradeways/players.js';
import * as plain from '../../../bench/games/tradeways/rules.js';
import { seededRandom } from '../../../bench/random.js';
import { PACKED_CORE as SCALAR } from '../../../build/scalar.js';
import { tradewaysInfo } from '../../../src/games/tradeways/info.js';
import { loadBuild } from '../../../src/core/load.js';
import { at, bare, core, randomViews, table } from './tables.js';

const LEVELS = [1, 2, 3, 4, 5];
const views = randomViews('search', 6, 23);

/** The moves that win alone, and those that neither lose nor let the next seat win at once, by the plain rules. */
function judge(view) {
  const seat = view.turn;
  const next = (seat + 1) % view.players;
  const before = plain.tableOf(view, seededRandom(0));
  const beats = (winners) => winners.includes(next) && !winners.includes(seat);
  const moves = plain.legalMoves(before, seat).map((move) => {
    const after = plain.after(before, seat, move);
    const winners = plain.winnersOf(after);
    const isSafe =
      winners.length > 0
        ? winners.includes(seat)
        : !plain.legalMoves(after, next).some((reply) => beats(plain.winnersOf(plain.after(after, next, reply))));
    return { name: plain.nameOf(move), wins: winners.join() === String(seat), isSafe };
  });
  const names = (test) => moves.filter(test).map(({ name }) => name);
  return { winning: names(({ wins }) => wins), safe: names(({ isSafe }) => isSafe), count: moves.length };
}

describe('the search', () => {
  it('never misses a win in one, nor an avoidable loss in one, at any level', () => {
    const early = randomViews('tactics', 40, 3, { target: 8 }).filter((view) => view.deck > 30);
    const nearlyIdle = early.slice(0, 60).map((view, index) => ({
      ...view,
      idleMoves: view.idleLimit - 1 - (index % 2),
      scores: view.scores.map((_, seat) => (index + seat) % 3),
    }));
    const met = { wins: 0, threats: 0 };
    for (const view of [...early, ...nearlyIdle]) {
      const { winning, safe, count } = judge(view);
      const wanted = winning.length > 0 ? winning : safe;
      if (wanted.length === 0 || wanted.length === count) continue;
      met[winning.length > 0 ? 'wins' : 'threats']++;
      for (const level of LEVELS) expect(wanted).toContain(core.chooseMove(view, { level, iterations: level }));
      expect(wanted).toContain(core.analyse(view, { iterations: 1 }).hints[0].move);
    }
    expect(Math.min(met.wins, met.threats)).toBeGreaterThan(15);
  });

  it('finds a forced win, and is certain of it', () => {
    const columns = [[bare(0)], [bare(0)], [bare(0)]];
    const view = table({ columns, pawns: [at('a0'), at('b0')], goods: [{ gems: 8 }, {}], faceUp: null, deck: 0 });
    const [hint] = core.analyse(view, { iterations: 20 }).hints;
    expect(hint.value).toBe(1);
    expect(core.preview(view, [hint.move, ...hint.line]).view.winners).toEqual([0]);
    expect(hint.line).toHaveLength(2);
  });

  it('does not take a threat for a win when a rival has an unlikely-looking defence', () => {
    const moves = 'b1 a0 c1 b-1 a-3 c3 b-5 b-1 e2 b3 b2 a3 b4 b10 a10 e1 b3 a12 a1'.split(' ');
    const record = { format: 1, game: 'tradeways', players: 3, seed: 't8', options: { target: 12 }, moves };
    expect(core.analyse(core.view(record, 1), { moves: ['d3'], iterations: 20 }).hints[0].value).toBeLessThan(0.5);
  });

  it('values a shared win as a share', () => {
    const view = table({ pawns: [null, null, null], idleMoves: 23 });
    expect(core.analyse(view, { moves: ['d0'], iterations: 1 }).hints[0].value).toBeCloseTo(1 / 3, 2);
  });

  it('values a win shared by two of three as a half', () => {
    for (const scores of [
      [4, 4, 0],
      [4, 0, 4],
    ]) {
      const view = table({ pawns: [null, null, null], idleMoves: 23, scores });
      expect(core.analyse(view, { moves: ['d0'], iterations: 1 }).hints[0].value).toBeCloseTo(1 / 2, 2);
    }
  });

  it('gives lines that can be played from the view, for moves that really differ', () => {
    for (const view of views) {
      const { hints } = core.analyse(view, { iterations: 12, lines: 4 });
      const choices = core.choices(view).moves;
      const kindOf = ({ column, takes, sale, keep, prices }) => JSON.stringify([column, takes, sale, keep, prices]);
      const kinds = hints.map((hint) => kindOf(choices.find(({ move }) => move === hint.move)));
      if (new Set(choices.map(kindOf)).size >= 4) expect(new Set(kinds).size).toBe(4);
      for (const { move, line } of hints) {
        expect(core.preview(view, [move, ...line]).legal).toBe(true);
        expect(line.length > 0).toBe(core.preview(view, move).view.turn !== null);
      }
    }
  });

  it('answers alike with and without SIMD', async () => {
    const scalar = (await loadBuild(SCALAR)).core;
    for (const view of views.filter((_, index) => index % 3 === 0)) {
      expect(scalar.analyse(view, { iterations: 15 })).toEqual(core.analyse(view, { iterations: 15 }));
    }
  });

  it.each([
    [2, 4, 4],
    [4, 32, 13],
  ])('beats a table of planners with %i seats', (seats, games, fewestWins) => {
    const planner = players.planner();
    let won = 0;
    for (let game = 0; game < games; game++) {
      const match = core.match(core.newGame({ game: 'tradeways', players: seats, seed: `duel-${game}` }));
      for (let turn = 0; turn !== null; turn = match.status().turn) {
        const view = match.view(turn);
        match.play(turn === game % seats ? core.chooseMove(view, { iterations: 20 }) : planner(view, { seed: game }));
      }
      if (match.status().winners.includes(game % seats)) won++;
    }
    expect(won).toBeGreaterThanOrEqual(fewestWins);
  });
});

describe('a game between bots of level 3', () => {
  const quick = tradewaysInfo.presets.find(({ name }) => name === 'quick').options;

  it.each([
    ['quick', 2, quick, 11, 25],
    ['by default', 2, {}, 11, 35],
    ['by default', 4, {}, 7, 30],
  ])('%s, with %i seats, is short and seldom ends idle', (_, seats, options, count, movesASeat) => {
    const games = Array.from({ length: count }, (_game, seed) => {
      const match = core.match(core.newGame({ game: 'tradeways', players: seats, options, seed }));
      let moves = 0;
      for (let turn = 0; turn !== null; turn = match.status().turn, moves++) {
        match.play(core.chooseMove(match.view(turn), { level: 3 }));
      }
      return { moves, isIdle: Math.max(...match.status().scores) < match.view(null).options.target };
    });
    expect(games.filter(({ moves }) => moves <= movesASeat * seats).length).toBeGreaterThan(count / 2);
    expect(games.filter(({ isIdle }) => isIdle).length).toBeLessThan(count / 3);
  });
});

describe('the baselines', () => {
  const context = { seed: 'baseline' };

  it.each(['planner', 'depth3'])('%s takes a win', (name) => {
    const view = core.preview(table({ goods: [{ gems: 8 }, {}] }), []).view;
    expect(players[name]()(view, context)).toBe('d3');
  });

  it('depth3 stops a win, and the planner does not look', () => {
    // Only a slide in column b takes Blue off the path of gems, and the planner would rather head for its sale.
    const view = core.preview(table({ pawns: [at('b2'), at('b3')], goods: [{ tea: 8 }, { gems: 8 }] }), []).view;
    expect(judge(view).safe).toContain(players.depth3()(view, context));
    expect(judge(view).safe).not.toContain(players.planner()(view, context));
  });
});
