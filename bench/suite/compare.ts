// Sets each figure of a run beside an earlier run's.

import type { Spread } from '../statistics.js';
import type { Report } from './run.js';

/** The least change that counts, as a share. A machine's speed drifts between runs, and a ratio within one run less so. */
const NOISE = { time: 0.35, ratio: 0.2, size: 0.05 };

export interface Figure {
  /** Two runs' figures are compared when they have the same name. */
  name: string;
  value: Pick<Spread, 'median'> & Partial<Spread>;
  better: 'higher' | 'lower';
  /** Null for a figure that rests on too few samples to be judged. */
  noise: number | null;
}

export interface Change {
  name: string;
  before: number | null;
  now: number;
  /** The change that was taken for noise, as a share. */
  noise: number | null;
  verdict: 'better' | 'worse' | 'same' | 'new' | 'not judged';
}

/** A report of an earlier release lacks some of these. */
export function figuresOf({ score, search, kernels, start, review, growth, memory }: Partial<Report>): Figure[] {
  const figures: Figure[] = [];
  function add(name: string, value: Figure['value'] | undefined, better: Figure['better'], noise: number | null): void {
    if (value && Number.isFinite(value.median)) figures.push({ name, value, better, noise });
  }
  if (score) add('score', { median: score }, 'higher', NOISE.time);
  for (const result of search ?? []) {
    const { game, wholeSearchMs, twoWorkersMs, iterationsPerSecond, workerRatio, firstHint, reach, quality } = result;
    add(`${game}: a finished hint on one worker, ms`, wholeSearchMs, 'lower', NOISE.time);
    add(`${game}: a finished hint on two workers, ms`, twoWorkersMs, 'lower', NOISE.time);
    add(`${game}: iterations a second`, iterationsPerSecond, 'higher', NOISE.time);
    add(`${game}: time in a worker, to direct`, workerRatio, 'lower', NOISE.time);
    add(`${game}: first hint of a new engine, ms`, firstHint.cold, 'lower', NOISE.time);
    add(`${game}: first hint of a running engine, ms`, firstHint.warm, 'lower', NOISE.time);
    add(`${game}: moves ahead in 100 ms`, reach?.depth, 'higher', null);
    for (const { timeMs, loss } of quality?.losses ?? [])
      add(`${game}: points lost at ${timeMs} ms`, { median: loss * 100 }, 'lower', null);
  }
  for (const { game, id, unit, rate, rivals } of kernels ?? []) {
    add(`${game} ${id}: ${unit} a second`, rate, 'higher', NOISE.time);
    for (const { name, ratio } of rivals) add(`${game} ${id}: times as fast as ${name}`, ratio, 'higher', NOISE.ratio);
  }
  for (const { game, firstHintMs, withImportMs } of start ?? []) {
    add(`${game}: first hint of a new process, ms`, firstHintMs, 'lower', NOISE.time);
    add(`${game}: first hint of a new process, with the import, ms`, withImportMs, 'lower', NOISE.time);
  }
  for (const { game, moves, oneWorkerMs, twoWorkersMs, knownMs } of review ?? []) {
    add(`${game}: review of ${moves} moves on one worker, ms`, oneWorkerMs, 'lower', NOISE.time);
    add(`${game}: review of ${moves} moves on two workers, ms`, twoWorkersMs, 'lower', NOISE.time);
    add(`${game}: review of ${moves} moves, with all but two turns known, ms`, knownMs, 'lower', NOISE.time);
  }
  for (const { game, title, ratio } of growth ?? []) add(`${game}: ${title}`, ratio, 'lower', NOISE.time);
  if (memory) add('memory, MB', { median: memory.bytes / 1e6 }, 'lower', NOISE.size);
  return figures;
}

/** The distance between the quartiles, as a share of the median. */
const scatter = ({ median, low = median, high = median }: Figure['value']): number => Math.abs(high - low) / median;

function compareFigure(now: Figure, earlier: Figure | undefined, leastNoise: number | undefined): Change {
  const change = { name: now.name, before: earlier?.value.median ?? null, now: now.value.median, noise: null };
  if (!earlier) return { ...change, verdict: 'new' };
  if (now.noise === null) return { ...change, verdict: 'not judged' };
  const noise = Math.max(leastNoise ?? now.noise, scatter(now.value) + scatter(earlier.value));
  const gain = (now.value.median / earlier.value.median) ** (now.better === 'higher' ? 1 : -1);
  if (1 / gain > 1 + noise) return { ...change, noise, verdict: 'worse' };
  return { ...change, noise, verdict: gain > 1 + noise ? 'better' : 'same' };
}

/** Whether some JSON is a report, with a figure to compare. */
export function isReport(json: unknown): json is Partial<Report> {
  try {
    return figuresOf(json as Report).length > 0 || Number.isFinite((json as Report).signature);
  } catch {
    return false;
  }
}

/** `leastNoise` is a share, and takes the place of the usual allowance for drift. */
export function compareReports(now: Report, earlier: Partial<Report>, leastNoise?: number): Change[] {
  const before = new Map(figuresOf(earlier).map((figure) => [figure.name, figure]));
  return figuresOf(now).map((figure) => compareFigure(figure, before.get(figure.name), leastNoise));
}
