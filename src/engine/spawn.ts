// The ways to start a thread, for Node and for browsers.

import type { Endpoint } from 'comlink';
import nodeEndpoint from 'comlink/dist/esm/node-adapter.mjs';
import { nodeThreads } from './threads.js';

export interface Thread {
  endpoint: Endpoint;
  /** Whether the thread should keep its process from exiting. */
  keepAlive?(needed: boolean): void;
  stop(): void;
}

/** Starts a thread, or throws. `onDeath` is called if the thread is seen to fail. */
export type Spawn = (onDeath: () => void) => Thread;

interface ScriptPolicy {
  createScriptURL(url: string): string;
}
interface TrustedTypesScope {
  trustedTypes?: { createPolicy(name: string, rules: ScriptPolicy): ScriptPolicy };
}

let policy: ScriptPolicy | undefined;
const blobUrls = new Map<string, string>();

function trusted(url: string): string {
  try {
    policy ??= (globalThis as TrustedTypesScope).trustedTypes?.createPolicy('crossways', {
      createScriptURL: (same) => same,
    });
  } catch {
    // The page does not allow that policy. If it does not require one either, the plain address still works.
  }
  return policy?.createScriptURL(url) ?? url;
}

function blobUrlOf(source: string): string {
  if (!blobUrls.has(source)) blobUrls.set(source, URL.createObjectURL(new Blob([source], { type: 'text/javascript' })));
  return blobUrls.get(source)!;
}

const spawnInBrowser =
  (url: () => string): Spawn =>
  (onDeath) => {
    const worker = new Worker(trusted(url()), { name: 'crossways' });
    worker.onerror = (event) => {
      event.preventDefault();
      onDeath();
    };
    return { endpoint: worker, stop: () => worker.terminate() };
  };

const spawnInNode =
  (threads: typeof import('node:worker_threads'), source: string): Spawn =>
  (onDeath) => {
    // The parent's flags, such as `--input-type=module`, would change how the source is read.
    const worker = new threads.Worker(source, { eval: true, execArgv: [] });
    worker.on('error', onDeath).on('exit', onDeath);
    return {
      endpoint: nodeEndpoint(worker as unknown as Parameters<typeof nodeEndpoint>[0]),
      keepAlive: (needed) => (needed ? worker.ref() : worker.unref()),
      stop: () => void worker.terminate(),
    };
  };

/** The ways to start a worker here, in the order to try them. */
export function spawners(source: string, workerUrl: string | undefined): Spawn[] {
  const threads = nodeThreads();
  if (threads) return [spawnInNode(threads, source)];
  const fromBlob = spawnInBrowser(() => blobUrlOf(source));
  return workerUrl ? [spawnInBrowser(() => workerUrl), fromBlob] : [fromBlob];
}
