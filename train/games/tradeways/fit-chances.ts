// Fits the first of `DUEL_SLOPES`, or `CROWD_ODDS` in `assembly/games/tradeways/search/score.ts` to the outcomes of self-play games.
// Usage: npx tsx train/games/tradeways/fit-chances.ts [players] [games] [iterations] [long]
// With `long`, the games have the options of a record that names none, for the last slope.

import { mean } from '../../../bench/statistics.js';
import { logistic } from '../../losses.js';
import { DEFAULT_OPTIONS, LEFT_OUT_OPTIONS, loadSelfPlayCore, SCORE_UNIT, shareOf } from './core.js';

/** Larger scores stand for ends of the game, and are not scaled. */
const EVALUATION_LIMIT = 10 * SCORE_UNIT;
const STANDINGS = 6;

const [players = 2, games = 300, iterations = 50] = process.argv.slice(2).map(Number);
const core = await loadSelfPlayCore();

interface Forecast {
  score: number;
  /** Which of the factors applies. */
  group: number;
  outcome: number;
}

/** As `chanceOf`. With two seats a score is log-odds, and with more a mean of chances. */
function chance(score: number, factor: number): number {
  if (players === 2) return logistic((factor * score) / SCORE_UNIT);
  const odds = score / (1.005 * EVALUATION_LIMIT - score);
  return 1 - 1 / (1 + factor * Math.min(odds, Math.sqrt(odds)));
}

function playGame(seed: number): Forecast[] {
  const notes: { seat: number; score: number; group: number }[] = [];
  core.options.set(process.argv.includes('long') ? LEFT_OUT_OPTIONS : DEFAULT_OPTIONS);
  core.setUp(players, seed);
  while (core.winners() === 0) {
    const move = core.think(0, iterations);
    notes.push({ seat: core.turn(), score: core.searchScore(), group: players === 2 ? 0 : core.standing() });
    core.play(move);
  }
  return notes.map(({ seat, ...note }) => ({ ...note, outcome: shareOf(core.winners(), seat) }));
}

function bestFactor(forecasts: Forecast[]): number {
  let best = { factor: 1, brier: Infinity };
  for (let factor = 0.1; factor < 6; factor += 0.05) {
    const brier = mean(forecasts.map(({ score, outcome }) => (chance(score, factor) - outcome) ** 2));
    if (brier < best.brier) best = { factor, brier };
  }
  return best.factor;
}

// Training uses no negative seed.
const forecasts = Array.from({ length: games }, (_, game) => playGame(-1 - game))
  .flat()
  .filter(({ score }) => Math.abs(score) <= EVALUATION_LIMIT);
const factors = Array.from({ length: players === 2 ? 1 : STANDINGS }, (_, index) =>
  bestFactor(forecasts.filter(({ group }) => group === index)),
);
console.log(`${factors.map((factor) => factor.toFixed(2)).join(', ')}, from ${forecasts.length} positions`);
