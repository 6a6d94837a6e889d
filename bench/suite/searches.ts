// What a player feels of the search: its speed, how soon a hint comes, and how good the hint is.

import { gameNamed } from '../../src/queries/views.js';
import { createEngine } from '../../src/engine/engine.js';
import type { Core, Engine } from '../../src/methods.js';
import type { Analysis, Effort, GameRecord, View } from '../../src/types.js';
import type { GameSuite } from '../contract.js';
import { mean, quantile, spread, sum, type Spread } from '../statistics.js';
import { besideRates, besideTimes, type Beside, type OtherBuild } from './beside.js';
import { inTurns, ratioOf, timeCall, type Breathe } from './timing.js';

export const QUALITY_TIMES = [10, 100, 1000];
const DEPTH_MS = 100;
/** The same in a run of any length, so that runs can be compared. */
const SPEED_POSITIONS = 4;
const WHOLE_SEARCH_POSITIONS = 2;
/** The length of the searches that give the rates, as a share of level 5's work. */
const SPEED_SHARE = 1 / 8;

export interface Latency extends Spread {
  p99: number;
}

export interface SearchResult {
  game: string;
  /** The mean time of `analyse` with no options, which does level 5's work. */
  wholeSearchMs: Spread;
  iterationsPerSecond: Spread;
  other?: { wholeSearchMs: Beside; iterationsPerSecond: Beside };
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
  wholeSearchRounds: number;
  speedRounds: number;
  coldSamples: number;
  warmSamples: number;
  depthPositions: number;
  qualityPositions: number;
  judgeMs: number;
}

export interface Searchers {
  core: Core;
  engine: Engine;
  other?: OtherBuild;
}

export const moversViews = (core: Core, { positions }: Pick<GameSuite, 'positions'>): View[] =>
  positions.map((record) => core.view(record, core.status(record).turn));

/** That many of the views, evenly spaced, or each in turn if there are too few. */
const take = <Item>(views: Item[], count: number): Item[] =>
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

interface Searched {
  ms: number;
  iterations: number;
  answers: string;
}

async function searchAll(searcher: Core | Engine, views: View[], effort?: Effort): Promise<Searched> {
  const analyses: Analysis[] = [];
  const ms = await timeCall(async () => {
    for (const view of views) analyses.push(await searcher.analyse(view, effort));
  });
  return { ms, iterations: sum(analyses.map(({ iterations }) => iterations)), answers: JSON.stringify(analyses) };
}

const rates = (rounds: Searched[]): number[] => rounds.map(({ ms, iterations }) => (iterations * 1000) / ms);

/** The positions whose search does not end early. One that finds an exact answer says nothing about speed or depth. */
async function openPositions(suite: GameSuite, core: Core, effort: Effort, breathe: Breathe): Promise<GameRecord[]> {
  const open: GameRecord[] = [];
  const tried = take(suite.positions, Math.min(suite.positions.length, 3 * SPEED_POSITIONS));
  await each(moversViews(core, { positions: tried }), breathe, async (view, index) => {
    if (core.analyse(view, effort).iterations === effort.iterations) open.push(tried[index]);
  });
  return open.length > 0 ? open : tried;
}

type Speeds = Pick<SearchResult, 'wholeSearchMs' | 'iterationsPerSecond' | 'other' | 'workerRatio'>;

async function measureSpeeds(
  positions: GameRecord[],
  effort: Effort,
  { core, engine, other }: Searchers,
  plan: SearchPlan,
  breathe: Breathe,
): Promise<Speeds> {
  const cores = other ? [core, other.core] : [core];
  const viewsFor = (maker: Core, count: number): View[] => moversViews(maker, { positions: take(positions, count) });
  const side = (searcher: Core | Engine, views: View[], work?: Effort) => () => searchAll(searcher, views, work);

  const short = [
    side(engine, viewsFor(core, SPEED_POSITIONS), effort),
    ...cores.map((own) => side(own, viewsFor(own, SPEED_POSITIONS), effort)),
  ];
  await inTurns(short, 1, breathe);
  const [worker, direct, others] = await inTurns(short, plan.speedRounds, breathe);
  if (direct[0].answers !== worker[0].answers)
    throw new Error(`A search of ${positions[0].game} answers differently through the worker.`);

  const whole = cores.map((own) => side(own, viewsFor(own, WHOLE_SEARCH_POSITIONS)));
  const [ownMs, othersMs] = (await inTurns(whole, plan.wholeSearchRounds, breathe)).map((rounds) =>
    rounds.map(({ ms }) => ms / WHOLE_SEARCH_POSITIONS),
  );
  return {
    wholeSearchMs: spread(ownMs),
    iterationsPerSecond: spread(rates(direct)),
    other: others && {
      wholeSearchMs: besideTimes(ownMs, othersMs),
      iterationsPerSecond: besideRates(rates(direct), rates(others)),
    },
    workerRatio: ratioOf(rates(direct), rates(worker)),
  };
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

export async function measureSearch(
  suite: GameSuite,
  searchers: Searchers,
  plan: SearchPlan,
  breathe: Breathe,
): Promise<SearchResult> {
  const { core, engine } = searchers;
  const effort = { iterations: Math.ceil(gameNamed(suite.game).ladder.at(-1)!.iterations * SPEED_SHARE) };
  const positions = await openPositions(suite, core, effort, breathe);
  const speeds = await measureSpeeds(positions, effort, searchers, plan, breathe);
  const [all, views] = [moversViews(core, suite), moversViews(core, { positions })];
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
    ...speeds,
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
