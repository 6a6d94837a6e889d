// The processes behind the arena's players.
import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { describe, expect, it } from 'vitest';
import { readPage } from '../docs/markdown.js';
import { commandInFolder, PROGRAM } from './crossways.js';

const { crossways, start, save, folder } = commandInFolder();
const contest = (bot, ...rest) => ['arena', bot, 'random', '--games', '2', '--jobs', '1', '--json', ...rest];
const execNode = (file) => `exec:"${process.execPath}" ${file}`;
const hasPython = spawnSync('python3', ['--version']).status === 0;
const WAIT = { timeout: 60_000 };

it.runIf(hasPython)('the manual’s Python bot plays', () => {
  save('bot.py', readPage('docs/cli.md').blocks[0].files['bot.py']);
  expect(crossways(contest('exec:python3 bot.py'))).toMatchObject({ status: 0, json: { games: 2 } });
});

it('crossways engine is an exec: bot', () => {
  const bot = execNode(`"${PROGRAM}" engine`);
  expect(crossways(contest(bot, '--game', 'highway'))).toMatchObject({ status: 0, json: { games: 2, wins: 2 } });
});

const answering = (answer) =>
  `require('readline').createInterface({ input: process.stdin }).on('line', (line) => {
    const { id, params: [, { legalMoves }] } = JSON.parse(line);
    console.log(JSON.stringify({ jsonrpc: '2.0', ${answer} }));
  })`;

it('lets an exec: bot finish when its input ends', () => {
  save('tidy.cjs', `${answering('id, result: legalMoves[0]')}.on('close', () => console.error('farewell'));`);
  expect(crossways(contest(execNode('tidy.cjs'))).stderr).toContain('farewell');
});

it.each([
  ['console.log("hello")', 'not JSON'],
  ['process.exit(4)', 'exit code 4'],
  [answering('id, result: "zz"'), 'not legal'],
  [answering('id: 99, result: legalMoves[0]'), '"id":1'],
  [answering('id, result: 7'), 'has the result 7'],
  ['require("child_process").spawn("sleep", ["20"], { stdio: "inherit" }); process.exit(6)', 'exit code 6'],
  [answering('id, error: { code: 1, message: "no idea" }'), 'no idea'],
])('names the fault of exec: bot %#', (source, words) => {
  save('faulty.cjs', source);
  const { status, json } = crossways(contest(execNode('faulty.cjs')));
  expect(status).toBe(1);
  expect(json.error.message).toContain('faulty.cjs');
  expect(json.error.message).toContain(words);
});

it('says what to do with a bot in another language', () => {
  save('other.py', 'print(1)');
  expect(crossways(contest('other.py')).stderr).toContain('exec:python3');
});

it('runs a bot in TypeScript, or says what to do', () => {
  save('typed.mts', 'export default (view: unknown, { legalMoves }: { legalMoves: string[] }) => legalMoves[0];');
  const { status, stderr } = crossways(contest('typed.mts'));
  if (process.features.typescript) expect(status).toBe(0);
  else expect(stderr).toContain('--import tsx');
});

it('finishes a contest whose standard error is closed', async () => {
  save('chatty.cjs', `${answering('id, result: (require("fs").writeSync(2, "hm\\n"), legalMoves[0])')}`);
  const arena = start(contest(execNode('chatty.cjs')));
  arena.stderr.destroy();
  const [output, [status]] = await Promise.all([text(arena.stdout), once(arena, 'exit')]);
  expect([status, JSON.parse(output).games]).toEqual([0, 2]);
});

describe.skipIf(process.platform === 'win32')('a bot in an endless loop', () => {
  // A process that has ended stays listed, as a zombie, until something reaps it.
  function isRunning(pid) {
    try {
      process.kill(pid, 0);
      return !existsSync('/proc') || !/\) Z/.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
    } catch {
      return false;
    }
  }

  // The arena's own steps for Windows, with a script in place of its command that ends a tree of processes.
  save('windows.cjs', `Object.defineProperty(process, 'platform', { value: 'win32' });`);
  save('taskkill', '#!/bin/sh\n[ "$1 $2 $3" = "/T /F /PID" ] && kill -9 -$4');
  chmodSync(join(folder, 'taskkill'), 0o755);
  const ENVIRONMENTS = {
    here: {},
    'as on Windows': { NODE_OPTIONS: '-r ./windows.cjs', comspec: '/bin/sh', PATH: `${folder}:${process.env.PATH}` },
  };

  it.each([
    ['module', 'SIGKILL', 'here'],
    ['exec', 'SIGKILL', 'here'],
    ['exec', 'SIGINT', 'here'],
    ['exec', 'patience', 'here'],
    ['exec', 'SIGKILL', 'as on Windows'],
    ['exec', 'patience', 'as on Windows'],
  ])('as %s, ends when the arena does by %s, %s', async (kind, end, where) => {
    const file = `${kind}-${end}-${where.length}`;
    const loop = `writeFileSync('${file}.pid', String(process.pid)); for (;;);`;
    save(
      `${file}.mjs`,
      `import { writeFileSync } from 'node:fs'; ${kind === 'exec' ? loop : `export default () => { ${loop} }`}`,
    );
    const bot = kind === 'exec' ? execNode(`${file}.mjs`) : `${file}.mjs`;
    const arena = start(contest(bot, ...(end === 'patience' ? ['--patience', '1s'] : [])), ENVIRONMENTS[where]);
    const readPid = () => Number(readFileSync(join(folder, `${file}.pid`), 'utf8'));
    await expect.poll(readPid, WAIT).toBeGreaterThan(0);
    if (end !== 'patience') arena.kill(end);
    await expect.poll(() => isRunning(readPid()), WAIT).toBe(false);
  });
});
