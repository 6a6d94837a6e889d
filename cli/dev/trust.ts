// Checks hints against a much longer search from the rival's side.

import { percent } from '../../bench/figures.js';
import { summarise, tryGame, type Share, type Trial } from '../../bench/trust/trust.js';
import { loadCore } from '../../src/core/index.js';
import { parseOptions } from '../../src/records/option-text.js';
import { alignColumns } from '../columns.js';
import type { Command } from '../command.js';
import { UserError } from '../failure.js';
import { runCommand } from '../run.js';
import { showProgress } from '../terminal.js';

/** How many games may be played for each position that is wanted. */
const MOST_GAMES = 20;

const points = (chance: number): string => `${(100 * chance).toFixed(1)} points`;
const withInterval = ({ share, interval: [low, high] }: Share): string =>
  `${percent(share)} (${percent(low)} to ${percent(high)})`;

const trust: Command = {
  help: `Usage: npm run trust -- --game <game> [options]

Draws one undecided position from each of many quick games, plays its first hint, and sets that hint's chance beside
that of a much longer search from the rival's side.

  --players <n>        seats (default 2)
  --options <options>  the game's options, as "a=b c=d"
  --positions <n>      default 200
  --iterations <n>     for the hint (default 1500)
  --judge <n>          for the judge (default 12000)
  --seed <text>        the stem of the games' seeds (default "trust"); never tune on the one that you report
  --json               print JSON, with every position`,
  flags: Object.fromEntries(
    ['game', 'players', 'options', 'positions', 'iterations', 'judge', 'seed'].map((flag) => [flag, 'value']),
  ),

  async run(args) {
    args.refuseWords('trust');
    const game = args.text('game');
    if (!game) throw new UserError('Choose a game with --game.');
    const setup = { game, players: args.int('players', 1), options: parseOptions(args.text('options') ?? '') };
    const efforts = { iterations: args.int('iterations', 1) ?? 1500, judge: args.int('judge', 1) ?? 12_000 };
    const wanted = args.int('positions', 1) ?? 200;
    const core = await loadCore();
    const trials: Trial[] = [];
    for (let index = 0; trials.length < wanted && index < MOST_GAMES * wanted; index++) {
      showProgress(`${trials.length} of ${wanted} positions`);
      const trial = tryGame(core, { ...setup, seed: `${args.text('seed') ?? 'trust'}-${index}` }, efforts);
      if (trial) trials.push(trial);
    }
    if (trials.length === 0) throw new UserError('These games had no undecided position.');
    const found = summarise(trials);
    const rows = [
      ['Positions', String(found.positions)],
      ["Chance over 10 points from the judge's", withInterval(found.farOff)],
      ['Mean distance', points(found.meanError)],
      ['Shown less judged', points(found.bias)],
    ];
    return { json: { ...setup, ...efforts, ...found, trials }, text: alignColumns(rows, 'll') };
  },
};

await runCommand(async () => trust, process.argv.slice(2));
