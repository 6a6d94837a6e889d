import { createEngine } from '../../src/engine/engine.js';
import type { Engine } from '../../src/methods.js';
import type { GameRecord, ReviewedMove } from '../../src/types.js';
import type { GameSuite } from '../contract.js';
import { spread, type Spread } from '../statistics.js';
import type { Beside } from './beside.js';
import { inTurns, ratioOf, timeCall, type Breathe } from './timing.js';

const WARM_UP_ITERATIONS = 200;
/** What a page has left to judge when a game ends: the player's last turn, and the reply. */
const NEW_TURNS = 2;

export interface ReviewResult {
  game: string;
  moves: number;
  oneWorkerMs: Spread;
  twoWorkersMs: Spread;
  /** How many times as fast two workers are as one. */
  ratio: Spread;
  /** On two workers, given `known` for all but the last two turns. */
  knownMs: Spread;
  /** How many times as fast that is as the whole review on two workers. */
  knownRatio: Spread;
  /** Each build's review as it comes. */
  other?: Beside;
}

export interface ReviewPlan {
  reviewMoves: number;
  reviewRounds: number;
}

export function reviewedRecord({ positions }: GameSuite, length: number): GameRecord {
  const longest = positions.reduce((most, record) => (record.moves.length > most.moves.length ? record : most));
  return { ...longest, moves: longest.moves.slice(0, length) };
}

interface Reviewed {
  ms: number;
  moves: ReviewedMove[];
}

/** Gives a function that times the next round. Each round has its own seed, since an engine remembers its last searches. */
export async function reviewer(
  engine: Engine,
  record: GameRecord,
): Promise<(known?: ReviewedMove[]) => Promise<Reviewed>> {
  await engine.review(record, { iterations: WARM_UP_ITERATIONS });
  let round = 0;
  return async (known) => {
    let moves: ReviewedMove[] = [];
    const ms = await timeCall(
      async () => (moves = await engine.review(record, { seed: ++round, ...(known && { known }) })),
    );
    return { ms, moves };
  };
}

export const timesOf = (rounds: Reviewed[]): number[] => rounds.map(({ ms }) => ms);

const withoutLastTurns = (moves: ReviewedMove[]): ReviewedMove[] =>
  moves.slice(0, moves.filter(({ partOf }) => partOf === undefined).at(-NEW_TURNS)?.index ?? 0);

export async function measureReview(suite: GameSuite, plan: ReviewPlan, breathe: Breathe): Promise<ReviewResult> {
  const record = reviewedRecord(suite, plan.reviewMoves);
  const engines: Engine[] = [];
  try {
    const sides = [];
    for (const workers of [1, 2, 2]) {
      engines.push(await createEngine({ workers }));
      sides.push(await reviewer(engines.at(-1)!, record));
    }
    const [single, pair, informed] = sides;
    const [one, two] = await inTurns<Reviewed>([single, pair], plan.reviewRounds, breathe);
    const known: Reviewed[] = [];
    for (const { moves } of one) known.push(await informed(withoutLastTurns(moves)));

    const answers = (rounds: Reviewed[]): string => JSON.stringify(rounds.map(({ moves }) => moves));
    if (answers(two) !== answers(one)) throw new Error(`A review of ${suite.game} answers differently on two workers.`);
    if (answers(known) !== answers(one))
      throw new Error(`A review of ${suite.game} answers differently with known turns.`);
    return {
      game: suite.game,
      moves: record.moves.length,
      oneWorkerMs: spread(timesOf(one)),
      twoWorkersMs: spread(timesOf(two)),
      ratio: ratioOf(timesOf(one), timesOf(two)),
      knownMs: spread(timesOf(known)),
      knownRatio: ratioOf(timesOf(two), timesOf(known)),
    };
  } finally {
    for (const engine of engines) engine.dispose();
  }
}
