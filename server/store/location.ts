import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import envPaths from 'env-paths';

const FILE = 'crossways.db';

export const isPostgres = (database: string): boolean => /^postgres(ql)?:\/\//i.test(database);

/** The same wherever the server is started, unless that folder has games of its own. */
export const defaultDatabase = (): string =>
  existsSync(FILE) ? FILE : join(envPaths('crossways', { suffix: '' }).data, FILE);

/** For the log: a whole path, or an address without its user, password and settings. */
export const describeDatabase = (database: string): string =>
  isPostgres(database) ? database.replace(/\/\/.*@/s, '//').replace(/\?.*/s, '') : resolve(database);
