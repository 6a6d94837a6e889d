// Fits the first of `DUEL_SLOPES` in `assembly/games/tradeways/search/score.ts` to the outcomes of self-play games.
// Usage: npx tsx train/games/tradeways/fit-chances.ts [games] [iterations] [long]
// With `long`, the games have the options of a record that names none, for the last slope.

import { mean } from '../../../bench/statistics.js';
import { logistic } from '../../losses.js';
import { DEFAULT_OPTIONS, LEFT_OUT_OPTIONS, loadSelfPlayCore, SCORE_UNIT, shareOf } from './core.js';

/** Larger scores stand for ends of the game, and are not scaled. */
const EVALUATION_LIMIT = 10 * SCORE_UNIT;

const [games = 300, iterations = 50] = process.argv.slice(2).map(Number);
const core = await loadSelfPlayCore();

function playGame(seed: number): { score: number; outcome: number }[] {
  const notes: { seat: number; score: number }[] = [];
  core.options.set(process.argv.includes('long') ? LEFT_OUT_OPTIONS : DEFAULT_OPTIONS);
  core.setUp(2, seed);
  while (core.winners() === 0) {
    const move = core.think(0, iterations);
    notes.push({ seat: core.turn(), score: core.searchScore() });
    core.play(move);
  }
  return notes.map(({ seat, score }) => ({ score, outcome: shareOf(core.winners(), seat) }));
}

// Training uses no negative seed.
const forecasts = Array.from({ length: games }, (_, game) => playGame(-1 - game))
  .flat()
  .filter(({ score }) => Math.abs(score) <= EVALUATION_LIMIT);
let best = { slope: 1, brier: Infinity };
for (let slope = 0.1; slope < 6; slope += 0.05) {
  const brier = mean(forecasts.map(({ score, outcome }) => (logistic((slope * score) / SCORE_UNIT) - outcome) ** 2));
  if (brier < best.brier) best = { slope, brier };
}
console.log(`${best.slope.toFixed(2)}, from ${forecasts.length} positions`);
