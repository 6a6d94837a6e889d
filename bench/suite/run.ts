// The one suite behind `npm run bench`, `crossways bench` and `<crossways-bench>`.

import { CORE_ID } from '../../build/core-id.js';
import { PACKED_CORE as SCALAR_CORE } from '../../build/scalar.js';
import { version } from '../../package.json';
import { loadBuild } from '../../src/core/load.js';
import { createEngine } from '../../src/engine/engine.js';
import type { Engine } from '../../src/methods.js';
import type { Fact } from '../../src/text/format.js';
import type { Figures } from '../../src/types.js';
import type { GameSuite, Peers } from '../contract.js';
import { titleOf } from '../figures.js';
import { sayInEnglish } from '../say.js';
import { reviewBeside, searchBeside, sharedSuite, startBeside, type OtherBuild, type Pairing } from './beside.js';
import { measureGrowth, recordGrowth, type GrowthResult } from './growth.js';
import { measureKernel, type Builds, type KernelResult } from './kernels.js';
import { measureReview, type ReviewPlan, type ReviewResult } from './reviews.js';
import { scoreOf } from './score.js';
import { measureSearch, moversViews, type SearchPlan, type SearchResult } from './searches.js';
import { signature } from './signature.js';
import { measureStart, type StartResult, type TimeStart } from './starts.js';

export const SECTIONS = ['search', 'kernels', 'start', 'review', 'growth', 'memory', 'signature'] as const;
export type Section = (typeof SECTIONS)[number];

interface Plan extends Omit<SearchPlan, 'judgesHints'>, ReviewPlan {
  startRounds: number;
  kernelMs: number;
  growthMs: number;
  memoryMs: number;
}

const PLANS = {
  quick: {
    kernelMs: 150,
    growthMs: 40,
    memoryMs: 150,
    startRounds: 3,
    reviewMoves: 8,
    reviewRounds: 2,
    wholeSearchRounds: 2,
    speedRounds: 3,
    coldSamples: 4,
    warmSamples: 10,
    depthPositions: 2,
    qualityPositions: 1,
    judgeMs: 1500,
  },
  usual: {
    kernelMs: 700,
    growthMs: 200,
    memoryMs: 1500,
    startRounds: 5,
    reviewMoves: 20,
    reviewRounds: 2,
    wholeSearchRounds: 3,
    speedRounds: 5,
    coldSamples: 6,
    warmSamples: 100,
    depthPositions: 6,
    qualityPositions: 2,
    judgeMs: 1500,
  },
  long: {
    kernelMs: 2500,
    growthMs: 600,
    memoryMs: 60_000,
    startRounds: 41,
    reviewMoves: 60,
    reviewRounds: 5,
    wholeSearchRounds: 11,
    speedRounds: 41,
    coldSamples: 100,
    warmSamples: 300,
    depthPositions: 20,
    qualityPositions: 12,
    judgeMs: 3000,
  },
} satisfies Record<string, Plan>;

export interface Report {
  /** What its owner calls the run. */
  label: string;
  machine: string;
  /** Null unless every game's search was measured. */
  score: number | null;
  formula: string;
  version: string;
  /** A hash of the core's source. */
  core: string;
  /** When the run began, in ISO 8601. */
  date: string;
  /** The other build that was measured in the same run. */
  against?: string;
  /** The games in which the two were compared under that build's rules, and not on the usual positions. */
  underOlderRules?: string[];
  search: SearchResult[];
  kernels: KernelResult[];
  start: StartResult[];
  review: ReviewResult[];
  growth: GrowthResult[];
  /** The size of the core's memory after a search of each game, of that many milliseconds in all. */
  memory: { bytes: number; searchMs: number } | null;
  signature: number | null;
}

export interface RunOptions extends Pick<Report, 'label' | 'machine'>, Pick<SearchPlan, 'judgesHints'> {
  suites: GameSuite[];
  peers?: Record<string, Peers>;
  other?: OtherBuild;
  /** Without this, the section `start` is left out. */
  timeStart?: TimeStart;
  sections?: readonly Section[];
  length?: keyof typeof PLANS;
  signal?: AbortSignal;
  /** Called before each step, with all that has been measured so far. */
  onProgress?(progress: { done: number; total: number; title: Fact; report: Report }): void;
}

