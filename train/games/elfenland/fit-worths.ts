// Improves the worths by which the planner ranks tours, and prints the rows for `WORTHS` in `worths.ts`.
// Usage: npx tsx train/games/elfenland/fit-worths.ts [games in each trial]

import { LAST_ROUND } from '../../../assembly/games/elfenland/codes.js';
import { loadSelfPlayCore } from './core.js';
import { worthOf } from './examples.js';

/** A larger first column only ever costs time, and the last round's last two are set by the rules. */
const fittedColumns = (round: number): number[] => (round < LAST_ROUND ? [1, 2, 3, 5, 6] : [1, 2, 3, 4]);
const FACTORS = [1.6, 1.25];
const SETTINGS = { players: 2, amigo: false, townCards: true, width: 16, weakRounds: 0 };

const games = Number(process.argv[2] ?? 1500);
const core = await loadSelfPlayCore();
const { worths } = core;

/** The same games every time, judged at the end of the round being fitted, so that little is left to luck. */
function worthAfter(round: number): number {
  core.loadWeights();
  let total = 0;
  for (let game = 0; game < games; game++) {
    for (const places of core.play(-1 - game, SETTINGS)) total += worthOf(places[round - 1]);
  }
  return total / (2 * games);
}

for (let round = 1; round <= LAST_ROUND; round++) {
  const row = (round - 1) * core.worthColumns;
  const first = worthAfter(round);
  let best = first;
  function improves(at: number, factor: number): boolean {
    const before = worths[at];
    worths[at] = Math.round(before * factor);
    const worth = worthAfter(round);
    const isBetter = worth > best;
    if (isBetter) best = worth;
    else worths[at] = before;
    return isBetter;
  }
  for (const factor of FACTORS) {
    for (const column of fittedColumns(round)) {
      const wentDown = improves(row + column, 1 / factor);
      improves(row + column, wentDown ? 1 / factor : factor);
    }
  }
  console.log(`${worths.slice(row, row + core.worthColumns).join(', ')}, // ${first.toFixed(3)} -> ${best.toFixed(3)}`);
}
