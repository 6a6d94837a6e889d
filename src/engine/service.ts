// What stands behind an engine, in a worker or on the page's own thread.

import { CORE_ID } from '../../build/core-id.js';
import { Binding } from '../binding/binding.js';
import { createQueries } from '../queries/queries.js';
import { Replays } from '../queries/replays.js';
import type { PartReport } from '../search/part.js';
import { createTasks, type Tasks } from '../search/tasks.js';
import { failed, type Outcome } from './outcome.js';
import { Scheduler, type News } from './scheduler.js';

export interface Service {
  /** Comes first. False means that this service belongs to another release than that core. */
  start(core: WebAssembly.Module, coreId: string): Promise<boolean>;
  query(method: string, args: unknown[]): Promise<Outcome>;
  /** Starts a search, and waits for its first news. */
  search(id: number, method: keyof Tasks, subject: unknown, options: unknown): Promise<News>;
  news(id: number): Promise<News>;
  /** Gives a search what another worker has done of it. */
  supply(id: number, report: PartReport): Promise<void>;
  cancel(id: number): Promise<void>;
  ping(): Promise<void>;
}

export function createService(): Service {
  const scheduler = new Scheduler();
  let queries: Record<string, (...args: unknown[]) => unknown>;
  let tasks: Tasks;
  return {
    async start(core, coreId) {
      if (coreId !== CORE_ID) return false;
      const binding = new Binding(await WebAssembly.instantiate(core));
      const replays = new Replays(binding);
      queries = createQueries(binding, replays) as unknown as typeof queries;
      tasks = createTasks(binding, replays);
      return true;
    },
    async query(method, args) {
      try {
        return { value: queries[method](...args) };
      } catch (error) {
        return failed(error);
      }
    },
    async search(id, method, subject, options) {
      try {
        scheduler.add(id, tasks[method](subject, options));
      } catch (error) {
        return { progress: [], outcome: failed(error) };
      }
      return scheduler.news(id);
    },
    news: (id) => scheduler.news(id),
    supply: async (id, report) => scheduler.supply(id, report),
    cancel: async (id) => scheduler.cancel(id),
    async ping() {},
  };
}
