// A bot's level: 1 to 5, in tenths.

export const MIN_LEVEL = 1;
export const MAX_LEVEL = 5;

export const nearestLevel = (value: number): number =>
  Math.min(Math.max(Math.round(value * 10) / 10, MIN_LEVEL), MAX_LEVEL);

/** A sum such as 2.1 + 0.2 counts, though it is not exactly 2.3. */
export const isLevel = (value: unknown): value is number =>
  typeof value === 'number' && Math.abs(value - nearestLevel(value)) < 1e-9;

/** The level that a text such as `2.5` names, or else 0. */
export const parseLevel = (text: string): number =>
  /^\d(\.\d+)?$/.test(text) && isLevel(Number(text)) ? nearestLevel(Number(text)) : 0;

export interface Skill {
  iterations: number;
  /**
   * The share of moves that are a beginner's instead. Levels that differed only in work would beat each other nearly
   * always, since the one that looks further never errs first.
   */
  lapses: number;
}

/** A level's skill, from those of levels at even steps from the lowest to the highest. */
export function skillAt(ladder: readonly Skill[], level: number): Skill {
  const place = ((nearestLevel(level) - MIN_LEVEL) * (ladder.length - 1)) / (MAX_LEVEL - MIN_LEVEL);
  const [below, above, part] = [ladder[Math.floor(place)], ladder[Math.ceil(place)], place % 1];
  return {
    // Strength goes by the logarithm of the work.
    iterations: Math.round(below.iterations * (above.iterations / below.iterations) ** part),
    lapses: below.lapses + part * (above.lapses - below.lapses),
  };
}
