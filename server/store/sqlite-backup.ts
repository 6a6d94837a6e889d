// The commands `backup` and `restore`.

import { closeSync, existsSync, fsyncSync, openSync, realpathSync, renameSync, rmSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import Database from 'libsql';
import { problemOf } from '../../src/text/english.js';
import { touchPrivately } from './sqlite-files.js';
import { lockDatabase } from './sqlite-lock.js';
import { checkSchema } from './store.js';

const firstValue = (db: Database.Database, query: string): unknown => (db.prepare(query).raw().get() as unknown[])[0];

/** Writes all that is committed in `source` to a new file beside `target`. It gives that file, and counts its tables. */
function copyBeside(source: string, target: string): { copy: string; tables: number } {
  if (!existsSync(source)) throw new Error(`There is no file at ${resolve(source)}.`);
  if (existsSync(target) && realpathSync(source) === realpathSync(target))
    throw new Error(`${resolve(target)} is the database itself. Name another file.`);
  const copy = `${target}.partial`;
  rmSync(copy, { force: true });
  touchPrivately(copy);
  let db: Database.Database | undefined;
  try {
    db = new Database(source);
    db.exec('pragma busy_timeout = 5000');
    checkSchema(firstValue(db, 'pragma user_version') as number);
    const tables = firstValue(db, 'select count(*) from crossways_tables') as number;
    db.prepare('vacuum into ?').run([copy]);
    const descriptor = openSync(copy, 'r+');
    fsyncSync(descriptor);
    closeSync(descriptor);
    return { copy, tables };
  } catch (error) {
    rmSync(copy, { force: true });
    throw new Error(`The games in ${resolve(source)} cannot be copied: ${problemOf(error)}.`, { cause: error });
  } finally {
    db?.close();
  }
}

export function backup(database: string, file: string): string {
  const { copy, tables } = copyBeside(database, file);
  renameSync(copy, file);
  return `Backed up ${resolve(database)} to ${resolve(file)}. Tables: ${tables}.`;
}

export function restore(database: string, file: string): string {
  const live = existsSync(database) ? realpathSync(database) : resolve(database);
  const unlock = lockDatabase(live);
  try {
    const { copy, tables } = copyBeside(file, live);
    const aside = `${live}.replaced-${new Date().toISOString().replaceAll(':', '')}`;
    const hadGames = existsSync(live) && statSync(live).size > 0;
    // A crash leaves a write-ahead log, which SQLite would replay into whatever file next has the database's name.
    for (const suffix of ['', '-wal', '-shm']) {
      if (hadGames && existsSync(live + suffix)) renameSync(live + suffix, aside + suffix);
      else rmSync(live + suffix, { force: true });
    }
    renameSync(copy, live);
    return `Restored ${live} from ${resolve(file)}. Tables: ${tables}.${hadGames ? ` What it held is in ${aside}.` : ''}`;
  } finally {
    unlock();
  }
}
