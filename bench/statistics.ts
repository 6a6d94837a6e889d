const Z_95 = 1.96;

export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

export const mean = (values: readonly number[]): number => sum(values) / values.length;

/** With linear interpolation between the two nearest values. */
export function quantile(values: readonly number[], share: number): number {
  const sorted = values.toSorted((a, b) => a - b);
  const place = (sorted.length - 1) * share;
  const below = sorted[Math.floor(place)];
  return below + (sorted[Math.ceil(place)] - below) * (place % 1);
}

export interface Spread {
  median: number;
  /** The first and third quartiles. */
  low: number;
  high: number;
  samples: number;
}

export const spread = (values: readonly number[]): Spread => ({
  median: quantile(values, 0.5),
  low: quantile(values, 0.25),
  high: quantile(values, 0.75),
  samples: values.length,
});

/**
 * The 95% Wilson interval of a share of wins, given each round's share. Games that share a seed are not independent,
 * so they count as the number of independent games with the same variance, and never as more than were played.
 */
export function winInterval(rounds: readonly number[], gamesARound: number): [number, number] {
  const share = mean(rounds);
  const variance = rounds.length > 1 ? sum(rounds.map((round) => (round - share) ** 2)) / (rounds.length - 1) : 0;
  const games = rounds.length * gamesARound;
  const n = variance > 0 ? Math.min(games, (share * (1 - share) * rounds.length) / variance) : games;
  const centre = share + Z_95 ** 2 / (2 * n);
  const margin = Z_95 * Math.sqrt((share * (1 - share)) / n + Z_95 ** 2 / (4 * n ** 2));
  const scale = 1 + Z_95 ** 2 / n;
  return [Math.max(0, (centre - margin) / scale), Math.min(1, (centre + margin) / scale)];
}

const STAKES = [0.1, 0.2, 0.35, 0.5, 0.7, 0.9];
const DECISIVE_GAIN = 100;

/**
 * Whether the rounds show the true share to be above or below `mark`. Imaginary gamblers bet on each side at odds
 * that are fair if it equals the mark. By Ville's inequality, one side's money then ever grows a hundredfold in at
 * most 1% of contests, so, unlike an interval, this may be looked at after every round.
 */
export function clearSide(rounds: readonly number[], mark: number): 'above' | 'below' | undefined {
  const gain = (odds: number): number =>
    mean(STAKES.map((stake) => rounds.reduce((money, round) => money * (1 + stake * odds * (round - mark)), 1)));
  if (gain(1 / mark) >= DECISIVE_GAIN) return 'above';
  return gain(-1 / (1 - mark)) >= DECISIVE_GAIN ? 'below' : undefined;
}

/** Student's t for a 95% interval, from one degree of freedom. */
const T_95 = [12.71, 4.3, 3.18, 2.78, 2.57, 2.45, 2.36, 2.31, 2.26, 2.23];

/** The least-squares slope through evenly spaced values, and half the width of its 95% interval. */
export function fitSlope(values: readonly number[]): { slope: number; margin: number } {
  const places = values.map((_, index) => index - (values.length - 1) / 2);
  const heights = values.map((value) => value - values[0]);
  const squares = sum(places.map((place) => place ** 2));
  const slope = sum(places.map((place, index) => place * heights[index])) / squares;
  const freedom = values.length - 2;
  if (freedom < 1) return { slope, margin: Infinity };
  const middle = mean(heights);
  const variance = sum(heights.map((height, index) => (height - middle - slope * places[index]) ** 2)) / freedom;
  // Past the table, this is within 1% of the true value.
  const t = T_95[freedom - 1] ?? Z_95 + 2.6 / freedom;
  return { slope, margin: t * Math.sqrt(variance / squares) };
}
