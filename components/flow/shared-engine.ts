// One engine for every widget on the page, which lives for as long as any of them needs it.

import type { Engine } from '../../src/methods.js';
import { createPageEngine } from '../loading/engine.js';

/** Long enough that moving or remounting a widget does not restart the worker. */
const GRACE_MS = 200;

interface Share {
  users: number;
  engine?: Promise<Engine>;
  timer?: ReturnType<typeof setTimeout>;
}

const shares = new Map<string, Share>();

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

export async function withEngine<T>(workerUrl: string, work: (engine: Engine) => Promise<T>): Promise<T> {
  const release = keepEngine(workerUrl);
  const share = shares.get(workerUrl)!;
  share.engine ??= createPageEngine(workerUrl ? { workerUrl } : {}).catch((error: unknown) => {
    share.engine = undefined;
    throw error;
  });
  try {
    return await work(await share.engine);
  } finally {
    release();
  }
}
