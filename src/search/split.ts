// A search in parts that know nothing of each other. They are the same parts, merged in the same order, on one worker
// or on several, so the answer is the same too.

import type { Position } from '../binding/position.js';
import type { Line } from './slices.js';

/** A line as one part reports it. */
export interface RankedLine extends Line {
  /** What the lines are ordered by: the value, less what is still in doubt. */
  merit: number;
}

export interface SearchKind {
  role: number;
  /** Whether it is long enough to repay setting up each part. */
  isLong: boolean;
}

export interface Split {
  /** The share of the search's iterations that each part does. */
  shares: readonly number[];
  /** One list, best first, from that of each part. */
  merge(parts: RankedLine[][]): Line[];
}

export const WHOLE: Split = { shares: [1], merge: ([lines]) => lines };

/** A move that both parts have searched gets the mean of what they found. */
function pool([first, second]: RankedLine[][]): Line[] {
  const pooled = first.map((line) => {
    const other = second.find(({ move }) => move === line.move) ?? line;
    const value = Number(((line.value + other.value) / 2).toFixed(4));
    return { ...line, value, merit: (line.merit + other.merit) / 2 };
  });
  const others = second.filter((line) => !first.some(({ move }) => move === line.move));
  return [...pooled, ...others].sort((a, b) => b.merit - a.merit);
}

const HALVES: Split = { shares: [0.5, 0.5], merge: pool };

/** For a game whose parts have different moves, or the same moves with different luck. */
export const inHalves = (_: Position, { isLong }: SearchKind): Split | undefined => (isLong ? HALVES : undefined);

/** The first few lines that are really different. */
export function distinct(position: Position, lines: Line[], count: number): Line[] {
  const kept: Line[] = [];
  for (const line of lines) {
    if (kept.length < count && !kept.some(({ move }) => position.areAlike(move, line.move))) kept.push(line);
  }
  return kept;
}

/** A move that ranks lower, perhaps only for being less tested, is not shown as the better one. */
export function descending(lines: Line[]): Line[] {
  let ceiling = 1;
  return lines.map(({ move, value, followers, winsIn }) => {
    if (winsIn && ceiling === 1) return { move, value: 1, followers, winsIn };
    ceiling = Math.min(ceiling, value);
    return { move, value: ceiling, followers };
  });
}
