// A SQLite database as files on a disk. None of this needs the driver.

import { closeSync, mkdirSync, openSync, realpathSync } from 'node:fs';
import { open, realpath, stat } from 'node:fs/promises';
import { dirname } from 'node:path';

/** How a database begins, and its write-ahead log in either byte order. */
const SIGNATURES = ['SQLite format 3\0', '\x37\x7f\x06\x82', '\x37\x7f\x06\x83'];

/** Makes the file if there is none, so that only its owner can read the seeds in it, and gives its real path. */
export function touchPrivately(file: string): string {
  mkdirSync(dirname(file), { recursive: true });
  closeSync(openSync(file, 'a', 0o600));
  return realpathSync(file);
}

/** Whether the file at a real path belongs to `database`, or is a copy of any database. */
export async function holdsGames(file: string, database: string): Promise<boolean> {
  // By name first: to open and close a file would drop the locks that this process holds on it.
  const live = await realpath(database).catch(() => undefined);
  if (live && ['', '-wal', '-shm', '-journal', '-lock'].some((suffix) => file === live + suffix)) return true;
  if (!(await stat(file)).isFile()) return false;
  const handle = await open(file);
  const { buffer } = await handle.read(Buffer.alloc(16)).finally(() => handle.close());
  return SIGNATURES.some((signature) => buffer.toString('latin1').startsWith(signature));
}
