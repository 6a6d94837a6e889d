// Searches that nobody is waiting for give way to all others, whichever widget they come from.

const idleSignals = new WeakSet<AbortSignal>();
/** Aborts whenever a search begins that somebody is waiting for. */
let calm = new AbortController();
const awaited = new Set<Promise<unknown>>();

/** Tells of a search, and of the signal that it was given. */
export function noteSearch(search: Promise<unknown>, signal?: AbortSignal): void {
  if (signal && idleSignals.has(signal)) return;
  calm.abort();
  calm = new AbortController();
  const settled: Promise<unknown> = search.catch(() => {}).then(() => awaited.delete(settled));
  awaited.add(settled);
}

/** Runs a search while no other does, and begins it again after any that interrupts it. */
export async function whenIdle<Result>(
  search: (signal: AbortSignal) => Promise<Result>,
  stop: AbortSignal,
): Promise<Result> {
  for (;;) {
    while (awaited.size > 0) await Promise.all(awaited);
    stop.throwIfAborted();
    const signal = AbortSignal.any([stop, calm.signal]);
    idleSignals.add(signal);
    try {
      return await search(signal);
    } catch (error) {
      if (!signal.aborted) throw error;
    }
  }
}
