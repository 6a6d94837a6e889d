import { createEngine } from '../../src/engine/engine.js';
import type { Engine } from '../../src/methods.js';
import type { GameSuite } from '../contract.js';
import { spread, type Spread } from '../statistics.js';
import { besideTimes, type Beside, type OtherBuild } from './beside.js';
import { inTurns, ratioOf, timeCall, type Breathe } from './timing.js';

const WARM_UP_ITERATIONS = 200;

export interface ReviewResult {
  game: string;
  moves: number;
  oneWorkerMs: Spread;
  twoWorkersMs: Spread;
  /** How many times as fast two workers are as one. */
  ratio: Spread;
  /** The other build's review as it comes, beside this build's on two workers. */
  other?: Beside;
}

export interface ReviewPlan {
  reviewMoves: number;
  reviewRounds: number;
}

export async function measureReview(
  { game, positions }: GameSuite,
  other: OtherBuild | undefined,
  plan: ReviewPlan,
  breathe: Breathe,
): Promise<ReviewResult> {
  const longest = positions.reduce((most, record) => (record.moves.length > most.moves.length ? record : most));
  const record = { ...longest, moves: longest.moves.slice(0, plan.reviewMoves) };
  const engines: Engine[] = [];
  try {
    for (const workers of [1, 2]) engines.push(await createEngine({ workers }));
    if (other) engines.push(await other.createEngine());
    for (const engine of engines) await engine.review(record, { iterations: WARM_UP_ITERATIONS });

    const answers: string[] = [];
    const sides = engines.map(
      (engine, index) => () => timeCall(async () => (answers[index] = JSON.stringify(await engine.review(record)))),
    );
    const [one, two, others] = await inTurns(sides, plan.reviewRounds, breathe);
    if (answers[0] !== answers[1]) throw new Error(`A review of ${game} answers differently on two workers.`);
    return {
      game,
      moves: record.moves.length,
      oneWorkerMs: spread(one),
      twoWorkersMs: spread(two),
      ratio: ratioOf(one, two),
      other: others && besideTimes(two, others),
    };
  } finally {
    for (const engine of engines) engine.dispose();
  }
}
