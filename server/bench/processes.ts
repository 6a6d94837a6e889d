// Servers and databases as child processes on loopback, for the benchmark and the tests.

import { execFileSync, spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const COMMAND = fileURLToPath(new URL('../dist/main.js', import.meta.url));
const DEBIAN = '/usr/lib/postgresql';

export interface Child {
  pid: number;
  /** All that it has printed. */
  output(): string;
  /** Resolves to its exit code. */
  stop(signal?: NodeJS.Signals): Promise<number | null>;
}

/** Resolves once the process has printed `ready`. It is sent `lastSignal` if this one ends first. */
async function follow(child: ChildProcess, ready: RegExp, lastSignal: NodeJS.Signals): Promise<Child> {
  let output = '';
  const kill = (): unknown => child.kill(lastSignal);
  process.setMaxListeners(0).on('exit', kill);
  const ended = once(child, 'close').finally(() => process.off('exit', kill));
  await new Promise<void>((resolve, reject) => {
    let isReady = false;
    function hear(text: string): void {
      output += text;
      isReady ||= ready.test(output);
      if (isReady) resolve();
    }
    child.stdout!.on('data', hear);
    child.stderr!.on('data', hear);
    ended.then(() => reject(new Error(output)), reject);
  });
  return {
    pid: child.pid!,
    output: () => output,
    async stop(signal = 'SIGTERM') {
      child.kill(signal);
      return (await ended)[0];
    },
  };
}

/** Follows a server until it listens. */
export async function followServer(started: ChildProcess): Promise<Child & { address: string }> {
  const listening = /listening on (\S+)\n/;
  const child = await follow(started, listening, 'SIGKILL');
  return { ...child, address: listening.exec(child.output())![1] };
}

export const spawnServer = (flags: string[], command = COMMAND): ReturnType<typeof followServer> =>
  followServer(spawn(process.execPath, [command, '--port', '0', ...flags]));

/** The folder of PostgreSQL's programs, if it is installed. */
export const POSTGRES = [
  ...(existsSync(DEBIAN) ? readdirSync(DEBIAN).map((version) => join(DEBIAN, version, 'bin')) : []),
  ...(process.env.PATH ?? '').split(delimiter),
].find((folder) => existsSync(join(folder, 'initdb')));

async function freePort(): Promise<number> {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
}

export interface Cluster {
  /** The address of a new, empty database. */
  newDatabase(): string;
  /** Runs SQL in such a database, and gives what it selects. */
  run(database: string, sql: string): string;
  /** Stops it as a crash would, with no checkpoint. */
  crash(): Promise<unknown>;
  start(): Promise<void>;
  remove(): Promise<void>;
}

/** A PostgreSQL of its own in a temporary folder, with the default settings for durability. */
export async function spawnPostgres(): Promise<Cluster> {
  const folder = mkdtempSync(join(tmpdir(), 'crossways-postgres-'));
  const idOf = (flag: string): number => Number(execFileSync('id', [flag, 'nobody']));
  // It refuses to run as root.
  const user = process.getuid?.() === 0 ? { uid: idOf('-u'), gid: idOf('-g') } : undefined;
  if (user) chownSync(folder, user.uid, user.gid);
  const options = { ...user, cwd: folder };
  const program = (name: string): string => join(POSTGRES!, name);
  const setUp = ['-D', folder, '-U', 'postgres', '-A', 'trust', '-E', 'UTF8', '--no-locale', '--no-sync'];
  execFileSync(program('initdb'), setUp, options);

  const port = await freePort();
  const addressOf = (name: string): string => `postgres://postgres@127.0.0.1:${port}/${name}`;
  let child: Child;
  let databases = 0;
  const cluster: Cluster = {
    newDatabase() {
      cluster.run(addressOf('postgres'), `create database games_${++databases}`);
      return addressOf(`games_${databases}`);
    },
    run: (database, input) =>
      execFileSync(program('psql'), ['-XAtq', '-v', 'ON_ERROR_STOP=1', database], { input, encoding: 'utf8' }),
    crash: () => child.stop('SIGQUIT'),
    async start() {
      const flags = ['-D', folder, '-h', '127.0.0.1', '-p', String(port), '-k', ''];
      child = await follow(spawn(program('postgres'), flags, options), /ready to accept connections/, 'SIGQUIT');
    },
    async remove() {
      await cluster.crash();
      rmSync(folder, { recursive: true, force: true });
    },
  };
  await cluster.start();
  return cluster;
}
