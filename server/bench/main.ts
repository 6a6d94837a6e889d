// `npm run bench:server`: a load on loopback, printed as Markdown tables. Flags: --tables, --rate, --seconds and --only.

import { mkdtempSync, rmSync } from 'node:fs';
import { availableParallelism, cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { loadCore } from '../../src/core/index.js';
import { Field } from '../../src/field.js';
import { runDeserted } from './deserted.js';
import { botsGames, peoplesGames } from './games.js';
import { runLoad, type Load } from './load.js';
import { POSTGRES, spawnPostgres } from './processes.js';

const BOT_TABLES = 12;

const { values } = parseArgs({
  options: {
    tables: { type: 'string', default: '1000' },
    rate: { type: 'string', default: '200' },
    seconds: { type: 'string', default: '15' },
    only: { type: 'string' },
  },
});
const flag = (name: keyof typeof values, most: number): number =>
  new Field(Number(values[name]), 'bad-option', 'options', `--${name}`).int(1, most);
const [tables, rate, seconds] = [flag('tables', 10_000), flag('rate', 5000), flag('seconds', 120)];

const PARTS = ['moves', 'deserted'];
const parts = values.only ? [PARTS[new Field(values.only, 'bad-option', 'options', '--only').indexIn(PARTS)]] : PARTS;

const core = await loadCore();
const games = peoplesGames(core, tables);
const printRow = (...cells: unknown[]): void => console.log(`| ${cells.join(' | ')} |`);

const within = (times: number[], share: number): string =>
  `${times.toSorted((a, b) => a - b)[Math.ceil(share * times.length) - 1]?.toFixed(1)} ms`;

async function measure(name: string, load: Pick<Load, 'database'> & Partial<Load>): Promise<void> {
  const { sockets, times, failed, botMoves, megabytes, cpuMs } = await runLoad({
    processes: 1,
    games,
    rate,
    seconds,
    ...load,
  });
  const label = botMoves > 0 ? `${name} (${botMoves} moves)` : name;
  printRow(
    label,
    sockets,
    times.length,
    failed,
    within(times, 0.5),
    within(times, 0.99),
    `${Math.round(megabytes)} MB`,
    `${Math.round(cpuMs / seconds / 10)}%`,
  );
  if (failed > 0) process.exitCode = 1;
}

function printHead(title: string, ...cells: string[]): void {
  console.log(
    `\n${title} for ${seconds} s, on ${availableParallelism()} cores (${cpus()[0].model}), Node ${process.versions.node}.\n`,
  );
  printRow(...cells);
  printRow(...cells.map(() => '---'));
}

async function measureMoves(folder: string): Promise<void> {
  const columns = [
    'set-up',
    'sockets',
    'moves',
    'missed',
    'median',
    '99% within',
    'peak memory a process',
    'share of a core',
  ];
  printHead(`${tables} tables at ${rate} moves a second`, ...columns);
  await measure('one process, SQLite', { database: join(folder, 'people.db') });
  await measure('the same, with level 5 bots always thinking', {
    database: join(folder, 'bots.db'),
    games: [...games, ...botsGames(games.slice(0, BOT_TABLES))],
  });
  if (!POSTGRES) return console.error('PostgreSQL is not installed, so its row is left out.');
  const cluster = await spawnPostgres();
  await measure('two processes, PostgreSQL', { database: cluster.newDatabase(), processes: 2 }).finally(cluster.remove);
}

async function measureDeserted(folder: string): Promise<void> {
  const { replies, flags, desertedMoves } = await runDeserted(
    core,
    join(folder, 'deserted.db'),
    botsGames(games),
    seconds,
  );
  printHead(
    `${tables} deserted tables of level 5 bots (${desertedMoves} moves)`,
    'a person waits for',
    'times',
    'median',
    'longest',
  );
  printRow('a level 1 bot’s answer', replies.length, within(replies, 0.5), within(replies, 1));
  printRow('the flag of a clock that has run out', flags.length, within(flags, 0.5), within(flags, 1));
}

const folder = mkdtempSync(join(tmpdir(), 'crossways-bench-'));
process.on('exit', () => rmSync(folder, { recursive: true, force: true })).on('SIGINT', () => process.exit(130));
if (parts.includes('moves')) await measureMoves(folder);
if (parts.includes('deserted')) await measureDeserted(folder);
