import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { joinTable, playOne, seated, startServer, useDatabases, via } from './support/servers.js';

const COMMAND = join(import.meta.dirname, '../../server/dist/main.js');
const databases = useDatabases('SQLite');

function run(name, file, database) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [COMMAND, name, file, '--database', database]);
  return { status, said: `${stdout}${stderr}` };
}

/** How many moves a table has in that database. */
async function movesIn(database, link, server) {
  const other = await startServer(database);
  return (await joinTable(via(link, server, other))).snapshot.index;
}

async function playing() {
  const [database, file] = [databases.create(), databases.create()];
  const server = await startServer(database);
  const tables = await seated(server);
  await playOne(tables);
  return { database, file, server, tables };
}

test('a backup taken during play is restored after a crash, and what it replaces is kept', async () => {
  const { database, file, server, tables } = await playing();
  expect(run('backup', file, database)).toEqual({ status: 0, said: expect.stringContaining('Tables: 1.') });
  if (process.platform !== 'win32') expect(statSync(file).mode & 0o777).toBe(0o600);
  for (let move = 0; move < 5; move++) await playOne(tables);
  expect(run('restore', file, database)).toEqual({ status: 1, said: expect.stringContaining('Stop it first') });

  await server.stop('SIGKILL');
  expect(existsSync(`${database}-wal`)).toBe(true);
  const { status, said } = run('restore', file, database);
  expect(status).toBe(0);
  expect(await movesIn(database, tables[0].link, server)).toBe(1);
  expect(await movesIn(/is in (.*)\.\n/.exec(said)[1], tables[0].link, server)).toBe(6);
});

test('a backup taken after a crash has the last move, and restores on a new machine', async () => {
  const { database, file, server, tables } = await playing();
  await server.stop('SIGKILL');
  expect(run('backup', file, database).status).toBe(0);
  const fresh = join(databases.create(), 'games.db');
  expect(run('restore', file, fresh).status).toBe(0);
  expect(await movesIn(fresh, tables[0].link, server)).toBe(1);
});

test('a file that will not do is named, and the database stays as it was', async () => {
  const { database, file, server } = await playing();
  await server.stop();
  const before = readFileSync(database);
  const refused = (text) => ({ status: 1, said: expect.stringContaining(text) });
  expect(run('restore', file, database)).toEqual(refused('There is no file at'));
  expect(run('backup', database, file)).toEqual(refused('There is no file at'));
  for (const content of ['', 'Not a database, but long enough to be taken for one.', before.subarray(0, 5000)]) {
    writeFileSync(file, content);
    expect(run('restore', file, database)).toEqual(refused('cannot be copied'));
  }
  expect(run('backup', database, database)).toEqual(refused('is the database itself'));
  expect(run('backup', file, 'postgres://localhost/games')).toEqual(refused('use pg_dump'));
  expect(run('bakcup', file, database)).toEqual(refused('The commands are backup and restore'));
  expect(readFileSync(database).equals(before)).toBe(true);
});
