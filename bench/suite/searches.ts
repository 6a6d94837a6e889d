// What a player feels of the search: its speed, how soon a hint comes, and how good the hint is.

import { gameNamed } from '../../src/queries/views.js';
import { createEngine } from '../../src/engine/engine.js';
import type { Core, Engine } from '../../src/methods.js';
import { LONG_ITERATIONS } from '../../src/search/effort.js';
import type { Analysis, Effort, GameRecord, View } from '../../src/types.js';
import type { GameSuite } from '../contract.js';
import { mean, quantile, spread, sum, type Spread } from '../statistics.js';
import type { Beside } from './beside.js';
import { inTurns, ratioOf, timeCall, type Breathe } from './timing.js';

export const QUALITY_TIMES = [10, 100, 1000];
const DEPTH_MS = 100;
/** The same in a run of any length, so that runs can be compared. */
export const SPEED_POSITIONS = 4;
/** The length of the searches that give the rates, as a share of level 5's work. */
const SPEED_SHARE = 1 / 8;

export interface Latency extends Spread {
  p99: number;
}

export interface SearchResult {
  game: string;
  /** The mean time of `analyse` with no options, which does level 5's work, on one worker and on two. */
  wholeSearchMs: Spread;
  twoWorkersMs: Spread;
  /** How many times as fast two workers are as one. */
  twoWorkersRatio: Spread;
  iterationsPerSecond: Spread;
  other?: { wholeSearchMs: Beside; iterationsPerSecond: Beside };
  /** The time through the worker, as a multiple of the time called directly. */
  workerRatio: Spread;
  /** Milliseconds to the first hint: in a new engine, its start included, and in one that has searched before. */
  firstHint: { cold: Latency; warm: Latency };
  /** What 100 ms reaches. Depth is the number of moves in the best line. */
  reach?: { depth: Spread; iterations: Spread };
  /** The mean winning chance lost, by the judgement of a long search. */
  quality?: { positions: number; judgeMs: number; losses: { timeMs: number; loss: number }[] };
}

export interface SearchPlan {
  wholeSearchRounds: number;
  speedRounds: number;
  coldSamples: number;
  warmSamples: number;
  /** Whether to measure `reach` and `quality`, which say little of a device. */
  judgesHints: boolean;
  depthPositions: number;
  qualityPositions: number;
  judgeMs: number;
}

export interface Searchers {
  core: Core;
  /** With one worker. */
  engine: Engine;
}

export const moversViews = (core: Core, { positions }: Pick<GameSuite, 'positions'>): View[] =>
  positions.map((record) => core.view(record, core.status(record).turn));

/** That many of the views, evenly spaced, or each in turn if there are too few. */
export const take = <Item>(views: Item[], count: number): Item[] =>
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

export interface Searched {
  ms: number;
  iterations: number;
  answers: string;
}

export async function searchAll(searcher: Core | Engine, views: View[], effort?: Effort): Promise<Searched> {
  const analyses: Analysis[] = [];
  const ms = await timeCall(async () => {
    for (const view of views) analyses.push(await searcher.analyse(view, effort));
  });
  return { ms, iterations: sum(analyses.map(({ iterations }) => iterations)), answers: JSON.stringify(analyses) };
}

export const rates = (rounds: Searched[]): number[] => rounds.map(({ ms, iterations }) => (iterations * 1000) / ms);

export const shortEffort = (game: string): Effort => ({
  iterations: Math.ceil(gameNamed(game).ladder.at(-1)!.iterations * SPEED_SHARE),
});

/** The positions whose search does not end early. One that finds an exact answer says nothing about speed or depth. */
export async function openPositions(
  { game, positions }: GameSuite,
  core: Core,
  breathe: Breathe,
): Promise<GameRecord[]> {
  const effort = shortEffort(game);
  const open: GameRecord[] = [];
  const tried = take(positions, Math.min(positions.length, 3 * SPEED_POSITIONS));
  await each(moversViews(core, { positions: tried }), breathe, async (view, index) => {
    if (core.analyse(view, effort).iterations === effort.iterations) open.push(tried[index]);
  });
  return open.length > 0 ? open : tried;
}

export const timesEach = (rounds: Searched[]): number[] => rounds.map(({ ms }) => ms / SPEED_POSITIONS);

async function measureRates(
  views: View[],
  { core, engine }: Searchers,
  rounds: number,
  breathe: Breathe,
): Promise<Pick<SearchResult, 'iterationsPerSecond' | 'workerRatio'>> {
  const [{ game }] = views;
  const sides = [engine, core].map((searcher) => () => searchAll(searcher, views, shortEffort(game)));
  await inTurns(sides, 1, breathe);
  const [worker, direct] = await inTurns(sides, rounds, breathe);
  if (direct[0].answers !== worker[0].answers)
    throw new Error(`A search of ${game} answers differently through the worker.`);
  return { iterationsPerSecond: spread(rates(direct)), workerRatio: ratioOf(rates(direct), rates(worker)) };
}

async function measureWholeSearches(
  views: View[],
  single: Engine,
  rounds: number,
  breathe: Breathe,
): Promise<Pick<SearchResult, 'wholeSearchMs' | 'twoWorkersMs' | 'twoWorkersRatio'>> {
  const pair = await createEngine({ workers: 2 });
  try {
    await pair.analyse(views[0]);
    const sides = [single, pair].map((engine) => async () => {
      // On a slow device the second worker stops during the other side's turn, and this starts it again.
      await engine.analyse(views[0], { iterations: LONG_ITERATIONS });
      return searchAll(engine, views);
    });
    const [one, two] = await inTurns(sides, rounds, breathe);
    if (two.some(({ answers }) => answers !== one[0].answers))
      throw new Error(`An analysis of ${views[0].game} answers differently on two workers.`);
    return {
      wholeSearchMs: spread(timesEach(one)),
      twoWorkersMs: spread(timesEach(two)),
      twoWorkersRatio: ratioOf(timesEach(one), timesEach(two)),
    };
  } finally {
    pair.dispose();
  }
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

const latency = (times: number[]): Latency => ({ ...spread(times), p99: quantile(times, 0.99) });

async function judgeHints(
  views: View[],
  engine: Engine,
  plan: SearchPlan,
  breathe: Breathe,
): Promise<Pick<SearchResult, 'reach' | 'quality'>> {
  const reached = await each(take(views, plan.depthPositions), breathe, (view) =>
    engine.analyse(view, { timeMs: DEPTH_MS, lines: 1 }),
  );
  const losses = await each(take(views, plan.qualityPositions), breathe, (view) =>
    lossesAt(engine, view, plan.judgeMs),
  );
  return {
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

export async function measureSearch(
  suite: GameSuite,
  searchers: Searchers,
  plan: SearchPlan,
  breathe: Breathe,
): Promise<SearchResult> {
  const { core, engine } = searchers;
  const all = moversViews(core, suite);
  const open = moversViews(core, { positions: await openPositions(suite, core, breathe) });
  const timed = take(open, SPEED_POSITIONS);
  const speeds = await measureRates(timed, searchers, plan.speedRounds, breathe);
  const wholeSearches = await measureWholeSearches(timed, engine, plan.wholeSearchRounds, breathe);
  const cold = await each(take(all, plan.coldSamples), breathe, coldHint);
  const warm = await each(take(all, plan.warmSamples), breathe, (view) => timeCall(() => firstHint(engine, view)));
  return {
    game: suite.game,
    ...wholeSearches,
    ...speeds,
    firstHint: { cold: latency(cold), warm: latency(warm) },
    ...(plan.judgesHints && (await judgeHints(open, engine, plan, breathe))),
  };
}
