// What a player feels of the search: its speed, how soon a hint comes, and how good the hint is.

import { gameNamed } from '../../src/queries/views.js';
import { createEngine } from '../../src/engine/engine.js';
import type { Core, Engine } from '../../src/methods.js';
import type { Effort, View } from '../../src/types.js';
import type { GameSuite } from '../contract.js';
import { mean, quantile, spread, type Spread } from '../statistics.js';
import { timeCall, type Breathe } from './timing.js';

export const QUALITY_TIMES = [10, 100, 1000];
const DEPTH_MS = 100;

export interface Latency {
  median: number;
  p99: number;
  samples: number;
}

export interface SearchResult {
  game: string;
  iterationsPerSecond: Spread;
  /** The time through the worker, as a multiple of the time called directly. */
  workerRatio: Spread;
  /** Milliseconds to the first hint: in a new engine, its start included, and in one that has searched before. */
  firstHint: { cold: Latency; warm: Latency };
  /** What 100 ms reaches. Depth is the number of moves in the best line. */
  reach: { depth: Spread; iterations: Spread };
  /** The mean winning chance lost, by the judgement of a long search. */
  quality: { positions: number; judgeMs: number; losses: { timeMs: number; loss: number }[] };
}

export interface SearchPlan {
  /** The length of the searches that are timed, as a share of level 5's work. */
  speedShare: number;
  speedRounds: number;
  coldSamples: number;
  warmSamples: number;
  depthPositions: number;
  qualityPositions: number;
  judgeMs: number;
}

export const moversViews = (core: Core, suite: GameSuite): View[] =>
  suite.positions.map((record) => core.view(record, core.status(record).turn));

/** That many of the views, evenly spaced, or each in turn if there are too few. */
const take = (views: View[], count: number): View[] =>
  Array.from(
    { length: count },
    (_, index) =>
      views[count > views.length ? index % views.length : Math.floor(((index + 0.5) * views.length) / count)],
  );

async function each<Result>(
  views: View[],
  breathe: Breathe,
  measure: (view: View, index: number) => Promise<Result>,
): Promise<Result[]> {
  const results: Result[] = [];
  for (const view of views) {
    results.push(await measure(view, results.length));
    await breathe();
  }
  return results;
}

async function compareWithWorker(
  core: Core,
  engine: Engine,
  view: View,
  effort: Effort,
  round: number,
): Promise<{ rate: number; ratio: number }> {
  const sides = [core, engine].map((side) => ({ side, ms: 0, answer: '', iterations: 0 }));
  // Whichever goes second finds the processor warmer, so they take turns to.
  for (const run of round % 2 ? sides.toReversed() : sides) {
    const started = performance.now();
    const analysis = await run.side.analyse(view, effort);
    Object.assign(run, {
      ms: performance.now() - started,
      answer: JSON.stringify(analysis),
      iterations: analysis.iterations,
    });
  }
  const [direct, worker] = sides;
  if (direct.answer !== worker.answer)
    throw new Error(`A search of ${view.game} answers differently through the worker.`);
  return { rate: (direct.iterations * 1000) / direct.ms, ratio: worker.ms / direct.ms };
}

async function firstHint(engine: Engine, view: View): Promise<void> {
  const heard = new AbortController();
  await engine.analyse(view, { timeMs: 1000, signal: heard.signal, onProgress: () => heard.abort() }).catch((error) => {
    if (!heard.signal.aborted) throw error;
  });
}

async function coldHint(view: View): Promise<number> {
  const started = performance.now();
  const engine = await createEngine();
  await firstHint(engine, view);
  const ms = performance.now() - started;
  engine.dispose();
  return ms;
}

/** The chance that the first hint at each of `QUALITY_TIMES` gives up. */
async function lossesAt(engine: Engine, view: View, judgeMs: number): Promise<number[]> {
  const moves: string[] = [];
  for (const timeMs of [...QUALITY_TIMES, judgeMs])
    moves.push((await engine.analyse(view, { timeMs, lines: 1 })).hints[0].move);
  if (new Set(moves).size === 1) return QUALITY_TIMES.map(() => 0);
  const { hints } = await engine.analyse(view, { timeMs: judgeMs, moves });
  return QUALITY_TIMES.map(
    (_, index) => hints[0].value - (hints.find(({ move }) => move === moves[index])?.value ?? NaN),
  );
}

const latency = (times: number[]): Latency => ({
  median: quantile(times, 0.5),
  p99: quantile(times, 0.99),
  samples: times.length,
});

export async function measureSearch(
  suite: GameSuite,
  core: Core,
  engine: Engine,
  plan: SearchPlan,
  breathe: Breathe,
): Promise<SearchResult> {
  const all = moversViews(core, suite);
  // A search that ends early, because its answer is exact, says nothing about speed or depth.
  const effort = { iterations: Math.ceil(gameNamed(suite.game).levels[4] * plan.speedShare) };
  const open: View[] = [];
  await each(take(all, Math.min(all.length, plan.speedRounds)), breathe, async (view) => {
    if ((await engine.analyse(view, effort)).iterations === effort.iterations) open.push(view);
  });
  const views = open.length > 0 ? open : all;
  await compareWithWorker(core, engine, views[0], effort, 0);

  const speeds = await each(take(views, plan.speedRounds), breathe, (view, round) =>
    compareWithWorker(core, engine, view, effort, round),
  );
  const cold = await each(take(all, plan.coldSamples), breathe, coldHint);
  const warm = await each(take(all, plan.warmSamples), breathe, (view) => timeCall(() => firstHint(engine, view)));
  const reached = await each(take(views, plan.depthPositions), breathe, (view) =>
    engine.analyse(view, { timeMs: DEPTH_MS, lines: 1 }),
  );
  const losses = await each(take(views, plan.qualityPositions), breathe, (view) =>
    lossesAt(engine, view, plan.judgeMs),
  );
  return {
    game: suite.game,
    iterationsPerSecond: spread(speeds.map(({ rate }) => rate)),
    workerRatio: spread(speeds.map(({ ratio }) => ratio)),
    firstHint: { cold: latency(cold), warm: latency(warm) },
    reach: {
      depth: spread(reached.map(({ hints }) => hints[0].line.length + 1)),
      iterations: spread(reached.map(({ iterations }) => iterations)),
    },
    quality: {
      positions: losses.length,
      judgeMs: plan.judgeMs,
      losses: QUALITY_TIMES.map((timeMs, index) => ({ timeMs, loss: mean(losses.map((position) => position[index])) })),
    },
  };
}
