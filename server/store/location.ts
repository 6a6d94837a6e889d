import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';

const FILE = 'crossways.db';

export const isPostgres = (database: string): boolean => /^postgres(ql)?:\/\//i.test(database);

/** The same wherever the server is started, unless that folder has games of its own. */
export async function defaultDatabase(): Promise<string> {
  if (existsSync(FILE)) return FILE;
  // Loaded only here, since it throws for a user who has no home.
  const { default: envPaths } = await import('env-paths');
  return join(envPaths('crossways', { suffix: '' }).data, FILE);
}

/** For the log: a whole path, or an address without its user, password and settings. */
export const describeDatabase = (database: string): string =>
  isPostgres(database) ? database.replace(/\/\/.*@/s, '//').replace(/\?.*/s, '') : resolve(database);
