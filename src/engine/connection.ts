import { asFailure, failure } from '../text/english.js';
import { Channel, CHANNEL_LOST } from './channel.js';
import type { Spawn } from './spawn.js';

const ATTEMPTS = 3;

const lostWorker = (): Error => failure('engine-unavailable', 'engine.failed', { problem: 'problem.worker' });

/** Keeps an engine connected. The engine holds no games, so work that a dead worker lost is simply sent again. */
export class Connection {
  private channel: Channel | undefined;
  private opening: Promise<Channel> | undefined;
  private disposed = false;
  private readonly extras = new Set<Connection>();

  constructor(
    private readonly core: Promise<WebAssembly.Module>,
    private readonly spawners: Spawn[],
    /** The connection that this one is an extra of. */
    private readonly main?: Connection,
  ) {}

  get isDisposed(): boolean {
    return this.disposed;
  }

  get mode(): 'worker' | 'inline' {
    return this.channel?.mode ?? 'inline';
  }

  /** A connection to one more worker, which never falls back on this thread and does not outlive this one. */
  extra(): Connection {
    const extra = new Connection(this.core, this.spawners, this);
    this.extras.add(extra);
    return extra;
  }

  /** Settles once the service has started. */
  open(): Promise<void> {
    return this.use(async () => {});
  }

  async use<Result>(work: (channel: Channel) => Promise<Result>): Promise<Result> {
    for (let attempt = 1; attempt <= ATTEMPTS; attempt++) {
      this.throwIfDisposed();
      try {
        return await work(
          this.channel?.closed === false ? this.channel : await (this.opening ??= this.connect(attempt)),
        );
      } catch (error) {
        if (error !== CHANNEL_LOST) throw error;
      }
    }
    this.throwIfDisposed();
    throw lostWorker();
  }

  throwIfDisposed(): void {
    if (this.disposed) throw failure('disposed', 'engine.disposed');
  }

  dispose(): void {
    this.disposed = true;
    this.channel?.close();
    this.main?.extras.delete(this);
    for (const extra of this.extras) extra.dispose();
  }

  private async connect(timeoutFactor: number): Promise<Channel> {
    try {
      let channel: Channel | undefined;
      for (const spawn of this.spawners) channel ??= await Channel.toWorker(spawn, this.core, timeoutFactor * 2 - 1);
      if (!channel && this.main) throw lostWorker();
      this.channel = channel ?? (await Channel.inline(await this.core));
      if (this.disposed) this.channel.close();
      return this.channel;
    } catch (error) {
      throw asFailure(error);
    } finally {
      this.opening = undefined;
    }
  }
}
