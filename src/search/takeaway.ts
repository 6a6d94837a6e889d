// What a player can take away from a review, and whether it changes over their games.

import type { ReviewedMove, Statement } from '../types.js';
import { INACCURATE_LOSS } from './verdict.js';

/** Fewer games than this show no trend. */
export const GAMES_FOR_TREND = 3;
/** A habit that costs this many times less than before is fading, and this many times more, growing. */
const CLEAR_CHANGE = 2;

export interface HabitTally {
  habit: Statement;
  /** The chance lost, summed over `turns`. */
  cost: number;
  turns: ReviewedMove[];
  /** Whether it put the seat out of the game. */
  isDownfall: boolean;
}

export interface Takeaway {
  seat: number;
  /** The costliest fault. A clean game has none. */
  turningPoint?: ReviewedMove;
  /** A downfall first, and then the costliest. Any other comes of a game with a fault, and cost as much as one. */
  habits: HabitTally[];
}

export type HabitTrend = 'fading' | 'steady' | 'growing';

const sum = (amounts: readonly number[]): number => amounts.reduce((total, amount) => total + amount, 0);

/** The turns in which that seat had a choice, each as its first move. */
export const decisionsOf = (moves: readonly ReviewedMove[], seat: number): ReviewedMove[] =>
  moves.filter((move) => move.seat === seat && move.verdict !== 'forced' && move.partOf === undefined);

export function takeawayOf(moves: readonly ReviewedMove[], seat: number): Takeaway {
  const own = decisionsOf(moves, seat);
  const [turningPoint] = own.filter(({ loss }) => loss >= INACCURATE_LOSS).sort((a, b) => b.loss - a.loss);
  const downfall = moves.find((move) => move.seat === seat && move.downfall)?.downfall;
  const named = [downfall, ...own.map(({ habit }) => habit)].filter((habit) => habit !== undefined);
  const habits = [...new Map(named.map((habit) => [habit.code, habit])).values()]
    .map((habit): HabitTally => {
      const turns = own.filter((turn) => turn.habit?.code === habit.code);
      const cost = Number(sum(turns.map(({ loss }) => loss)).toFixed(4));
      return { habit, cost, turns, isDownfall: habit.code === downfall?.code };
    })
    .filter(({ cost, isDownfall }) => isDownfall || (turningPoint && cost >= INACCURATE_LOSS))
    .sort((a, b) => Number(b.isDownfall) - Number(a.isDownfall) || b.cost - a.cost);
  return { seat, turningPoint, habits };
}

/** Each habit's cost, by its code. A downfall costs the whole game, whatever chance was left by then. */
export const habitCosts = ({ habits }: Takeaway): Record<string, number> =>
  Object.fromEntries(habits.map(({ habit, cost, isDownfall }) => [habit.code, isDownfall ? Math.max(cost, 1) : cost]));

/**
 * The habit that cost most over some games, each given as its habits' costs by code, oldest first. The trend sets the
 * later half of the games beside the earlier.
 */
export function followHabit(
  games: readonly Record<string, number>[],
): { code: string; costs: number[]; trend?: HabitTrend } | undefined {
  const [worst] = [...new Set(games.flatMap(Object.keys))]
    .map((code) => ({ code, costs: games.map((game) => game[code] ?? 0) }))
    .sort((a, b) => sum(b.costs) - sum(a.costs));
  if (!worst || games.length < GAMES_FOR_TREND) return worst;
  const half = Math.floor(games.length / 2);
  const [earlier, later] = [worst.costs.slice(0, half), worst.costs.slice(half)].map((part) => sum(part) / part.length);
  return {
    ...worst,
    trend: later * CLEAR_CHANGE <= earlier ? 'fading' : later >= earlier * CLEAR_CHANGE ? 'growing' : 'steady',
  };
}
