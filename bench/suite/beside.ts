// Measuring another build in the same run, which is the only way to get a ratio to it that can be trusted.

import type { Core, Engine } from '../../src/methods.js';
import type { GameSuite } from '../contract.js';
import { spread, type Spread } from '../statistics.js';
import { ratioOf } from './timing.js';

/** Another copy of Crossways, known only through its public API. */
export interface OtherBuild {
  name: string;
  core: Core;
  createEngine(): Promise<Engine>;
}

/** An older build refuses an option that came after it. */
export function canOpen({ core }: OtherBuild, { positions }: GameSuite): boolean {
  try {
    return positions.every((record) => core.status(record));
  } catch {
    return false;
  }
}

/** The other build's figure, and how many times as fast this build is. */
export interface Beside {
  figure: Spread;
  ratio: Spread;
}

export const besideTimes = (own: number[], other: number[]): Beside => ({
  figure: spread(other),
  ratio: ratioOf(other, own),
});

export const besideRates = (own: number[], other: number[]): Beside => ({
  figure: spread(other),
  ratio: ratioOf(own, other),
});
