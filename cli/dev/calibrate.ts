// Checks that a winning chance means what it says.

import type { Command } from '../command.js';
import { UserError } from '../failure.js';
import { runCommand } from '../run.js';
import { showProgress } from '../terminal.js';
import { loadCore } from '../../src/core/index.js';
import type { Core } from '../../src/methods.js';
import { parseOptions } from '../../src/records/option-text.js';
import { percent } from '../../bench/figures.js';
import { alignColumns } from '../columns.js';
import type { NewGame } from '../../src/types.js';
import { mean, sum } from '../../bench/statistics.js';
import { fitLogistic } from '../../bench/calibration/logistic.js';

/** The protocol of every row in the manual. */
const GAMES = 100;
const ITERATIONS = 50;
const SEED = 'held-out';

interface Forecast {
  value: number;
  /** The mover's score less the best of the others'. */
  lead: number;
  index: number;
  /** The mover's share of the win. */
  outcome: number;
}

/** Every seat plays its first hint, so each position's value comes with the move. */
function playGame(core: Core, setup: NewGame, iterations: number): { forecasts: Forecast[]; length: number } {
  const match = core.match(core.newGame(setup));
  const notes: (Omit<Forecast, 'outcome'> & { seat: number })[] = [];
  let index = 0;
  for (let seat = match.status().turn; seat !== null; seat = match.status().turn, index++) {
    const view = match.view(seat);
    const [{ move, value }] = core.analyse(view, { iterations, lines: 1 }).hints;
    const lead = view.scores[seat] - Math.max(...view.scores.filter((_, other) => other !== seat));
    notes.push({ seat, value, lead, index });
    match.play(move);
  }
  const { winners } = match.status();
  const forecasts = notes.map((note) => ({ ...note, outcome: winners.includes(note.seat) ? 1 / winners.length : 0 }));
  return { forecasts, length: index };
}

function tenths(forecasts: Forecast[]): { from: number; positions: number; said: number; won: number }[] {
  return Array.from({ length: 10 }, (_, tenth) => {
    const own = forecasts.filter(({ value }) => Math.min(9, Math.floor(value * 10)) === tenth);
    const [said, won] = [mean(own.map(({ value }) => value)), mean(own.map(({ outcome }) => outcome))];
    return { from: tenth / 10, positions: own.length, said, won };
  });
}

/** The plain fit is scored on the very games that it was fitted to, which can only flatter it. */
function brierScores(forecasts: Forecast[], meanLength: number): { engine: number; plainFit: number } {
  const outcomes = forecasts.map(({ outcome }) => outcome);
  const brier = (chances: number[]): number => mean(chances.map((chance, index) => (chance - outcomes[index]) ** 2));
  const features = forecasts.map(({ lead, index }) => [1, lead, index / meanLength, (lead * index) / meanLength]);
  return { engine: brier(forecasts.map(({ value }) => value)), plainFit: brier(fitLogistic(features, outcomes)) };
}

const calibration: Command = {
  help: `Usage: npm run calibrate -- --game <game> [options]

Plays games in which every seat takes its first hint, and sets each hint's winning chance beside the outcome.

  --players <n>        seats (default 2)
  --options <options>  the game's options, as "a=b c=d"
  --games <n>          default ${GAMES}
  --iterations <n>     for each move (default ${ITERATIONS})
  --seed <text>        the stem of the games' seeds (default "${SEED}"); tune on another
  --json               print JSON`,
  flags: { game: 'value', players: 'value', options: 'value', games: 'value', iterations: 'value', seed: 'value' },

  async run(args) {
    const game = args.text('game');
    if (!game) throw new UserError('Choose a game with --game.');
    const core = await loadCore();
    const setup = { game, players: args.int('players', 1), options: parseOptions(args.text('options') ?? '') };
    const total = args.int('games', 1) ?? GAMES;
    const games = Array.from({ length: total }, (_, index) => {
      showProgress(`${index} of ${total} games`);
      return playGame(
        core,
        { ...setup, seed: `${args.text('seed') ?? SEED}-${index}` },
        args.int('iterations', 1) ?? ITERATIONS,
      );
    });
    const forecasts = games.flatMap((played) => played.forecasts);
    const scale = tenths(forecasts);
    const brier = brierScores(forecasts, mean(games.map(({ length }) => length)));
    const gap = sum(scale.map((tenth) => tenth.positions && tenth.positions * Math.abs(tenth.won - tenth.said)));
    const overall = {
      positions: forecasts.length,
      said: mean(forecasts.map(({ value }) => value)),
      won: mean(forecasts.map(({ outcome }) => outcome)),
      gap: gap / forecasts.length,
    };
    const rows = scale.map(({ from, positions, said, won }) => [
      `${percent(from)} to ${percent(from + 0.1)}`,
      String(positions),
      ...(positions > 0 ? [percent(said, 1), percent(won, 1), ((won - said) * 100).toFixed(1)] : []),
    ]);
    return {
      json: { ...setup, games: total, ...overall, tenths: scale, brier },
      text: `${alignColumns([['Chance', 'Positions', 'Said', 'Won', 'Gap'], ...rows], 'lrrrr')}

Of ${overall.positions} positions: said ${percent(overall.said, 1)}, won ${percent(overall.won, 1)}, mean gap ${(overall.gap * 100).toFixed(1)} points.
Brier score ${brier.engine.toFixed(4)}; a logistic fit on lead and progress scores ${brier.plainFit.toFixed(4)}. Lower is better.`,
    };
  },
};

await runCommand(async () => calibration, process.argv.slice(2));
