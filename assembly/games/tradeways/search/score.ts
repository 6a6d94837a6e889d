// With two seats, a score is the log of the odds of winning, in 256ths. With more it is an average of chances, from 0
// to `EVALUATION_LIMIT`. Either way, scores beyond that limit stand for ends of the game.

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

// What turns a search's score into the true chance.
/** With three columns and `push=touching`, with one of those, and with neither. The longer a game, the more a lead holds. */
const DUEL_SLOPES = memory.data<f32>([1.8, 2.7, 4]);
/**
 * By `standingOf`, the true odds as a multiple of the rollouts'. A crowd that blocks well often ends idle, so points in
 * hand count for more than the network expects, and most of all once no cube is left to lay.
 */
const CROWD_ODDS = memory.data<f32>([0.55, 0.8, 1.15, 0.3, 0.8, 3.3]);
/** A mean of chances is taken as a share of this, so that it never makes a certainty. */
const CEILING: f32 = 1.005 * <f32>EVALUATION_LIMIT;

@inline
export function isDecided(score: i32): bool {
  return abs(score) > EVALUATION_LIMIT;
}

@inline
export function clampScore(score: i32): i32 {
  return min(max(score, -EVALUATION_LIMIT), EVALUATION_LIMIT);
}

/** 0, 1 or 2 if the seat to move is behind, level with the best rival or ahead; 3 more if the pile is empty. */
export function standingOf(board: Board): i32 {
  const leaders = board.leaders();
  const own = 1 << board.turn;
  return i32((leaders & own) != 0) + i32(leaders == own) + 3 * i32(board.cardsLeft == 0);
}

@inline
function duelSlope(root: Board): f32 {
  return load<f32>(DUEL_SLOPES + <usize>((i32(root.columns > 3) + i32(!root.touching)) << 2));
}

@inline
function crowdOdds(root: Board): f32 {
  return load<f32>(CROWD_ODDS + <usize>(standingOf(root) << 2));
}

/** What a finished game is worth to `seat`, if a win alone is worth `win`. A shared one is worth 0. */
export function scoreOfEnd(winners: i32, seat: i32, win: i32): i32 {
  if (((winners >> seat) & 1) == 0) return -win;
  return winners == 1 << seat ? win : 0;
}

/** The score of a move at the root that ends the game. For a shared win, `chanceOf` gives back the share. */
export function scoreOfLastMove(winners: i32, root: Board): i32 {
  const score = scoreOfEnd(winners, root.turn, WIN_NOW);
  if (score != 0 || root.players == 2) return score;
  let odds: f32 = <f32>1 / (<f32>(popcnt(winners) - 1) * crowdOdds(root));
  odds *= max<f32>(odds, 1);
  return <i32>((CEILING * odds) / (1 + odds));
}

/** The chance for log-odds in 256ths. It takes the exponential as (1 + x / 1024) ^ 1024. */
export function logistic(logOdds: f32): f32 {
  let oddsAgainst: f32 = 1 - logOdds / (1024 * <f32>SCORE_UNIT);
  for (let i = 0; i < 10; i++) oddsAgainst *= oddsAgainst;
  return 1 / (1 + oddsAgainst);
}

export function chanceOf(score: i32, root: Board): f32 {
  if (abs(score) > LIKELY_WIN) return score > 0 ? 1 : 0;
  if (root.players == 2) return logistic(<f32>score * duelSlope(root));
  const odds = <f32>score / (CEILING - <f32>score);
  // Rivals unite against a favourite, so odds above evens are worth only their root.
  return 1 - 1 / (1 + crowdOdds(root) * min(odds, sqrt(odds)));
}
