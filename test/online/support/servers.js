// Built servers in processes of their own, and clients of them. All last as long as the test or its file.
import { mkdtempSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, onTestFinished } from 'vitest';
import { POSTGRES, spawnPostgres, spawnServer } from '../../../server/bench/processes.ts';
import { loadCore } from '../../../src/core/index.ts';
import * as online from '../../../src/online/index.ts';

export const core = await loadCore();
export const Sqlite = createRequire(new URL('../../../server/', import.meta.url))('libsql');

/** Call in a `describe`. `create()` gives an empty database of that kind, and `run` runs SQL in one. */
export function useDatabases(kind) {
  const folder = mkdtempSync(join(tmpdir(), 'crossways-server-'));
  let files = 0;
  const databases = { create: () => databases.cluster?.newDatabase() ?? join(folder, `games-${++files}.db`) };
  databases.run = (database, sql) => {
    if (databases.cluster) return databases.cluster.run(database, sql);
    const db = new Sqlite(database);
    db.exec(`pragma busy_timeout = 5000; ${sql}`);
    db.close();
  };
  beforeAll(async () => {
    if (kind === 'PostgreSQL') databases.cluster = await spawnPostgres();
  });
  afterAll(async () => {
    await databases.cluster?.remove();
    rmSync(folder, { recursive: true, force: true });
  });
  return databases;
}

export const KINDS = POSTGRES ? ['SQLite', 'PostgreSQL'] : ['SQLite'];

/** `restart()` kills it outright, and starts another at the same address. */
export async function startServer(database, ...flags) {
  const start = (...more) => spawnServer(['--database', database, ...flags, ...more]);
  const server = await start();
  let restarting;
  let isOver = false;
  async function restart() {
    await server.stop('SIGKILL');
    if (!isOver) Object.assign(server, await start('--port', new URL(server.address).port));
  }
  server.restart = () => (restarting = restart());
  // A test that fails may end in the middle of a restart, which must leave no process behind.
  onTestFinished(async () => {
    isOver = true;
    await restarting?.catch(() => {});
    await server.stop('SIGKILL');
  });
  return server;
}

/** One server for a whole file. The result is filled in before its first test. */
export function shareServer(...flags) {
  const databases = useDatabases('SQLite');
  const server = {};
  beforeAll(async () => {
    server.database = databases.create();
    Object.assign(server, await spawnServer(['--database', server.database, ...flags]));
    return () => server.stop();
  });
  return server;
}

function closing(table) {
  onTestFinished(() => table.close());
  return table;
}

export const openTable = async (...args) => closing(await online.openTable(...args));
export const joinTable = async (...args) => closing(await online.joinTable(...args));

/** The same link, by way of another process. */
export const via = (link, from, to) => link.replaceAll(new URL(from.address).port, new URL(to.address).port);

/** Resolves to the first snapshot, from the present one on, of which that holds. */
export function until(table, holds) {
  return new Promise((resolve) => {
    if (holds(table.snapshot)) return resolve(table.snapshot);
    const stop = table.subscribe((snapshot) => holds(snapshot) && (stop(), resolve(snapshot)));
  });
}

/** A table that has begun, with a client for each person. */
export async function seated(server, setup = {}) {
  const tables = [await openTable(server.address, { game: 'tradeways', name: 'Ann', ...setup })];
  while (tables.at(-1).snapshot.phase === 'waiting') tables.push(await joinTable(tables[0].invite));
  await Promise.all(tables.map((table) => until(table, ({ view }) => view)));
  return tables;
}

export const moveFor = ({ view, index }) => core.chooseMove(view, { level: 1, seed: index });

/** The seat to move plays, and everyone hears of it. */
export async function playOne(tables) {
  const mover = tables.find(({ snapshot }) => snapshot.status.turn === snapshot.seat);
  await mover.play(moveFor(mover.snapshot));
  await Promise.all(tables.map((table) => until(table, ({ index }) => index >= mover.snapshot.index)));
}

/** Plays one seat until the game is over, or `goesOn` says no. It gives the moves that were acknowledged. */
export async function playSeat(table, goesOn = () => true) {
  const acknowledged = [];
  for (;;) {
    const snapshot = await until(table, ({ status, seat, record, view }) => record || (view && status.turn === seat));
    if (snapshot.record || !goesOn(snapshot)) return acknowledged;
    const move = moveFor(snapshot);
    await table.play([move]);
    acknowledged.push({ index: snapshot.index, move });
  }
}

/** What a promise is refused with, as `code rule`. */
export const refusal = (promise) =>
  promise.then(
    () => 'not refused',
    (error) => (error instanceof online.CrosswaysError ? `${error.code} ${error.rule}` : Promise.reject(error)),
  );
