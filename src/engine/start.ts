import { compileCore } from '../core/compile.js';
import { Field } from '../field.js';
import type { ErrorCode } from '../errors.js';
import { CATALOGUE } from '../games/catalogue.js';
import { SEARCHES, type Engine, type EngineOptions, type Queries } from '../methods.js';
import { copyPlain } from '../plain.js';
import { checkTime, LONG_ITERATIONS } from '../search/effort.js';
import { checkKnown, knownTurn } from '../search/known.js';
import { checkListeners } from '../search/listeners.js';
import type { AnalyseOptions, GameRecord, ReviewedMove, ReviewOptions } from '../types.js';
import { Assistant } from './assistant.js';
import { Connection } from './connection.js';
import { unwrap } from './outcome.js';
import { search } from './search.js';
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

export const ENGINE_METHODS: readonly string[] = [
  ...Object.keys(QUERIES),
  ...SEARCHES,
  ...CATALOGUE.flatMap((info) => info.tools),
];

const MOST_WORKERS = 1024;

async function query(connection: Connection, method: string, code: ErrorCode, given: unknown[]): Promise<unknown> {
  connection.throwIfDisposed();
  const args = given.map((argument, index) => copyPlain(argument, index === 0 ? code : 'bad-option'));
  return unwrap(await connection.use((channel) => channel.call((service) => service.query(method, args))));
}

async function review(connection: Connection, most: number, givenRecord: unknown, given: unknown): Promise<unknown> {
  connection.throwIfDisposed();
  const { signal, onProgress } = checkListeners(given);
  const record = copyPlain(givenRecord, 'bad-record') as GameRecord | undefined;
  const moves = Array.isArray(record?.moves) ? record.moves : [];
  const field = new Field(given, 'bad-option', 'options').or({});
  const known = checkKnown(field, moves);
  const workers = connection.mode === 'worker' ? workersFor(moves.length - known.length, most) : 1;
  if (workers < 2) return search(connection, 'review', record, given);

  const options = { ...(given as ReviewOptions), known: undefined, onProgress: undefined };
  checkTime(field.get('timeMs'));
  return spreadReview(connection, workers, {
    total: moves.length,
    timeMs: options.timeMs ?? undefined,
    judge: (worker, index, timeMs) =>
      search(
        worker,
        'reviewTurn',
        { record, index, known: knownTurn(known, index) },
        { ...options, timeMs },
      ) as Promise<ReviewedMove[]>,
    onProgress(progress) {
      signal?.throwIfAborted();
      onProgress?.(progress);
    },
  });
}

/** A search against the clock could not wait for another worker's last word. */
function isWorthAssisting(given: unknown): boolean {
  const { timeMs, moves, iterations } = (given ?? {}) as AnalyseOptions;
  return !timeMs && !moves && (iterations ?? Infinity) >= LONG_ITERATIONS;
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
  const workers = field.get('workers').or(usualWorkers()).int(1, MOST_WORKERS);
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
  for (const name of SEARCHES) {
    engine[name] = (subject: unknown, given: unknown) => search(connection, name, subject, given);
  }
  const assistant = new Assistant(connection);
  engine.analyse = (view: unknown, given: unknown) => {
    const isAssisted = connection.mode === 'worker' && workers > 1 && isWorthAssisting(given);
    return search(connection, 'analyse', view, given, isAssisted ? assistant : undefined);
  };
  engine.review = (record: unknown, given: unknown) => review(connection, workers, record, given);
  return engine as unknown as Engine;
}
