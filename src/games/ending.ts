import type { Status } from '../types.js';

/** The best of `values` among `seats` that did not win, by default among all that did not. */
export const runnerUp = ({ winners }: Status, values: number[], seats: number[] = [...values.keys()]): number =>
  Math.max(...seats.filter((seat) => !winners.includes(seat)).map((seat) => values[seat]));

/** The figures for `{result>result}`: who won on points and by how much, or who shares the win. */
export function onPoints(status: Status): { result: string; winners: number[]; score: number; next?: number } {
  const { winners, scores } = status;
  const score = scores[winners[0]];
  if (winners.length > 1) return { result: 'shared', winners, score };
  return { result: 'points', winners, score, next: runnerUp(status, scores) };
}
