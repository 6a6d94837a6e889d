// A score is the log of the odds of winning, in 256ths. Those beyond `EVALUATION_LIMIT` stand for ends of the game.

import { Board } from '../board';

export const SCORE_UNIT: i32 = 256;
export const EVALUATION_LIMIT: i32 = 10 * SCORE_UNIT;
/** A win that rests on a guess at the deck, less the moves that it takes. */
export const LIKELY_WIN: i32 = 3000;
/** A forced win, less the moves that it takes. */
export const PROVEN_WIN: i32 = 4000;
/** A win with the move itself. */
export const WIN_NOW: i32 = 5000;
export const INFINITE: i32 = 6000;

/**
 * What turns a duel's score into the true log of the odds: with three columns and `push=touching`, with one of those, and with neither.
 * The longer a game, the more a lead holds.
 */
const DUEL_SLOPES = memory.data<f32>([1.65, 2.3, 3.3]);

@inline
export function isDecided(score: i32): bool {
  return abs(score) > EVALUATION_LIMIT;
}

@inline
export function clampScore(score: i32): i32 {
  return min(max(score, -EVALUATION_LIMIT), EVALUATION_LIMIT);
}

@inline
function duelSlope(root: Board): f32 {
  return load<f32>(DUEL_SLOPES + <usize>((i32(root.columns > 3) + i32(!root.touching)) << 2));
}

/** What a finished game is worth to `seat`, if a win alone is worth `win`. A shared one is worth 0. */
export function scoreOfEnd(winners: i32, seat: i32, win: i32): i32 {
  if (((winners >> seat) & 1) == 0) return -win;
  return winners == 1 << seat ? win : 0;
}

/** The chance for log-odds in 256ths. It takes the exponential as (1 + x / 1024) ^ 1024. */
export function logistic(logOdds: f32): f32 {
  let oddsAgainst: f32 = 1 - logOdds / (1024 * <f32>SCORE_UNIT);
  for (let i = 0; i < 10; i++) oddsAgainst *= oddsAgainst;
  return 1 / (1 + oddsAgainst);
}

export function chanceOf(score: i32, root: Board): f32 {
  if (abs(score) > LIKELY_WIN) return score > 0 ? 1 : 0;
  return logistic(<f32>score * duelSlope(root));
}