interface Step {
  section: Section;
  title: Fact;
  run(): Promise<unknown>;
}

function listSteps(options: RunOptions, builds: Builds, engine: Engine, report: Report): Step[] {
  const { suites, peers = {}, other, timeStart, length = 'usual', judgesHints, signal } = options;
  const plan = { ...PLANS[length], judgesHints };
  const { core, binding } = builds.simd;
  const steps: Step[] = [];
  const add = (section: Section, code: string, figures: Figures, run: Step['run']): unknown =>
    steps.push({ section, title: { code, figures }, run });
  async function breathe(): Promise<void> {
    await new Promise((resolve) => setTimeout(resolve));
    signal?.throwIfAborted();
  }

  for (const suite of suites) {
    const { game } = suite;
    const named = { game: titleOf(game) };
    const pairing: Pairing | undefined = other && { core, other, suite: sharedSuite(other, suite), breathe };
    if (pairing && pairing.suite !== suite) (report.underOlderRules ??= []).push(game);
    for (const workload of suite.workloads) {
      const own = peers[game]?.[workload.id] ?? [];
      add('kernels', `${game}.${workload.id}`, {}, async () =>
        report.kernels.push(await measureKernel(game, workload, own, builds, plan.kernelMs, breathe)),
      );
    }
    add('search', 'step.search', named, async () => {
      report.search.push({
        ...(await measureSearch(suite, { core, engine }, plan, breathe)),
        other: pairing && (await searchBeside(pairing, plan.wholeSearchRounds)),
      });
      report.score = scoreOf(report.search);
    });
    if (timeStart) {
      add('start', 'step.start', named, async () =>
        report.start.push({
          ...(await measureStart(suite, core, timeStart, plan.startRounds, breathe)),
          other: pairing && (await startBeside(pairing, timeStart, plan.startRounds)),
        }),
      );
    }
    add('review', 'step.review', named, async () =>
      report.review.push({
        ...(await measureReview(suite, plan, breathe)),
        other: pairing && (await reviewBeside(pairing, plan.reviewRounds)),
      }),
    );
    for (const growth of [...suite.growth, recordGrowth(suite.positions[0])]) {
      add('growth', 'step.growth', named, async () =>
        report.growth.push(await measureGrowth(game, growth, builds.simd, plan.growthMs, breathe)),
      );
    }
  }
  add('memory', 'step.memory', {}, async () => {
    const started = performance.now();
    for (const suite of suites) {
      core.analyse(moversViews(core, suite)[0], {
        timeMs: length === 'long' ? plan.memoryMs : plan.memoryMs / suites.length,
      });
      await breathe();
    }
    report.memory = { bytes: binding.exports.memory.buffer.byteLength, searchMs: performance.now() - started };
  });
  add('signature', 'signature', {}, async () => {
    report.signature = signature(core, suites);
    await breathe();
    if (signature(builds.scalar.core, suites) !== report.signature)
      throw new Error('The scalar build has another signature.');
  });
  return (options.sections ?? SECTIONS).flatMap((section) => steps.filter((step) => step.section === section));
}

export async function runBenchmark(options: RunOptions): Promise<Report> {
  const builds = { simd: await loadBuild(), scalar: await loadBuild(SCALAR_CORE) };
  const engine = await createEngine({ workers: 1 });
  const report: Report = {
    label: options.label,
    machine: options.machine,
    score: null,
    formula: sayInEnglish('score.formula'),
    version,
    core: CORE_ID,
    date: new Date().toISOString(),
    against: options.other?.name,
    search: [],
    kernels: [],
    start: [],
    review: [],
    growth: [],
    memory: null,
    signature: null,
  };
  try {
    const steps = listSteps(options, builds, engine, report);
    for (const [done, { title, run }] of steps.entries()) {
      options.signal?.throwIfAborted();
      options.onProgress?.({ done, total: steps.length, title, report });
      await run();
    }
    return report;
  } finally {
    engine.dispose();
  }
}
