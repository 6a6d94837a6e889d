// What a script waits for before its first hint, when nothing has been compiled or run yet.

import type { Core } from '../../src/methods.js';
import type { View } from '../../src/types.js';
import type { GameSuite } from '../contract.js';
import { spread, type Spread } from '../statistics.js';
import { besideTimes, type Beside, type OtherBuild } from './beside.js';
import { moversViews } from './searches.js';
import { inTurns, type Breathe } from './timing.js';

export interface StartTimes {
  /** From `createEngine()` to the first hint. */
  firstHintMs: number;
  /** The same, with the package's import. */
  withImportMs: number;
}

/** Times a first hint in a new process, of this build or of the other. Only Node can. */
export type TimeStart = (view: View, other?: OtherBuild) => Promise<StartTimes>;

export interface StartResult extends Record<keyof StartTimes, Spread> {
  game: string;
  other?: Record<keyof StartTimes, Beside>;
}

export async function measureStart(
  suite: GameSuite,
  core: Core,
  other: OtherBuild | undefined,
  timeStart: TimeStart,
  rounds: number,
  breathe: Breathe,
): Promise<StartResult> {
  const middle = suite.positions.length >> 1;
  const sides = [() => timeStart(moversViews(core, suite)[middle])];
  if (other) sides.push(() => timeStart(moversViews(other.core, suite)[middle], other));
  const [own, others] = (await inTurns(sides, rounds, breathe)).map((times) => ({
    hint: times.map(({ firstHintMs }) => firstHintMs),
    whole: times.map(({ withImportMs }) => withImportMs),
  }));
  return {
    game: suite.game,
    firstHintMs: spread(own.hint),
    withImportMs: spread(own.whole),
    other: others && {
      firstHintMs: besideTimes(own.hint, others.hint),
      withImportMs: besideTimes(own.whole, others.whole),
    },
  };
}
