// `npm run bench:server`: a load on loopback, printed as the manual's table. Flags: --tables, --rate and --seconds.

import { mkdtempSync, rmSync } from 'node:fs';
import { availableParallelism, cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { loadCore } from '../../src/core/index.js';
import { Field } from '../../src/field.js';
import { botsGames, peoplesGames } from './games.js';
import { runLoad, type Load } from './load.js';
import { POSTGRES, spawnPostgres } from './processes.js';

const BOT_TABLES = 12;

const { values } = parseArgs({
  options: {
    tables: { type: 'string', default: '1000' },
    rate: { type: 'string', default: '200' },
    seconds: { type: 'string', default: '15' },
  },
});
const flag = (name: keyof typeof values, most: number): number =>
  new Field(Number(values[name]), 'bad-option', 'options', `--${name}`).int(1, most);
const [tables, rate, seconds] = [flag('tables', 10_000), flag('rate', 5000), flag('seconds', 120)];

const core = await loadCore();
const games = peoplesGames(core, tables);
const printRow = (...cells: unknown[]): void => console.log(`| ${cells.join(' | ')} |`);

async function measure(name: string, load: Pick<Load, 'database'> & Partial<Load>): Promise<void> {
  const { sockets, times, failed, botMoves, megabytes, cpuMs } = await runLoad({
    processes: 1,
    games,
    rate,
    seconds,
    ...load,
  });
  times.sort((a, b) => a - b);
  const within = (share: number): string => `${times[Math.ceil(share * times.length) - 1]?.toFixed(1)} ms`;
  const label = botMoves > 0 ? `${name} (${botMoves} moves)` : name;
  printRow(
    label,
    sockets,
    times.length,
    failed,
    within(0.5),
    within(0.99),
    `${Math.round(megabytes)} MB`,
    `${Math.round(cpuMs / seconds / 10)}%`,
  );
  if (failed > 0) process.exitCode = 1;
}

console.log(
  `${tables} tables at ${rate} moves a second for ${seconds} s, on ${availableParallelism()} cores (${cpus()[0].model}), Node ${process.versions.node}.\n`,
);
printRow('set-up', 'sockets', 'moves', 'missed', 'median', '99% within', 'peak memory a process', 'share of a core');
printRow(...Array(8).fill('---'));

const folder = mkdtempSync(join(tmpdir(), 'crossways-bench-'));
process.on('exit', () => rmSync(folder, { recursive: true, force: true })).on('SIGINT', () => process.exit(130));
await measure('one process, SQLite', { database: join(folder, 'people.db') });
await measure('the same, with level 5 bots always thinking', {
  database: join(folder, 'bots.db'),
  games: [...games, ...botsGames(core, BOT_TABLES)],
});
if (POSTGRES) {
  const cluster = await spawnPostgres();
  await measure('two processes, PostgreSQL', { database: cluster.newDatabase(), processes: 2 }).finally(cluster.remove);
} else console.error('PostgreSQL is not installed, so its row is left out.');
