import { describe, expect, it, vi } from 'vitest';
import players from '../../../bench/games/highway/players.js';
import { skillAt } from '../../../src/levels.js';
import { gameNamed, openView } from '../../../src/queries/views.js';
import { formatMove } from '../../../src/games/highway/notation.js';
import {
  binding,
  cityWith,
  core,
  crowdedView,
  offered,
  RECORDS,
  scalar,
  table,
  viewAfter,
  viewAt,
  whole,
} from './support.js';

const LEVELS = [1, 2, 3, 4, 5];

/** By trying every move: those with which the mover wins alone. */
function winningMoves(position, seat = position.turn()) {
  return position.moves().filter((move) => {
    const after = position.clone();
    after.play(move);
    return after.turn() === null && `${after.status().winners}` === `${seat}`;
  });
}

/** A building leaves a pillar at 0,0 only a narrow way out, which Red can close. */
const cornered = (blue) => whole(table(['42,24,0 22,24,1', blue], { city: cityWith({ 0: [6, 4] }) }));
const CORNERED = cornered('20,0,0 0,0,1');

describe('one move from the end', () => {
  const endings = RECORDS.filter(({ options }) => options.mode !== 'missions')
    .slice(0, 10)
    .flatMap((record) => [viewAt(record, -1), viewAt(record, -2)]);

  it('knows whether there is a win, as trying every move does, and takes it at every level', () => {
    let found = 0;
    for (const view of [...endings, CORNERED]) {
      const position = openView(binding, view);
      const wins = winningMoves(position).map(formatMove);
      expect(position.request().highwayCanWin(position.address)).toBe(Number(wins.length > 0));
      if (wins.length === 0) continue;
      found++;
      for (const level of LEVELS) expect(wins).toContain(core.chooseMove(view, { level }));
      expect(core.analyse(view, { iterations: 1 }).hints[0].value).toBe(1);
    }
    expect(found).toBeGreaterThan(5);
  });

  it('wins by leaving the opponent no room', () => {
    const { view, effects } = core.preview(CORNERED, core.chooseMove(CORNERED, { level: 1 }));
    expect(effects.at(-1).text).toBe('Blue is out: no room to build');
    expect(view.winners).toEqual([0]);
  });

  it('finds one of the few moves that do not lose', () => {
    // Blue needs one car, which an exit from the corner would earn.
    const view = cornered('60,0,0 40,0,1 20,0,2j*8 0,0,1 40,4,3<2 60,6,4');
    const safe = (move) => {
      const after = core.preview(view, move).view;
      return after.turn === null ? after.winners[0] === 0 : !offered(after).some((line) => !line.endsWith('0 0'));
    };
    expect(safe('road 22,24 22,44 2')).toBe(false);
    for (const level of LEVELS) expect(safe(core.chooseMove(view, { level, iterations: 1 }))).toBe(true);
  });

  it('never hands over a win that some move would withhold', () => {
    let threatened = 0;
    for (const view of endings.filter((each) => each.players === 2)) {
      const position = openView(binding, view);
      const losing = (move) => {
        const after = position.clone();
        after.play(move);
        if (after.turn() === null) return !after.status().winners.includes(view.turn);
        return after.request().highwayCanWin(after.address) === 1;
      };
      const sample = position.moves().filter((_, index) => index % 5 === 0);
      if (!sample.some(losing) || sample.every(losing)) continue;
      threatened++;
      for (const level of LEVELS) {
        expect(losing(position.game.parseMove(core.chooseMove(view, { level, iterations: 1 })))).toBe(false);
      }
    }
    expect(threatened).toBeGreaterThan(0);
  });

  it('does not place the last car of missions while behind, and does when a match decides it', () => {
    const highways = ['30,60,0 50,60,1 50,40,2*8 70,40,1', '60,50,0 80,50,1 80,30,2'];
    const behind = table(highways, { mode: 'missions', scores: [9, 14] });
    for (const level of LEVELS) expect(core.chooseMove(behind, { level, iterations: 1 })).not.toMatch(/^exit/);

    const close = table(highways, { mode: 'missions', scores: [9, 10] });
    close.roads[4].cars = 1;
    close.roads[4].carTypes = ['van'];
    const picking = core.preview(close, core.chooseMove(close, { level: 1 })).view;
    expect(core.preview(picking, core.chooseMove(picking, { level: 1 })).view.winners).toEqual([0]);
  });
});

