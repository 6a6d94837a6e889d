import { wrap } from 'comlink';
import { CORE_ID } from '../../build/core-id.js';
import { throwExplained } from '../core/compile.js';
import type { Service } from './service.js';
import type { Spawn, Thread } from './spawn.js';

const PING_MS = 500;
/** A worker that is terminated from outside, or is the wrong script, gives no sign but silence. */
const SILENT_PINGS = 6;

/** What calls to a dead worker fail with. Comlink would leave them waiting for ever. */
export const CHANNEL_LOST = Symbol('channel lost');

/** A connection to one service, which notices when the service dies. */
export class Channel {
  closed = false;
  private readonly waiting = new Set<(reason: unknown) => void>();
  private watch: ReturnType<typeof setInterval> | undefined;
  private service!: Service;
  private thread: Thread | undefined;

  /** `timeoutFactor` multiplies how long a worker may be silent, for a machine that has proved slow. */
  private constructor(private readonly timeoutFactor: number) {}

  /** A worker that has started, or undefined. */
  static async toWorker(
    spawn: Spawn,
    core: Promise<WebAssembly.Module>,
    timeoutFactor: number,
  ): Promise<Channel | undefined> {
    const channel = new Channel(timeoutFactor);
    try {
      channel.thread = spawn(() => channel.close());
      channel.service = wrap<Service>(channel.thread.endpoint);
      // The thread starts up while the core compiles.
      if (await channel.call(async (service) => service.start(await core, CORE_ID))) return channel;
    } catch {
      // Whatever the cause, the caller has another way to try.
    }
    channel.close();
    return undefined;
  }

  static async inline(core: WebAssembly.Module): Promise<Channel> {
    const channel = new Channel(1);
    channel.service = (await import('./program.js')).createService();
    await channel.service.start(core, CORE_ID).catch(throwExplained);
    return channel;
  }

  get mode(): 'worker' | 'inline' {
    return this.thread ? 'worker' : 'inline';
  }

  call<Result>(ask: (service: Service) => Promise<Result>): Promise<Result> {
    return new Promise<Result>((resolve, reject) => {
      if (this.closed) return reject(CHANNEL_LOST);
      if (this.waiting.add(reject).size === 1) this.startWatching();
      ask(this.service)
        .then(resolve, reject)
        .finally(() => {
          if (this.waiting.delete(reject) && this.waiting.size === 0) this.stopWatching();
        });
    });
  }

  /** Stops a search. It works on a closed channel too, since an inline service outlives its channel. */
  cancel(id: number): void {
    if (!this.closed || !this.thread) void this.service.cancel(id);
  }

  close(): void {
    if (this.closed) return;
    this.closed = true;
    this.stopWatching();
    this.thread?.stop();
    for (const reject of this.waiting) reject(CHANNEL_LOST);
    this.waiting.clear();
  }

  private startWatching(): void {
    if (!this.thread) return;
    this.thread.keepAlive?.(true);
    // Counting ticks, not time, spares a worker whose page was merely frozen.
    let silence = 0;
    this.watch = setInterval(() => {
      if (++silence > SILENT_PINGS * this.timeoutFactor) this.close();
      else void this.service.ping().then(() => (silence = 0));
    }, PING_MS);
  }

  private stopWatching(): void {
    clearInterval(this.watch);
    this.thread?.keepAlive?.(false);
  }
}
