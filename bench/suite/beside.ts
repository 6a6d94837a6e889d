// Measuring another build in the same run, which is the only way to get a ratio to it that can be trusted.

import { createEngine } from '../../src/engine/engine.js';
import type { Core, Engine } from '../../src/methods.js';
import type { GameRecord } from '../../src/types.js';
import type { GameSuite } from '../contract.js';
import { spread, type Spread } from '../statistics.js';
import { reviewedRecord, reviewer, timesOf } from './reviews.js';
import {
  moversViews,
  openPositions,
  rates,
  searchAll,
  shortEffort,
  SPEED_POSITIONS,
  take,
  timesEach,
  type SearchResult,
} from './searches.js';
import { startView, type StartResult, type StartTimes, type TimeStart } from './starts.js';
import { inTurns, ratioOf, type Breathe } from './timing.js';

/** For each move of the games that an older build plays to make positions. */
const PLAYING_ITERATIONS = 100;
export const REVIEWED_MOVES = 8;

/** Another copy of Crossways, known only through its public API. */
export interface OtherBuild {
  name: string;
  core: Core;
  createEngine(): Promise<Engine>;
}

/** This build's figure and the other's, taken in turns, and how many times as fast this build is. */
export interface Beside {
  own: Spread;
  figure: Spread;
  ratio: Spread;
}

export interface Pairing {
  core: Core;
  other: OtherBuild;
  /** With positions that both can open. */
  suite: GameSuite;
  breathe: Breathe;
}

function succeeds(attempt: () => unknown): boolean {
  try {
    attempt();
    return true;
  } catch {
    return false;
  }
}

/** A position as far into a game that an older build plays, without the options that came after it. */
function underOlderRules(older: Core, { game, players, seed, options, moves }: GameRecord): GameRecord {
  const known = Object.entries(options).filter((option) =>
    succeeds(() => older.newGame({ game, players, options: Object.fromEntries([option]) })),
  );
  let record = older.newGame({ game, players, seed, options: Object.fromEntries(known) });
  while (record.moves.length < moves.length) {
    const [view] = moversViews(older, { positions: [record] });
    const next = older.play(record, older.chooseMove(view, { iterations: PLAYING_ITERATIONS }));
    if (older.status(next).turn === null) break;
    record = next;
  }
  return record;
}

/** The suite itself, if the other build can open its positions. */
export function sharedSuite({ core }: OtherBuild, suite: GameSuite): GameSuite {
  if (succeeds(() => moversViews(core, suite))) return suite;
  return { ...suite, positions: suite.positions.map((record) => underOlderRules(core, record)) };
}

const besideTimes = (own: number[], other: number[]): Beside => ({
  own: spread(own),
  figure: spread(other),
  ratio: ratioOf(other, own),
});

/** Each core is called directly, so each has one thread. */
export async function searchBeside(
  { core, other, suite, breathe }: Pairing,
  rounds: number,
): Promise<SearchResult['other']> {
  const positions = take(await openPositions(suite, core, breathe), SPEED_POSITIONS);
  const sides = [core, other.core].map((each) => ({ each, views: moversViews(each, { positions }) }));
  for (const { each, views } of sides) await searchAll(each, views, shortEffort(suite.game));
  const [own, others] = await inTurns(
    sides.map(
      ({ each, views }) =>
        () =>
          searchAll(each, views),
    ),
    rounds,
    breathe,
  );
  return {
    wholeSearchMs: besideTimes(timesEach(own), timesEach(others)),
    iterationsPerSecond: {
      own: spread(rates(own)),
      figure: spread(rates(others)),
      ratio: ratioOf(rates(own), rates(others)),
    },
  };
}

export async function startBeside(
  { core, other, suite, breathe }: Pairing,
  timeStart: TimeStart,
  rounds: number,
): Promise<StartResult['other']> {
  const sides = [() => timeStart(startView(core, suite)), () => timeStart(startView(other.core, suite), other)];
  const [own, others] = await inTurns(sides, rounds, breathe);
  const beside = (key: keyof StartTimes): Beside =>
    besideTimes(
      own.map((times) => times[key]),
      others.map((times) => times[key]),
    );
  return { firstHintMs: beside('firstHintMs'), withImportMs: beside('withImportMs') };
}

export async function reviewBeside({ other, suite, breathe }: Pairing, rounds: number): Promise<Beside> {
  const record = reviewedRecord(suite, REVIEWED_MOVES);
  const engines: Engine[] = [];
  try {
    const sides = [];
    for (const create of [createEngine, other.createEngine]) {
      engines.push(await create());
      sides.push(await reviewer(engines.at(-1)!, record));
    }
    const [own, others] = await inTurns(sides, rounds, breathe);
    return besideTimes(timesOf(own), timesOf(others));
  } finally {
    for (const engine of engines) engine.dispose();
  }
}