describe('hints', () => {
  const views = [
    viewAfter({ city: 'players', mode: 'missions' }),
    viewAfter({ mode: 'missions' }, [], 3),
    crowdedView('hints', 2, {}, 6),
    crowdedView('hints', 4, { mode: 'missions' }, 16),
  ];

  it.each(views)('are five different moves, in order, with lines that play, alike in both builds (%#)', (view) => {
    const options = { iterations: 80, lines: 5, seed: 1 };
    const { hints } = core.analyse(view, options);
    expect(scalar.analyse(view, options).hints).toEqual(hints);
    expect(hints).toHaveLength(5);
    expect(hints.map(({ value }) => value)).toEqual(hints.map(({ value }) => value).toSorted((a, b) => b - a));
    for (const [index, { move, line }] of hints.entries()) {
      expect(core.preview(view, [move, ...line]).legal).toBe(true);
      const points = (text) => text.match(/\d+,\d+/g)?.flatMap((point) => point.split(',').map(Number)) ?? [];
      for (const other of hints.slice(0, index).filter(() => view.phase !== 'car')) {
        const [[x, y], [otherX, otherY]] = [move, other.move].map((text) => points(text).slice(-2));
        expect(Math.hypot(x - otherX, y - otherY)).toBeGreaterThanOrEqual(6);
      }
    }
  });

  it('do not depend on an earlier search', () => {
    const search = () => core.analyse(views[3], { iterations: 60 });
    const first = search();
    core.analyse(views[2], { iterations: 200 });
    expect(search()).toEqual(first);
  });
});

describe('greedy', () => {
  const greedy = players.greedy(core, binding);

  it('takes the most cars, the last car above all, and a match', () => {
    const view = viewAt(RECORDS[0], 10);
    const cars = new Map(offered(view).map((line) => [line.split(': ')[0], Number(line.split(': ')[1][0])]));
    for (const [move] of cars) if (move.startsWith('exit')) cars.delete(move);
    expect(cars.get(greedy(view, { seed: 'a' }))).toBe(Math.max(...cars.values()));
    expect(greedy(table(['30,60,0 50,60,1 50,40,2*8 70,40,1', '90,90,0 70,90,1']), { seed: 'a' })).toMatch(/^exit/);
    const moves = ['car taxi', 'car bus', 'road 50,60 66,48 2', 'road 70,60 70,40 2', 'road 66,48 80,64 3'];
    expect(greedy(viewAfter({ mode: 'missions', city: 'none' }, moves), { seed: 'a' })).toBe('car bus');
  });

  it.each(['basic', 'missions'])('loses most games of %s to a short search', (mode) => {
    let wins = 0;
    for (let game = 0; game < 6; game++) {
      const match = core.match(core.newGame({ game: 'highway', seed: game, options: { mode } }));
      for (let turn; (turn = match.status().turn) !== null;) {
        const view = match.view(turn);
        match.play(turn === game % 2 ? core.chooseMove(view, { iterations: 12 }) : greedy(view, { seed: 'b' }));
      }
      wins += Number(match.status().winners.includes(game % 2));
    }
    expect(wins).toBeGreaterThanOrEqual(5);
  });
});

it('a low level lapses on some moves and not on others, even if every move is given the same seed', () => {
  const match = core.match(core.newGame({ game: 'highway', seed: 'lapses', options: { mode: 'missions' } }));
  const asStrong = [];
  for (let seat = 0; seat !== null; seat = match.status().turn) {
    const [move, strong] = [2, 5].map((level) => core.chooseMove(match.view(seat), { level, iterations: 4, seed: 1 }));
    if (!move.startsWith('car')) asStrong.push(move === strong);
    match.play(move);
  }
  const share = asStrong.filter(Boolean).length / asStrong.length;
  expect(Math.abs(share - (1 - skillAt(gameNamed('highway').ladder, 2).lapses))).toBeLessThan(0.25);
});

it('gives the pick of a car a quarter of the iterations of a road', () => {
  const record = RECORDS.find(({ moves }) => moves.some((move) => move.startsWith('car ')));
  const pick = record.moves.findIndex((move) => move.startsWith('car '));
  const { exports } = binding;
  function iterationsRun(view) {
    const runSearch = vi.fn(exports.runSearch);
    binding.exports = { ...exports, runSearch };
    try {
      core.analyse(view, { iterations: 200 });
    } finally {
      binding.exports = exports;
    }
    return runSearch.mock.results.reduce((sum, { value }) => sum + Math.max(value, 0), 0);
  }
  expect([pick - 1, pick].map((count) => iterationsRun(viewAt(record, count)))).toEqual([200, 50]);
});
