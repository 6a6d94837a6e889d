// Sends one search to a worker, and follows it to its end.

import { copyPlain } from '../plain.js';
import { checkListeners } from '../search/listeners.js';
import type { PartReport } from '../search/part.js';
import type { Tasks } from '../search/tasks.js';
import type { Assistant } from './assistant.js';
import type { Channel } from './channel.js';
import type { Connection } from './connection.js';
import { unwrap } from './outcome.js';

let searchesStarted = 0;

/** Settles as the work does, or rejects as soon as the signal aborts. */
function untilAborted<Result>(work: Promise<Result>, signal: AbortSignal | undefined): Promise<Result> {
  if (!signal) return work;
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(signal.reason);
    signal.addEventListener('abort', abort);
    work.then(resolve, reject).finally(() => signal.removeEventListener('abort', abort));
  });
}

export async function search(
  connection: Connection,
  method: keyof Tasks,
  givenSubject: unknown,
  given: unknown,
  assistant?: Assistant,
): Promise<unknown> {
  connection.throwIfDisposed();
  const { signal, onProgress } = checkListeners(given);
  signal?.throwIfAborted();
  const subject = copyPlain(givenSubject, method.startsWith('review') ? 'bad-record' : 'bad-view');
  const options = copyPlain(
    { ...(given as object), signal: undefined, ...(onProgress && { onProgress: true }) },
    'bad-option',
  );
  // A search that is sent again does not repeat the progress that it had reported.
  let reported = 0;

  async function follow(channel: Channel): Promise<unknown> {
    signal?.throwIfAborted();
    const id = ++searchesStarted;
    let heard = 0;
    let ended = false;
    const first = channel.call((service) => service.search(id, method, subject, options));
    // A report that is lost with its worker is missed by nobody.
    const supply = (report: PartReport): unknown =>
      channel.call((service) => service.supply(id, report)).catch(() => {});
    const dismiss = assistant?.assist(subject, options as object, supply);
    try {
      let news = await untilAborted(first, signal);
      for (;;) {
        for (const progress of news.progress) {
          signal?.throwIfAborted();
          if (++heard <= reported) continue;
          reported = heard;
          onProgress?.(progress);
        }
        signal?.throwIfAborted();
        ended = news.outcome !== undefined;
        if (news.outcome) return unwrap(news.outcome);
        news = await untilAborted(
          channel.call((service) => service.news(id)),
          signal,
        );
      }
    } finally {
      dismiss?.();
      if (!ended) channel.cancel(id);
    }
  }
  return untilAborted(connection.use(follow), signal);
}
