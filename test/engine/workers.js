import threads from 'node:worker_threads';
import { expect, vi } from 'vitest';

/** Counts the workers that start from now on, and those of them that have stopped. */
export function watchWorkers(onStart = () => {}) {
  const count = { started: 0, stopped: 0 };
  const { Worker } = threads;
  vi.spyOn(threads, 'Worker').mockImplementation(function (...args) {
    count.started++;
    const worker = new Worker(...args).on('exit', () => count.stopped++);
    onStart(worker);
    return worker;
  });
  return count;
}
export const allStopped = (count) => vi.waitFor(() => expect(count.stopped).toBe(count.started), 60_000);
