// The level of `bot:auto`: the mean of a Bayesian estimate of the player's own, under a Bradley-Terry model.

import { MAX_LEVEL, MIN_LEVEL, nearestLevel } from '../levels.js';

/** One finished game of one person against built-in bots. */
export interface Result {
  /** The bots' levels. */
  levels: number[];
  /** The person's part of the win. */
  share: number;
}

/** The log of the odds by which a level beats the one a whole level below it. */
const LOG_ODDS_A_LEVEL = 1.3;
/** Each game counts this much of the one after it, since players improve. */
const MEMORY = 0.95;
/** One win says little, so the next rival is at most this far above the strongest that has been beaten. */
const LONGEST_STEP = 1;
/** A player may be weaker or stronger than any bot. */
const CANDIDATES = Array.from({ length: 10 * (MAX_LEVEL - MIN_LEVEL + 2) + 1 }, (_, step) => MIN_LEVEL - 1 + step / 10);

const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

function logLikelihood(own: number, { levels, share }: Result): number {
  const chance = 1 / (1 + sum(levels.map((level) => Math.exp(LOG_ODDS_A_LEVEL * (level - own)))));
  return share * Math.log(chance) + (1 - share) * Math.log(1 - chance);
}

/** The level that gives the player an even game, from their results, oldest first. It starts at the lowest. */
export function autoLevel(results: readonly Result[]): number {
  const weights = CANDIDATES.map((own) =>
    Math.exp(results.reduce((total, result) => MEMORY * total + logLikelihood(own, result), 0)),
  );
  const mean = sum(weights.map((weight, place) => weight * CANDIDATES[place])) / sum(weights);
  const beaten = Math.max(0, ...results.flatMap(({ levels, share }) => (share > 0 ? levels : [])));
  return nearestLevel(Math.min(mean, beaten + LONGEST_STEP));
}
