// One engine for every widget on the page, which lives for as long as any of them needs it.

import { SEARCHES, type Engine } from '../../src/methods.js';
import type { Effort } from '../../src/types.js';
import { createPageEngine } from '../loading/engine.js';
import { noteSearch } from './idle.js';

/** Long enough that moving or remounting a widget does not restart the worker. */
const GRACE_MS = 200;

interface Share {
  users: number;
  engine?: Promise<Engine>;
  timer?: ReturnType<typeof setTimeout>;
}

const shares = new Map<string, Share>();
const modes = new Map<string, Engine['mode']>();

/** Keeps the engine alive, without starting it, until the result is called. */
export function keepEngine(workerUrl: string): () => void {
  const share = shares.get(workerUrl) ?? { users: 0 };
  shares.set(workerUrl, share);
  share.users++;
  clearTimeout(share.timer);
  return () => {
    if (--share.users > 0) return;
    share.timer = setTimeout(() => {
      shares.delete(workerUrl);
      share.engine?.then(
        (engine) => engine.dispose(),
        () => {},
      );
    }, GRACE_MS);
  };
}

function start(workerUrl: string): Promise<Engine> {
  const share = shares.get(workerUrl)!;
  return (share.engine ??= createPageEngine(workerUrl ? { workerUrl } : {}).catch((error: unknown) => {
    share.engine = undefined;
    throw error;
  }));
}

/** Starts an engine that is being kept, ahead of its first call. That call reports any failure. */
export function warmEngine(workerUrl: string): void {
  if (shares.has(workerUrl)) start(workerUrl).catch(() => {});
}

async function call(workerUrl: string, method: string, args: unknown[]): Promise<unknown> {
  const release = keepEngine(workerUrl);
  try {
    const engine = await start(workerUrl);
    const result: unknown = await Reflect.get(engine, method)(...args);
    modes.set(workerUrl, engine.mode);
    return result;
  } finally {
    release();
  }
}

/** Stands for the page's engine, and starts it whenever it is called. So it can be kept while the engine comes and goes. */
export function sharedEngine(workerUrl: () => string): Engine {
  return new Proxy({} as Engine, {
    get(_, name) {
      if (name === 'mode') return modes.get(workerUrl());
      // With a `then`, it would be taken for a promise.
      if (typeof name !== 'string' || name === 'then') return undefined;
      return (...args: unknown[]) => {
        const result = call(workerUrl(), name, args);
        if ((SEARCHES as string[]).includes(name)) noteSearch(result, (args[1] as Effort | undefined)?.signal);
        return result;
      };
    },
  });
}
