// A bot's level: 1 to 5, in tenths.

import { HIGHEST_LEVEL, LOWEST_LEVEL } from '../assembly/search/codes.js';

export const MIN_LEVEL = LOWEST_LEVEL / 10;
export const MAX_LEVEL = HIGHEST_LEVEL / 10;

export const tenthsOf = (level: number): number => Math.round(level * 10);

export const nearestLevel = (value: number): number => Math.min(Math.max(tenthsOf(value) / 10, MIN_LEVEL), MAX_LEVEL);

/** A sum such as 2.1 + 0.2 counts, though it is not exactly 2.3. */
export const isLevel = (value: unknown): value is number =>
  typeof value === 'number' && Math.abs(value - nearestLevel(value)) < 1e-9;

/** The level that a text such as `2.5` names, or else 0. */
export const parseLevel = (text: string): number =>
  /^\d(\.\d+)?$/.test(text) && isLevel(Number(text)) ? nearestLevel(Number(text)) : 0;

/** A level's work, from that of levels at even steps from the lowest to the highest. */
export function iterationsAt(steps: readonly number[], level: number): number {
  const place = ((tenthsOf(level) - LOWEST_LEVEL) * (steps.length - 1)) / (HIGHEST_LEVEL - LOWEST_LEVEL);
  const [below, above] = [steps[Math.floor(place)], steps[Math.ceil(place)]];
  // Strength goes by the logarithm of the work.
  return Math.round(below * (above / below) ** (place % 1));
}
