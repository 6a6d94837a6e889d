// `npm run puzzles`: mines the puzzles that ship.

import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { loadBuild } from '../../src/core/load.js';
import { LEVELS, PUZZLE_FORMAT } from '../../src/puzzles/puzzle.js';
import type { Command } from '../command.js';
import { UserError } from '../failure.js';
import { SOURCES } from '../puzzles/sources.js';
import { isSound, mine, type Mined } from '../puzzles/miner.js';
import { runCommand } from '../run.js';
import { showProgress } from '../terminal.js';

const DEFAULT_COUNT = 200;
const DEFAULT_SEED = 'b';

function load(path: string, game: string): Mined[] {
  if (!existsSync(path)) return [];
  const { puzzles } = JSON.parse(readFileSync(path, 'utf8')) as { puzzles?: Mined[] };
  if (Array.isArray(puzzles) && puzzles.every(({ record }) => record?.game === game)) return puzzles;
  throw new UserError(`${path} is not a file of ${game} puzzles. Choose another with --out.`);
}

/** A puzzle a line. The file is replaced in one step, so that a run can be stopped at any time. */
function save(path: string, puzzles: Mined[]): void {
  const lines = puzzles.map((puzzle) => JSON.stringify(puzzle)).join(',\n');
  writeFileSync(`${path}.part`, `{"format":${PUZZLE_FORMAT},"puzzles":[\n${lines}\n]}\n`);
  renameSync(`${path}.part`, path);
}

function tally(names: string[]): Record<string, number> {
  return Object.fromEntries([...new Set(names)].map((name) => [name, names.filter((each) => each === name).length]));
}

function summary(puzzles: Mined[]): Record<string, unknown> {
  return {
    puzzles: puzzles.length,
    'of several moves': puzzles.filter(({ solution }) => solution.length > 1).length,
    levels: LEVELS.map((level) => puzzles.filter((puzzle) => puzzle.level === level).length),
    goals: tally(puzzles.map(({ goal }) => goal)),
    themes: tally(puzzles.flatMap(({ themes }) => themes)),
  };
}

const command: Command = {
  help: `Usage: npm run puzzles -- --game <game> [options]

Plays games from a seed and adds their puzzles to a file, until it has enough. Stop it at any time: the next run goes on
from there, to the same result.

  --game <game>   ${Object.keys(SOURCES).join(', ')}
  --count <n>     how many puzzles the file is to hold (default ${DEFAULT_COUNT})
  --seed <text>   the stem of the games' seeds (default "${DEFAULT_SEED}")
  --out <file>    default puzzles/<game>.json
  --check         first prove or confirm the file's puzzles again, and drop those that fail
  --json          print JSON`,
  flags: { game: 'value', count: 'value', seed: 'value', out: 'value', check: 'switch' },

  async run(args) {
    args.refuseWords('puzzles');
    const game = args.text('game') ?? '';
    if (!Object.hasOwn(SOURCES, game)) throw new UserError(`--game takes one of ${Object.keys(SOURCES).join(', ')}.`);
    const path = args.text('out') ?? `puzzles/${game}.json`;
    const count = args.int('count', 1) ?? DEFAULT_COUNT;
    const build = await loadBuild();
    const known = load(path, game);
    const puzzles = known.filter((puzzle, index) => {
      showProgress(`checking ${index} of ${known.length}`);
      return !args.has('check') || isSound(build, puzzle);
    });
    const dropped = known.length - puzzles.length;
    save(path, puzzles);

    const games = mine(build, game, args.text('seed') ?? DEFAULT_SEED, puzzles);
    for (let played = 1; puzzles.length < count; played++) {
      const puzzle = games.next().value as Mined | undefined;
      if (puzzle) {
        puzzles.push(puzzle);
        save(path, puzzles);
      }
      showProgress(`${puzzles.length} of ${count} puzzles, after ${played} games`);
    }
    const json = { ...summary(puzzles), dropped };
    const lines = Object.entries(json).map(
      ([name, value]) => `${name}: ${JSON.stringify(value).replace(/["{}[\]]/g, '')}`,
    );
    return { json, text: lines.join('\n').replaceAll(',', ', ') };
  },
};

await runCommand(async () => command, process.argv.slice(2));
