#!/usr/bin/env node
// The command `crossways-server`.

import { problemOf } from '../src/text/english.js';
import { log } from './log.js';
import { HELP, readSettings } from './settings.js';
import { startServer, type RunningServer } from './start.js';
import { describeDatabase, isPostgres } from './store/location.js';

/** Nothing acknowledged depends on a clean stop, so one that hangs is cut short. */
const STOP_MS = 8000;

function stopOnSignals(server: RunningServer): void {
  let isStopping = false;
  async function stop(signal: string): Promise<void> {
    // Under npm, Ctrl+C arrives twice.
    if (isStopping) return;
    isStopping = true;
    log('stopping', { signal });
    setTimeout(() => process.exit(1), STOP_MS);
    await server.stop();
    log('stopped');
    process.exit(0);
  }
  process.on('SIGINT', stop).on('SIGTERM', stop);
}

// Games go on when whatever reads the log has gone.
process.stdout.on('error', () => {});

try {
  const settings = await readSettings(process.argv.slice(2));
  if (settings?.command) {
    const { command, database } = settings;
    if (isPostgres(database)) throw new Error(`${command.name} is for SQLite. For PostgreSQL, use pg_dump and psql.`);
    const commands = await import('./store/sqlite-backup.js');
    console.log(commands[command.name](database, command.file));
  } else if (settings) {
    const server = await startServer(settings);
    stopOnSignals(server);
    console.log(`Crossways is listening on ${server.address}`);
    log('started', { database: describeDatabase(settings.database) });
  } else console.log(HELP);
} catch (error) {
  console.error(`crossways-server: ${problemOf(error)}`);
  process.exit(1);
}
