import type { Pass } from '../contract.js';
import { quantile, spread, type Spread } from '../statistics.js';

const WARM_UP_SHARE = 0.25;
const FEWEST_ROUNDS = 5;
const ROUNDS_WANTED = 15;

/** Lets a page draw, and throws if the run has been cancelled. */
export type Breathe = () => Promise<void>;

export interface Side {
  name: string;
  pass: Pass;
}

/** The milliseconds that one pass takes, over as many as fit in `ms`. */
function timePasses(pass: Pass, ms: number): number {
  const started = performance.now();
  let passes = 0;
  let elapsed: number;
  do {
    pass();
    passes++;
    elapsed = performance.now() - started;
  } while (elapsed < ms);
  return elapsed / passes;
}

export function checkAgreement(title: string, sides: Side[]): void {
  const digests = sides.map(({ pass }) => pass());
  const odd = sides.find((_, index) => digests[index] !== digests[0]);
  if (odd) throw new Error(`${title}: ${odd.name} and ${sides[0].name} give different answers.`);
}

/**
 * Each side's time for a pass, round by round. The sides take turns within a round, so that a ratio of one round's
 * times feels the same load on both sides.
 */
export async function timeSides(passes: Pass[], msASide: number, breathe: Breathe): Promise<number[][]> {
  for (const pass of passes) {
    // In several calls, since WebAssembly moves to its optimised code only between them.
    for (let step = 0; step < 3; step++) {
      timePasses(pass, (msASide * WARM_UP_SHARE) / 3);
      await breathe();
    }
  }
  const times = passes.map((): number[] => []);
  const timedMs = msASide * (1 - WARM_UP_SHARE);
  const end = performance.now() + timedMs * passes.length;
  while (times[0].length < FEWEST_ROUNDS || performance.now() < end) {
    for (const [index, pass] of passes.entries()) {
      times[index].push(timePasses(pass, timedMs / ROUNDS_WANTED));
      await breathe();
    }
  }
  return times;
}

/** Each side's samples, round by round. Whichever goes later finds the processor warmer, so the order turns about. */
export async function inTurns<Sample>(
  sides: (() => Promise<Sample>)[],
  rounds: number,
  breathe: Breathe,
): Promise<Sample[][]> {
  const samples = sides.map((): Sample[] => []);
  for (let round = 0; round < rounds; round++) {
    for (const index of round % 2 ? [...sides.keys()].toReversed() : sides.keys()) {
      samples[index].push(await sides[index]());
      await breathe();
    }
  }
  return samples;
}

/** The ratio of two medians, so that it agrees with the figures shown beside it. Its spread is that of the rounds' own ratios. */
export function ratioOf(above: number[], below: number[]): Spread {
  const median = quantile(above, 0.5) / quantile(below, 0.5);
  const { low, high, samples } = spread(above.map((value, round) => value / below[round]));
  return { median, low: Math.min(low, median), high: Math.max(high, median), samples };
}

export async function timeCall(call: () => unknown): Promise<number> {
  const started = performance.now();
  await call();
  return performance.now() - started;
}
