import { asFailure, failure } from '../text/english.js';
import { Channel, CHANNEL_LOST } from './channel.js';
import type { Spawn } from './spawn.js';

const ATTEMPTS = 3;

/** Keeps an engine connected. The engine holds no games, so work that a dead worker lost is simply sent again. */
export class Connection {
  private channel: Channel | undefined;
  private opening: Promise<Channel> | undefined;
  private disposed = false;

  constructor(
    private readonly core: Promise<WebAssembly.Module>,
    private readonly spawners: Spawn[],
  ) {}

  get mode(): 'worker' | 'inline' {
    return this.channel?.mode ?? 'inline';
  }

  async use<Result>(work: (channel: Channel) => Promise<Result>): Promise<Result> {
    for (let attempt = 1; attempt <= ATTEMPTS; attempt++) {
      this.throwIfDisposed();
      try {
        return await work(this.channel?.closed === false ? this.channel : await (this.opening ??= this.open(attempt)));
      } catch (error) {
        if (error !== CHANNEL_LOST) throw error;
      }
    }
    this.throwIfDisposed();
    throw failure('engine-unavailable', 'engine.failed', { problem: `its worker died ${ATTEMPTS} times` });
  }

  throwIfDisposed(): void {
    if (this.disposed) throw failure('disposed', 'engine.disposed');
  }

  dispose(): void {
    this.disposed = true;
    this.channel?.close();
  }

  private async open(patience: number): Promise<Channel> {
    try {
      let channel: Channel | undefined;
      for (const spawn of this.spawners) channel ??= await Channel.toWorker(spawn, this.core, patience * 2 - 1);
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
