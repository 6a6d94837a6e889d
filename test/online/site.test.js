// The files that the server serves.
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { copyFileSync, mkdirSync, readdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { playOne, seated, startServer, useDatabases } from './support/servers.js';

const databases = useDatabases('SQLite');
const SCRIPT = 'console.log("Crossways");\n'.repeat(1000);

/** A server whose database lies in the folder that it serves. */
async function serveFolder(files = {}) {
  const folder = `${databases.create()}.site`;
  for (const [name, content] of Object.entries({ 'index.html': 'Welcome', 'app.js': SCRIPT, ...files })) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return Object.assign(await startServer(join(folder, 'games.db'), '--site', folder), { folder });
}

/** Unlike `fetch`, this sends the path as it is typed. */
async function ask(server, path, headers) {
  const [response] = await once(get(server.address, { path, headers, agent: false }), 'response');
  return response;
}

const statusOf = async (...args) => (await ask(...args)).resume().statusCode;

test('no range or address ends the process', async () => {
  const server = await serveFolder();
  for (const range of ['bytes=5-2', 'bytes=99-']) expect(await statusOf(server, '/', { range })).toBe(416);
  for (const range of ['bytes=-', 'bytes=a-b', 'bytes=-0', 'lines=1-2', 'bytes=0-1,4-5'])
    expect(await statusOf(server, '/', { range })).toBeLessThan(500);
  for (const path of ['/%', '/%00', '//[', `/${'a'.repeat(5000)}`, '/index.html/x'])
    expect(await statusOf(server, path)).toBe(404);
  expect(await statusOf(server, '/', { 'if-match': '"other"' })).toBe(412);
  expect(await (await fetch(server.address)).text()).toBe('Welcome');
});

test('files are compressed, sent in part, and not sent again while they are unchanged', async () => {
  const server = await serveFolder({ 'rules.html': 'Rules', 'club/index.html': 'Club' });
  const whole = await fetch(`${server.address}/app.js`, { headers: { 'accept-encoding': 'gzip' } });
  expect([whole.headers.get('content-encoding'), await whole.text()]).toEqual(['gzip', SCRIPT]);
  const part = (await ask(server, '/app.js', { range: 'bytes=0-4999', 'accept-encoding': 'gzip' })).resume();
  expect([part.statusCode, part.headers['content-length']]).toEqual([206, '5000']);
  expect(await statusOf(server, '/app.js', { 'if-none-match': whole.headers.get('etag') })).toBe(304);
  expect(await (await fetch(`${server.address}/rules`)).text()).toBe('Rules');
  expect(await (await fetch(`${server.address}/club?lang=fr`)).text()).toBe('Club');
});

test('neither dotfiles nor the database are served, under any name', async () => {
  const server = await serveFolder({ '.env': 'secret', '.git/config': 'secret' });
  const tables = await seated(server);
  symlinkSync(join(server.folder, 'games.db'), join(server.folder, 'link.txt'));
  for (const suffix of ['', '-wal'])
    copyFileSync(join(server.folder, `games.db${suffix}`), join(server.folder, `copy${suffix}`));
  const secrets = readdirSync(server.folder).filter((name) => !['index.html', 'app.js'].includes(name));
  expect(secrets).toContain('games.db-wal');
  for (const name of [...secrets, '.git/config', '%2eenv', 'games%2edb', 'x/../games.db', 'x%2f..%2fgames.db'])
    expect([name, await statusOf(server, `/${name}`)]).toEqual([name, 404]);
  await playOne(tables);
  await expect(startServer(join(server.folder, 'games.db'))).rejects.toThrow('another crossways-server');
});

test.runIf(process.platform === 'linux')('abandoned downloads leave no file open', async () => {
  const server = await serveFolder({ 'large.js': randomBytes(20e6).toString('hex') });
  const countOpen = () => readdirSync(`/proc/${server.pid}/fd`).length;
  const before = countOpen();
  for (const encoding of Array(10).fill(['gzip', 'identity']).flat())
    (await ask(server, '/large.js', { 'accept-encoding': encoding })).destroy();
  await expect.poll(countOpen, { timeout: 30_000 }).toBeLessThan(before + 5);
});
