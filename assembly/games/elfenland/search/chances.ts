// From merits to winning chances.

import { LAST_ROUND, Phase, Position } from '../position';
import { EARLY_FINISH, POINT } from './outlook';
import { meritOf } from './rollout';

/** By the round that has ended: the lead in merit that makes a win e times as likely, with two players. */
const SPREADS = memory.data<f32>([230, 160, 80]);
/** Each further player narrows the spreads by this share, since more counters leave less to luck. */
const CROWD_NARROWING: f32 = 0.04;
/** Once the game is over, the least lead decides. */
const FINAL_SPREAD: f32 = 3;
/** A small part of each chance follows the lead and never levels off, so that a won or lost game is still played well. */
const LOOSE_SHARE: f32 = 0.01;
const LOOSE_SPREAD: f32 = 2 * <f32>POINT;

/** By round: the true odds as a share of those in the worlds, while rivals have counters to lay or journeys to make. */
const ODDS_BEFORE_RIVALS = memory.data<f32>([0.72, 0.53, 0.31, 0.2]);
const ODDS_OTHERWISE: f32 = 0.85;
/** With more than two players, the true odds are less again by this share. */
const CROWD_ODDS: f32 = 0.88;

function threeQuarterPower(x: f32): f32 {
  return sqrt(x * sqrt(x));
}

/** Close to e to the power x, for x up to 0; and the same on every machine. */
export function expApprox(x: f32): f32 {
  let power = max<f32>(0, 1 + x / 64);
  for (let squarings = 0; squarings < 6; squarings++) power *= power;
  return power;
}

/** A seat's chance of winning, given the merits of the last `finishRound`. */
export function chanceOf(position: Position, seat: i32): f32 {
  const players = position.players;
  let bestRival = i32.MIN_VALUE;
  for (let index = 0; index < players; index++) if (index != seat) bestRival = max(bestRival, meritOf(index));
  const best = max(bestRival, meritOf(seat));
  const isOver = position.round == LAST_ROUND || best >= EARLY_FINISH;
  const spread = isOver
    ? FINAL_SPREAD
    : load<f32>(SPREADS + <usize>((position.round - 1) << 2)) / (1 + CROWD_NARROWING * <f32>(players - 2));
  let total: f32 = 0;
  for (let index = 0; index < players; index++) total += expApprox(<f32>(meritOf(index) - best) / spread);
  const share = expApprox(<f32>(meritOf(seat) - best) / spread) / total;
  const lead = <f32>(meritOf(seat) - bestRival);
  return (1 - LOOSE_SHARE) * share + LOOSE_SHARE * (0.5 + (0.5 * lead) / (abs(lead) + LOOSE_SPREAD));
}

/**
 * The chance to report for a mean over worlds. Worlds flatter the mover, who plans with a wide beam for its true hand,
 * against rivals that plan with a narrow one for a guessed hand. They do so less where `isAlert` says that rivals replan.
 */
export function calibrated(root: Position, chance: f32, isAlert: bool): f32 {
  const isLast = (root.turn + 1) % root.players == root.firstSeat;
  const rivalsFollow = root.phase == Phase.Plan || (root.phase != Phase.Draw && root.phase != Phase.Keep && !isLast);
  const odds = rivalsFollow ? load<f32>(ODDS_BEFORE_RIVALS + <usize>((root.round - 1) << 2)) : ODDS_OTHERWISE;
  let wins = max<f32>(chance, 0) * (isAlert && root.phase == Phase.Plan ? sqrt(odds) : odds);
  let losses = max<f32>(1 - chance, 0);
  // Worlds are surer than they should be of what rivals will do.
  if (root.players > 2 || root.phase <= Phase.Plan) {
    wins = threeQuarterPower(wins);
    losses = threeQuarterPower(losses);
  }
  if (root.players > 2) wins *= CROWD_ODDS;
  return wins / (wins + losses);
}
