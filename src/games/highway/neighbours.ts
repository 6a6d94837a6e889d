import type { Position } from '../../binding/position.js';
import { splitMove } from './notation.js';

/** In steps: about what a finger misses by. */
const NEAR = 3;

/** Whether two roads leave one pillar, end alike and close together, and have the same effects. */
export function areNeighbours(position: Position, one: number, other: number): boolean {
  const [a, b] = [one, other].map(splitMove);
  const deeds = (move: number): string =>
    JSON.stringify([splitMove(move), position.effectsOf(move)], (key, value) =>
      key === 'x' || key === 'y' ? undefined : value,
    );
  return Math.hypot(a.x - b.x, a.y - b.y) <= NEAR && deeds(one) === deeds(other);
}
