// The entry `crossways/core`.

import type { Core } from '../methods.js';
import { loadBuild } from './load.js';

export { CrosswaysError, type ErrorCode } from '../errors.js';
export type * from '../../build/games/types.js';
export type { Core, Match } from '../methods.js';
export { parseRecord } from '../records/parse.js';
export type * from '../types.js';

/** The engine's methods, synchronous and on this thread, for scripts and servers. */
export async function loadCore(): Promise<Core> {
  return (await loadBuild()).core;
}
