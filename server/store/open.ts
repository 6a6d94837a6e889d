import { problemOf } from '../../src/text/english.js';
import { isPostgres } from './location.js';
import { StoreFault, type Store } from './store.js';

/** A store whose every failure is a `StoreFault`. Only the driver that is needed is loaded. */
export async function openStore(database: string): Promise<Store> {
  const store = isPostgres(database)
    ? await (await import('./postgres.js')).openPostgres(database)
    : await (await import('./sqlite.js')).openSqlite(database);
  const guarded = Object.entries(store).map(([name, method]) => [
    name,
    (...args: unknown[]) => method(...args).catch((error: unknown) => Promise.reject(new StoreFault(problemOf(error)))),
  ]);
  return Object.fromEntries(guarded);
}
