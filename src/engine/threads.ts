/** Node's `worker_threads`, fetched in a way that no bundler tries to resolve. Undefined in a browser. */
export const nodeThreads = (): typeof import('node:worker_threads') | undefined =>
  globalThis.process?.getBuiltinModule?.('node:worker_threads');

/** More would cost more memory than they save time. */
const MOST_USUAL_WORKERS = 8;

/** A worker for each core, but for one that is left to the page where there are more than two. */
export function usualWorkers(): number {
  const os = globalThis.process?.getBuiltinModule?.('node:os');
  const cores = os?.availableParallelism() ?? globalThis.navigator?.hardwareConcurrency ?? 1;
  return Math.min(cores > 2 ? cores - 1 : cores, MOST_USUAL_WORKERS);
}
