import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { movesOf } from '../../components/boards/elfenland/moves.js';
import { judgeTurn } from '../../components/review/second-try.js';
import { loadCore } from '../../src/core/index.js';
import { isShortOfGrey } from '../../src/games/highway/grey.js';
import { takeawayOf } from '../../src/search/takeaway.js';
import { conformanceGames, moversView, upTo } from '../engine/games.js';

const core = await loadCore();
const effort = { iterations: 100 };
const fixture = (name) => JSON.parse(readFileSync(new URL(`../fixtures/widget/${name}.json`, import.meta.url)));

describe('a journey', () => {
  /** The last journeys of close games, which only the score decides. */
  const lastJourneys = ['a', 'b', 'c', 'd'].flatMap((seed) => {
    let record = core.newGame({ game: 'elfenland', seed, options: { townCards: false } });
    const isLast = ({ round, phase }) => round === 4 && phase === 'travel';
    while (core.status(record).turn !== null && !isLast(moversView(core, record)))
      record = core.play(record, core.chooseMove(moversView(core, record), { level: 3 }));
    const view = moversView(core, record);
    const { moves: longest, markers } = core.planJourney(view);
    return markers.length > 2 ? { record, view, longest, short: [longest[0], 'stop'] } : [];
  });
  const valued = lastJourneys.map((each) => {
    const { hints } = core.analyse(each.view, { ...effort, moves: [each.short, each.longest] });
    const [stopped, whole] = [true, false].map((stops) => hints.find(({ line }) => (line[0] === 'stop') === stops));
    return { ...each, gap: whole.value - stopped.value };
  });
  const [widest] = valued.toSorted((a, b) => b.gap - a.gap);

  it('is valued as a whole, and not by its first leg or its stop', () => {
    for (const { gap } of valued) expect(gap).toBeGreaterThanOrEqual(0);
    expect(widest.gap).toBeGreaterThan(0.1);
  });

  it('that stops short is one fault, at its first leg', () => {
    const { record, view, short } = widest;
    const start = core.newGame({ start: view, seed: record.seed });
    const moves = core.review({ ...start, moves: short }, effort);
    expect(moves).toMatchObject([
      { turn: short, habit: { code: 'elfenland.habit.short-journey' } },
      { partOf: 0, loss: 0 },
    ]);
    expect(moves[0].loss).toBeGreaterThan(0.05);
  });

  it('is the best if it is the first hint’s, whether or not another reaches more towns', () => {
    const view = moversView(core, fixture('elfenland-best'));
    const turn = movesOf(core.analyse(view, effort).hints[0]);
    expect(core.weigh(view, { ...effort, turn })).toMatchObject({ verdict: 'best', isHinted: true, bestTurn: turn });
  });
});

describe('a road', () => {
  /** A game of missions up to a road that takes a car, of which one type matches and another does not. */
  function beforeMatch() {
    for (const { record } of conformanceGames('highway').filter((game) => game.record.options.mode === 'missions')) {
      for (const index of record.moves.keys()) {
        const { cars } = core.choices(moversView(core, upTo(record, index + 1)));
        const types = [true, false].map((matches) => cars.find(({ match }) => match === matches)?.type);
        const road = record.moves[index];
        if (road.startsWith('road') && types.every(Boolean)) return { record: upTo(record, index), road, types };
      }
    }
    throw new Error('No game has a match.');
  }

  it('is analysed with the cars that it is given', () => {
    const { record, road, types } = beforeMatch();
    const moves = types.map((type) => [road, `car ${type}`]);
    const { hints } = core.analyse(moversView(core, record), { ...effort, moves });
    expect(hints.map(({ move, line }) => [move, line[0]]).sort()).toEqual(moves.sort());
  });

  it('is practised with its cars, and the hints solve it', async () => {
    const { record: start } = beforeMatch();
    const engine = { ...core, weigh: (view, options) => core.weigh(view, { ...effort, ...options }) };
    const judge = judgeTurn(engine, start);
    const outcomes = [];
    for (let record = start; !['solved', 'wrong'].includes(outcomes.at(-1));) {
      const view = moversView(core, record);
      const [{ move }] = core.analyse(view, effort).hints;
      outcomes.push((await judge([move], view, record)).outcome);
      record = core.play(record, move);
    }
    const { bestTurn } = engine.weigh(moversView(core, start), { turn: core.legalMoves(start)[0] });
    expect(outcomes).toEqual([...bestTurn.slice(1).map(() => 'right'), 'solved']);
  });

  it('that does the same a step from the best is no fault', () => {
    const view = moversView(core, core.newGame({ game: 'highway', seed: 'step' }));
    const [{ move }] = core.analyse(view, effort).hints;
    const [verb, from, to, height] = move.split(' ');
    const [x, y] = to.split(',').map(Number);
    const steps = [`${x + 1},${y}`, `${x - 1},${y}`, `${x},${y + 1}`, `${x},${y - 1}`]
      .map((place) => `${verb} ${from} ${place} ${height}`)
      .filter((step) => core.preview(view, step).legal);
    expect(steps.length).toBeGreaterThan(0);
    for (const turn of steps) expect(core.weigh(view, { ...effort, turn }).loss).toBeLessThan(0.05);
  });
});

describe('a player who builds as high as they can', () => {
  let record = core.newGame({ game: 'highway', seed: 'tall', options: { city: 'none' } });
  const warnings = [];
  const heightOf = (move) => Number(move.split(' ')[3]);
  const earns = (view, move) => core.preview(view, move).effects.some(({ code }) => code === 'highway.cars');
  while (core.status(record).turn !== null) {
    const view = moversView(core, record);
    const quiet = core.legalMoves(record).filter((move) => !move.startsWith('exit'));
    const roads = quiet.filter((move) => move.startsWith('road'));
    // The rival keeps low.
    const order = (a, b) => (view.turn === 0 ? 1 : -1) * (heightOf(b) - heightOf(a));
    const moves = (roads.length > 0 ? roads : quiet).sort(order);
    record = core.play(record, moves.find((move) => !earns(view, move)) ?? core.legalMoves(record)[0]);
    if (view.turn === 0) warnings.push(isShortOfGrey(core.view(record, 0), 0));
  }

  it('is warned from the pillar of 5, after which coming down would no longer do', () => {
    expect(warnings.slice(0, 5)).toEqual([false, false, false, true, true]);
  });

  it('is told by the review that the grey ran out, and the rival is not', () => {
    const moves = core.review(record, { iterations: 10 });
    expect(takeawayOf(moves, 0).habits[0]).toMatchObject({ habit: { code: 'highway.habit.grey' }, isDownfall: true });
    expect(moves.filter(({ downfall }) => downfall)).toEqual([moves.findLast(({ seat }) => seat === 0)]);
  });
});
