import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { seededRandom } from '../../bench/random.js';
import { isSound } from '../../cli/puzzles/miner.js';
import { PUZZLE_MESSAGES } from '../../components/solving/messages.js';
import { loadBuild } from '../../src/core/load.js';
import { CATALOGUE } from '../../src/games/catalogue.js';
import { readPuzzles } from '../../src/puzzles/read.js';

const build = await loadBuild();
const { core } = build;

function sample(puzzles, count) {
  const random = seededRandom('sample');
  const rest = [...puzzles];
  return Array.from({ length: Math.min(count, rest.length) }, () => rest.splice(random.below(rest.length), 1)[0]);
}

function after(match, move) {
  const next = match.clone();
  next.play(move);
  return next;
}

/** Plain minimax on the public API. `likely` is tried first, which changes only how long it takes. */
function wins(match, solver, moves, likely) {
  const { turn, winners } = match.status();
  if (turn === null) return String(winners) === String(solver);
  if (moves === 0) return false;
  const legal = match.legalMoves();
  if (turn !== solver) return legal.every((move) => wins(after(match, move), solver, moves, likely));
  const ordered = [...likely.filter((move) => legal.includes(move)), ...legal];
  const found = ordered.find((move) => wins(after(match, move), solver, moves - 1, likely));
  if (found && !likely.includes(found)) likely.push(found);
  return !!found;
}

describe.each(CATALOGUE.map(({ id }) => id))('the puzzles of %s', (game) => {
  const bytes = readFileSync(`puzzles/${game}.json`);
  const { puzzles } = JSON.parse(bytes);
  const solverOf = ({ record }) => core.status(record).turn;
  function choicesOf(puzzle) {
    const { record, solution } = puzzle;
    const log = core.log({ ...record, moves: [...record.moves, ...solution] }, null, record.moves.length);
    return log.filter(({ seat }) => seat === solverOf(puzzle));
  }

  test('are 200 or more, each from another game, in three levels and with themes that have names', () => {
    expect(readPuzzles(bytes).puzzles.length).toBeGreaterThanOrEqual(200);
    expect(new Set(puzzles.map(({ id }) => id)).size).toBe(puzzles.length);
    expect(new Set(puzzles.map(({ record }) => record.seed)).size).toBe(puzzles.length);
    for (const level of [1, 2, 3]) expect(puzzles.filter((each) => each.level === level).length).toBeGreaterThan(19);
    expect(puzzles.filter(({ themes }) => themes.length === 0)).toEqual([]);
    const themes = [...new Set(puzzles.flatMap((puzzle) => puzzle.themes))];
    expect(themes.length).toBeGreaterThan(5);
    expect(themes.filter((theme) => !PUZZLE_MESSAGES[`puzzle.theme.${theme}`])).toEqual([]);
  });

  test('replay on what the solver can see, and end on the solver’s move; a third take several', () => {
    for (const puzzle of puzzles) {
      const { id, record, solution, goal } = puzzle;
      const { legal, view } = core.preview(core.view(record, solverOf(puzzle)), solution);
      expect(legal, id).toBe(true);
      expect(choicesOf(puzzle).at(-1).index, id).toBe(record.moves.length + solution.length - 1);
      if (goal === 'win') expect(view.winners, id).toEqual([solverOf(puzzle)]);
    }
    expect(puzzles.filter((puzzle) => choicesOf(puzzle).length > 1).length).toBeGreaterThanOrEqual(puzzles.length / 3);
  });

  test('are proved or confirmed again, in a sample', () => {
    const ofGoal = (goal) => puzzles.filter((puzzle) => puzzle.goal === goal);
    for (const puzzle of sample(ofGoal('win'), 4)) {
      const first = after(core.match(puzzle.record), puzzle.solution[0]);
      expect(wins(first, solverOf(puzzle), choicesOf(puzzle).length - 1, []), puzzle.id).toBe(true);
    }
    for (const puzzle of sample(ofGoal('journey'), 30)) expect(isSound(build, puzzle), puzzle.id).toBe(true);
    // A change of the search may tip one. If it tips more, run `npm run puzzles -- --check`.
    const doubted = sample(ofGoal('best'), 6).filter((puzzle) => !isSound(build, puzzle));
    expect(doubted.length, String(doubted.map(({ id }) => id))).toBeLessThanOrEqual(1);
  });
});
