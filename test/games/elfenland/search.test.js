import { describe, expect, it } from 'vitest';
import players from '../../../bench/games/elfenland/players.js';
import { conformanceGames } from '../../engine/games.js';
import { allBut, core, viewOf } from './support.js';

const choose = (view, iterations = 400) => core.chooseMove(view, { level: 5, iterations, seed: 'search' });

describe('the search', () => {
  it('gives lines that can be played in the true game, whatever the secrets were', () => {
    let followers = 0;
    for (const { record } of conformanceGames('elfenland').slice(0, 6)) {
      const match = core.match({ ...record, moves: [] });
      for (const [index, played] of record.moves.entries()) {
        const hints = index % 7 ? [] : core.analyse(match.view(match.status().turn), { iterations: 30 }).hints;
        for (const { move, line } of hints) {
          const copy = match.clone();
          for (const next of [move, ...line]) copy.play(next);
          followers += line.length;
        }
        match.play(played);
      }
    }
    expect(followers).toBeGreaterThan(500);
  });

  it("shows the rival's reply to nearly every draw and plan", () => {
    const replies = conformanceGames('elfenland')
      .slice(0, 3)
      .flatMap(({ record }) => {
        const match = core.match({ ...record, moves: [] });
        return record.moves.flatMap((played, index) => {
          const view = match.view(match.status().turn);
          match.play(played);
          if (index % 5 || !['draw', 'plan'].includes(view.phase)) return [];
          const [{ move, line }] = core.analyse(view, { iterations: 150, lines: 1 }).hints;
          return core.preview(view, move).view.phase === 'travel' ? [] : line.length > 0;
        });
      });
    expect(replies.length).toBeGreaterThan(20);
    expect(replies.filter(Boolean).length / replies.length).toBeGreaterThan(0.9);
  });

  it('makes the provably best journey in the last round', () => {
    for (const { record } of conformanceGames('elfenland')) {
      const match = core.match({ ...record, moves: record.moves.slice(0, record.moves.lastIndexOf('pass') + 1) });
      const seat = match.status().turn;
      if (match.view(seat).round < 4) continue;
      const { value, cardsLeft } = core.planJourney(match.view(seat));
      for (let move; (move = choose(match.view(seat))) !== 'stop';) match.play(move);
      expect(core.planJourney(match.view(seat), { exact: true })).toMatchObject({ value, cardsLeft });
    }
  });

  it('lays a tour that no single counter would show to be good', () => {
    const own = { town: 'lapphalya', markers: allBut('kihromah'), hand: { pig: 2 }, openCounters: ['pig', 'pig'] };
    const view = viewOf({ round: 3, phase: 'plan', seats: [own, { town: 'wylhien', obstacle: false }] });
    expect(core.ratePlacements(view).placements[0].value).toBe(19);
    expect(choose(view)).toMatch(/^place pig dagamura-(kihromah|lapphalya)$/);
  });

  it('takes a dead end while it is there, rather than strand it', () => {
    const counters = { 'dagamura-kihromah': 'pig', 'dagamura-lapphalya': 'pig', 'ixara-lapphalya': 'unicorn' };
    const markers = allBut('kihromah', 'lapphalya', 'beata');
    const own = { town: 'dagamura', markers, hand: { pig: 2 }, townCard: 'beata' };
    expect(choose(viewOf({ round: 3, phase: 'travel', counters, seats: [own, {}] }))).toBe('ride kihromah');
  });

  it('blocks the road that the leader needs, and not its own', () => {
    const counters = { 'dagamura-kihromah': 'pig', 'beata-elvenhold': 'pig', 'usselen-yttar': 'pig' };
    const own = { markers: allBut('beata'), hand: { pig: 2 } };
    const rival = { town: 'dagamura', markers: allBut('kihromah'), hiddenCards: 3, obstacle: false };
    const view = viewOf({
      round: 4,
      phase: 'plan',
      passes: 1,
      counters,
      options: { townCards: false },
      seats: [own, rival],
    });
    expect(choose(view)).toBe('block dagamura-kihromah');
  });

  it('offers at most one way to wait with a spare counter', () => {
    const own = { hand: {}, openCounters: ['dragon', 'troll'], obstacle: false };
    const { hints } = core.analyse(viewOf({ phase: 'plan', seats: [own, { secretCounters: [null] }] }), {
      iterations: 50,
      lines: 5,
    });
    expect(hints.filter(({ move }) => move !== 'pass').length).toBeLessThanOrEqual(1);
  });

  it('gives a move about the same value, asked for or not', () => {
    const [{ record }] = conformanceGames('elfenland');
    for (const length of [6, 14, 27, 34]) {
      const match = core.match({ ...record, moves: record.moves.slice(0, length) });
      const view = match.view(match.status().turn);
      const [best] = core.analyse(view, { iterations: 800, lines: 1, seed: 1 }).hints;
      const [asked] = core.analyse(view, { iterations: 200, moves: [best.move], seed: 2 }).hints;
      expect(Math.abs(asked.value - best.value)).toBeLessThan(0.05);
    }
  });

  it.each([1, 2, 3, 4])('plays a whole game at level %i', (level) => {
    const match = core.match(core.newGame({ game: 'elfenland', seed: level }));
    for (let turn; (turn = match.status().turn) !== null;) match.play(core.chooseMove(match.view(turn), { level }));
    expect(Math.max(...match.status().scores)).toBeGreaterThan(5);
  });

  it('outscores the baseline on very little work', () => {
    const baseline = players.planner(core);
    let lead = 0;
    for (let game = 0; game < 8; game++) {
      const match = core.match(core.newGame({ game: 'elfenland', seed: game >> 1 }));
      const seat = game % 2;
      for (let turn; (turn = match.status().turn) !== null;) {
        const view = match.view(turn);
        match.play(turn === seat ? choose(view, 40) : baseline(view, { legalMoves: match.legalMoves(), seed: 'ties' }));
      }
      lead += match.status().scores[seat] - match.status().scores[1 - seat];
    }
    expect(lead / 8).toBeGreaterThan(1);
  });
});
