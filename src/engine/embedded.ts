// The worker's program, as text for a worker and as code for this thread.

import { WORKER_SOURCE } from '../../build/worker.js';

export const workerSource = (): string => WORKER_SOURCE;

export const programHere = (): Promise<typeof import('./program.js')> => import('./program.js');
