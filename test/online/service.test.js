// The command as a host starts it: from any folder, by its environment, and as the manual's service.
import { spawn, spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { COMMAND, followServer } from '../../server/bench/processes.ts';
import { readPage } from '../docs/markdown.js';
import { joinTable, openTable, via } from './support/servers.js';

const root = realpathSync(mkdtempSync(join(tmpdir(), 'crossways-service-')));
const newFolder = () => mkdtempSync(join(root, 'folder-'));
afterAll(() => rmSync(root, { recursive: true, force: true }));

async function start(cwd, env, [program, ...args] = [process.execPath, COMMAND]) {
  const server = await followServer(spawn(program, args, { cwd, env: { PORT: '0', ...env } }));
  onTestFinished(() => server.stop('SIGKILL'));
  await expect.poll(server.output).toContain('"started"');
  return { ...server, database: JSON.parse(server.output().split('\n')[1]).database };
}

/** A table opened at one server is there at the next. */
async function expectGamesKept(first, startNext) {
  const table = await openTable(first.address, { game: 'highway' });
  table.close();
  expect(await first.stop()).toBe(0);
  const next = await startNext();
  expect((await joinTable(via(table.link, first, next))).snapshot.seat).toBe(0);
}

const homeAt = (home) => ({ HOME: home, LOCALAPPDATA: home });

test('the default database is the same from any folder, and its path is printed', async () => {
  const home = newFolder();
  const server = await start(newFolder(), homeAt(home));
  expect(server.database).toContain(home);
  await expectGamesKept(server, () => start(newFolder(), homeAt(home)));
});

test('a folder that has a crossways.db goes on with it', async () => {
  const folder = newFolder();
  const server = await start(folder, { CROSSWAYS_DATABASE: 'crossways.db' });
  expect(server.database).toBe(join(folder, 'crossways.db'));
  await expectGamesKept(server, () => start(folder, homeAt(newFolder())));
});

test('PORT is checked, and the flag overrules it', async () => {
  const env = { ...homeAt(newFolder()), PORT: 'web' };
  await expect(start(root, env)).rejects.toThrow('PORT must be a whole number from 0 to 65535, not "web"');
  await start(root, env, [process.execPath, COMMAND, '--port', '0']);
});

const unit = readPage('docs/online.md').blocks.find(({ code }) => code.includes('[Service]')).code;
const settingsOf = (name) =>
  [...unit.matchAll(new RegExp(`^${name}=(.*)`, 'gm'))].flatMap(([, value]) => value.split(' '));

test.runIf(!spawnSync('systemd-analyze', ['--version']).error)('systemd finds no fault in the manual’s unit', () => {
  const file = join(newFolder(), 'crossways.service');
  writeFileSync(file, unit);
  expect(spawnSync('systemd-analyze', ['verify', file], { encoding: 'utf8' })).toMatchObject({ status: 0, stderr: '' });
});

test.runIf(process.platform !== 'win32')('the unit’s command keeps its games in the state directory', async () => {
  const [state, bin] = [newFolder(), newFolder()];
  const directory = join(state, ...settingsOf('StateDirectory'));
  mkdirSync(directory);
  symlinkSync(COMMAND, join(bin, 'crossways-server'));
  const env = Object.fromEntries(settingsOf('Environment').map((pair) => pair.replace('/var/lib', state).split('=')));
  const startUnit = () =>
    start('/', { ...env, PORT: '0', PATH: bin + delimiter + process.env.PATH }, settingsOf('ExecStart'));
  const server = await startUnit();
  expect(server.database).toBe(join(directory, 'crossways.db'));
  await expectGamesKept(server, startUnit);
});
