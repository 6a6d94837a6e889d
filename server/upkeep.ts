import { pause } from '../src/referee/pause.js';
import { log, logFault } from './log.js';
import { POLL_MS, type Store } from './store/store.js';
import type { Tables } from './tables.js';

const SWEEP_MS = 60 * 60_000;
const CLOCKS_AT_ONCE = 50;

/** Looks at the clocks that are due, whatever the bots are doing, and deletes idle tables. The result stops it. */
export async function startUpkeep(store: Store, tables: Tables, keepMs: number): Promise<() => Promise<void>> {
  const stopping = new AbortController();

  async function watchClocks(): Promise<void> {
    while (!stopping.signal.aborted) {
      const due = await store.claim('clock', CLOCKS_AT_ONCE).catch((error: unknown) => (logFault(error), []));
      // Any change looks at the clock.
      await Promise.all(due.map((id) => tables.change(id, () => {}).catch(logFault)));
      if (due.length < CLOCKS_AT_ONCE) await pause(POLL_MS);
    }
  }

  async function sweep(): Promise<void> {
    const count = await store.expire(keepMs);
    if (count === 0) return;
    log('expired', { tables: count });
    tables.onGap();
  }

  await sweep();
  const timer = setInterval(() => sweep().catch(logFault), SWEEP_MS);
  const watching = watchClocks();
  return async () => {
    clearInterval(timer);
    stopping.abort();
    await watching;
  };
}
