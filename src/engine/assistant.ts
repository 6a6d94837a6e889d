// A second worker, which does one part of each analysis. The first never waits for it: whatever this one has not done by
// the time that the first is free, the first does itself. So a worker that is slow, or cannot start, costs nothing.

import type { PartReport } from '../search/part.js';
import type { Connection } from './connection.js';
import { search } from './search.js';

/** It stops after this long without work. */
const IDLE_MS = 5000;

export class Assistant {
  private connection?: Connection;
  private analyses = 0;
  private timer?: ReturnType<typeof setTimeout>;

  constructor(private readonly main: Connection) {}

  /** Works on an analysis until the result is called. */
  assist(view: unknown, options: object, supply: (report: PartReport) => unknown): () => void {
    const controller = new AbortController();
    const onProgress = (report: unknown): unknown => report && supply(report as PartReport);
    clearTimeout(this.timer);
    this.analyses++;
    this.connection ??= this.main.extra();
    search(this.connection, 'assist', view, { ...options, signal: controller.signal, onProgress }).then(
      onProgress,
      () => {},
    );
    return () => {
      controller.abort();
      if (--this.analyses > 0) return;
      this.timer = setTimeout(() => this.stop(), IDLE_MS);
      // In Node, it must not keep the process alive.
      this.timer.unref?.();
    };
  }

  private stop(): void {
    this.connection?.dispose();
    this.connection = undefined;
  }
}
