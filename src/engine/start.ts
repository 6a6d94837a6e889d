import { compileCore } from '../core/compile.js';
import { Field } from '../field.js';
import type { ErrorCode } from '../errors.js';
import { CATALOGUE } from '../games/catalogue.js';
import type { Engine, EngineOptions, Queries, Searches } from '../methods.js';
import { copyPlain } from '../plain.js';
import { checkTime } from '../search/effort.js';
import { checkListeners } from '../search/listeners.js';
import type { Tasks } from '../search/tasks.js';
import type { GameRecord, ReviewedMove, ReviewOptions } from '../types.js';
import { Connection } from './connection.js';
import type { Channel } from './channel.js';
import { unwrap } from './outcome.js';
import { spawners } from './spawn.js';
import { spreadReview, workersFor } from './spread-review.js';
import { usualWorkers } from './threads.js';

/** Each method, with the error for a first argument that is not even plain data. */
const QUERIES: Record<keyof Queries, ErrorCode> = {
  newGame: 'bad-option',
  play: 'bad-record',
  status: 'bad-record',
  view: 'bad-record',
  legalMoves: 'bad-record',
  history: 'bad-record',
  log: 'bad-record',
  choices: 'bad-view',
  preview: 'bad-view',
};
const SEARCHES: Record<keyof Searches, ErrorCode> = {
  analyse: 'bad-view',
  chooseMove: 'bad-view',
  threat: 'bad-view',
  weigh: 'bad-view',
  review: 'bad-record',
};

export const ENGINE_METHODS: readonly string[] = [
  ...Object.keys({ ...QUERIES, ...SEARCHES }),
  ...CATALOGUE.flatMap((info) => info.tools),
];

const MOST_WORKERS = 1024;

let searchesStarted = 0;

async function query(connection: Connection, method: string, code: ErrorCode, given: unknown[]): Promise<unknown> {
  connection.throwIfDisposed();
  const args = given.map((argument, index) => copyPlain(argument, index === 0 ? code : 'bad-option'));
  return unwrap(await connection.use((channel) => channel.call((service) => service.query(method, args))));
}

/** Settles as the work does, or rejects as soon as the signal aborts. */
function untilAborted<Result>(work: Promise<Result>, signal: AbortSignal | undefined): Promise<Result> {
  if (!signal) return work;
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(signal.reason);
    signal.addEventListener('abort', abort);
    work.then(resolve, reject).finally(() => signal.removeEventListener('abort', abort));
  });
}

async function search(
  connection: Connection,
  method: keyof Tasks,
  givenSubject: unknown,
  given: unknown,
): Promise<unknown> {
  connection.throwIfDisposed();
  const { signal, onProgress } = checkListeners(given);
  signal?.throwIfAborted();
  const subject = copyPlain(givenSubject, method === 'reviewTurn' ? 'bad-record' : SEARCHES[method]);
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
    try {
      let news = await untilAborted(
        channel.call((service) => service.search(id, method, subject, options)),
        signal,
      );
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
      if (!ended) channel.cancel(id);
    }
  }
  return untilAborted(connection.use(follow), signal);
}

async function review(connection: Connection, most: number, givenRecord: unknown, given: unknown): Promise<unknown> {
  connection.throwIfDisposed();
  const { signal, onProgress } = checkListeners(given);
  const record = copyPlain(givenRecord, 'bad-record') as GameRecord | undefined;
  const total = Array.isArray(record?.moves) ? record.moves.length : 0;
  const workers = connection.mode === 'worker' ? workersFor(total, most) : 1;
  if (workers < 2) return search(connection, 'review', record, given);

  const options = { ...(given as ReviewOptions), onProgress: undefined };
  checkTime(new Field(options, 'bad-option', 'options').get('timeMs'));
  return spreadReview(connection, workers, {
    total,
    timeMs: options.timeMs ?? undefined,
    judge: (worker, index, timeMs) =>
      search(worker, 'reviewTurn', { record, index }, { ...options, timeMs }) as Promise<ReviewedMove[]>,
    onProgress(progress) {
      signal?.throwIfAborted();
      onProgress?.(progress);
    },
  });
}

/** The built code that an engine runs: that of every game, or in the lazy build that of one. */
export interface EngineCode {
  packedCore: string;
  workerSource: string;
}

export async function startEngine({ packedCore, workerSource }: EngineCode, options?: EngineOptions): Promise<Engine> {
  const field = new Field(options, 'bad-option', 'options').or({}).only(['worker', 'workerUrl', 'workers']);
  const workerUrl = options?.workerUrl ? String(options.workerUrl) : undefined;
  const ways = field.get('worker').or(true).bool() ? spawners(workerSource, workerUrl) : [];
  const workers = field.get('workers').isMissing ? undefined : field.get('workers').int(1, MOST_WORKERS);
  // The worker is asked for first, since it takes the longest to start.
  const core = Promise.resolve(packedCore).then(compileCore);
  const connection = new Connection(core, ways);
  await Promise.all([core, connection.open()]);

  const engine: Record<string, unknown> = {
    get mode() {
      return connection.mode;
    },
    dispose: () => connection.dispose(),
  };
  const tools = CATALOGUE.flatMap((info) => info.tools).map((name): [string, ErrorCode] => [name, 'bad-option']);
  for (const [name, code] of [...Object.entries(QUERIES), ...tools]) {
    engine[name] = (...args: unknown[]) => query(connection, name, code, args);
  }
  for (const name of Object.keys(SEARCHES) as (keyof Searches)[]) {
    engine[name] = (subject: unknown, given: unknown) => search(connection, name, subject, given);
  }
  engine.review = (record: unknown, given: unknown) => review(connection, workers ?? usualWorkers(), record, given);
  return engine as unknown as Engine;
}
