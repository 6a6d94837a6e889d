// What a script waits for before its first hint, when nothing has been compiled or run yet.

import type { Core } from '../../src/methods.js';
import type { View } from '../../src/types.js';
import type { GameSuite } from '../contract.js';
import { spread, type Spread } from '../statistics.js';
import type { Beside, OtherBuild } from './beside.js';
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

export const startView = (core: Core, { positions }: GameSuite): View =>
  moversViews(core, { positions: [positions[positions.length >> 1]] })[0];

export async function measureStart(
  suite: GameSuite,
  core: Core,
  timeStart: TimeStart,
  rounds: number,
  breathe: Breathe,
): Promise<StartResult> {
  const [times] = await inTurns([() => timeStart(startView(core, suite))], rounds, breathe);
  return {
    game: suite.game,
    firstHintMs: spread(times.map(({ firstHintMs }) => firstHintMs)),
    withImportMs: spread(times.map(({ withImportMs }) => withImportMs)),
  };
}
