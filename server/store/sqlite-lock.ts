import Database from 'libsql';
import { touchPrivately } from './sqlite-files.js';

/** Long enough for a server that is being replaced to finish. */
const WAIT_MS = 2000;

/**
 * Keeps every other server from the database at a real path, until the result is called or this process ends. Two that
 * write to one file can corrupt it: https://sqlite.org/wal.html#walresetbug.
 */
export function lockDatabase(file: string): () => void {
  const lock = new Database(touchPrivately(`${file}-lock`));
  try {
    lock.exec(`pragma busy_timeout = ${WAIT_MS}; pragma journal_mode = off; begin exclusive`);
  } catch (error) {
    lock.close();
    if ((error as { code?: string }).code !== 'SQLITE_BUSY') throw error;
    throw new Error(`another crossways-server is using ${file}. Stop it first, or use PostgreSQL for several`, {
      cause: error,
    });
  }
  return () => lock.close();
}
