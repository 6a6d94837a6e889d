import { describe, expect, test } from 'vitest';
import { forcedWin } from '../../cli/puzzles/forced-win.js';
import { positionOf } from '../../cli/puzzles/finder.js';
import { isSound, mine } from '../../cli/puzzles/miner.js';
import { legalMove } from '../../src/binding/moves.js';
import { loadBuild } from '../../src/core/load.js';
import { CATALOGUE } from '../../src/games/catalogue.js';

const build = await loadBuild();
const { core } = build;

function take(count, game, known = []) {
  const found = [...known];
  for (const puzzle of mine(build, game, 'test', known)) if (puzzle && found.push(puzzle) === count) return found;
}

describe.each(CATALOGUE.map(({ id }) => id))('mining %s', (game) => {
  test('gives the same puzzles from a seed when it is stopped and resumed, and refuses a wrong solution', () => {
    const [first, second] = take(2, game);
    expect(take(2, game, [first])).toEqual([first, second]);
    expect(first.record.seed).not.toBe(second.record.seed);
    expect(isSound(build, first)).toBe(true);
    const view = core.view(first.record, core.status(first.record).turn);
    const legal = core.legalMoves(view);
    const moves = legal.filter(
      (_, index) => index % Math.ceil(legal.length / 8) === 0 && legal[index] !== first.solution[0],
    );
    const worst = core.analyse(view, { iterations: 100, moves }).hints.at(-1).move;
    expect(isSound(build, { ...first, solution: [worst] })).toBe(false);
  });
});

describe('a forced win', () => {
  const record = {
    ...core.newGame({ game: 'tradeways', seed: 'winter', options: { columns: 4, target: 8 } }),
    moves: ['c3', 'd2', 'c2', 'd2', 'c1', 'd1', 'e2', 'd1'],
  };
  const position = positionOf(build, record);
  const winsAfter = (move, moves) => forcedWin(position, legalMove(position, move), moves);

  test('is found for just the moves that win', () => {
    const winning = core
      .legalMoves(record)
      .filter((move) => String(core.status(core.play(record, move)).winners) === '0');
    expect(winning).toContain('e3');
    expect(core.legalMoves(record).filter((move) => winsAfter(move, 1))).toEqual(winning);
    expect(winsAfter('a0', 2)).toBeUndefined();
  });

  test('is not claimed where a reply could lay a card that the solver has not seen', () => {
    const straight = (bottom) => ({ bottom, exits: [0, 1, 2, 3], cubes: [null, null, null, null] });
    const table = (deck) => ({
      ...core.view(record, 0),
      columns: [[straight(0)], [straight(0)], [straight(0)], [straight(0)]],
      pawns: [
        { column: 0, row: 0 },
        { column: 1, row: 0 },
      ],
      goods: [{ spice: 8, silk: 8, tea: 8, gems: 8 }, {}],
      scores: [7, 0],
      deck,
    });
    const winsByLaying = (deck) => {
      const from = positionOf(build, core.newGame({ start: table(deck), seed: 1 }));
      return core
        .choices(table(deck))
        .moves.filter(({ lays, move }) => lays !== null && forcedWin(from, legalMove(from, move), 3));
    };
    expect(winsByLaying(0)).not.toEqual([]);
    expect(winsByLaying(5)).toEqual([]);
  });
});
