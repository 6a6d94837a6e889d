import { PACKED_CORE } from '../../build/simd.js';
import { WORKER_SOURCE } from '../../build/worker.js';
import type { Engine, EngineOptions } from '../methods.js';
import { startEngine } from './start.js';

/** Starts the core in a worker, or failing that on this thread. */
export const createEngine = (options?: EngineOptions): Promise<Engine> =>
  startEngine({ packedCore: PACKED_CORE, workerSource: WORKER_SOURCE }, options);
