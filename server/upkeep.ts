import { log, logFault } from './log.js';
import { SILENCE_MS, type Store } from './store/store.js';
import type { Tables } from './tables.js';

const BEAT_MS = SILENCE_MS / 5;
const SWEEP_MS = 60 * 60_000;

/** Says that this process is alive, notices when another dies, and deletes idle tables. The result stops it. */
export async function startUpkeep(store: Store, tables: Tables, keepMs: number): Promise<() => Promise<void>> {
  let running: string[] = [];
  async function beat(): Promise<void> {
    const before = running;
    running = await store.beat(tables.process);
    // Those who were connected to a process are present only while it is.
    if (String(running.sort()) === String(before)) tables.retryRefreshes();
    else tables.onGap();
  }

  async function sweep(): Promise<void> {
    const count = await store.expire(keepMs);
    if (count === 0) return;
    log('expired', { tables: count });
    tables.onGap();
  }

  await beat();
  await sweep();
  const timers = [
    setInterval(() => beat().catch(logFault), BEAT_MS),
    setInterval(() => sweep().catch(logFault), SWEEP_MS),
  ];
  return async () => {
    for (const timer of timers) clearInterval(timer);
    await store.retire(tables.process).catch(logFault);
  };
}
