import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { DAY_MS, MINUTE_MS, MOST_DAYS } from './rules/clocks.js';
import { defaultDatabase } from './store/location.js';

const FLAGS = {
  port: { value: 'N', default: '8080', about: 'The port. 0 takes a free one. Also read from PORT.' },
  host: { value: 'ADDRESS', default: '127.0.0.1', about: 'Where to listen. 0.0.0.0 is every network.' },
  database: {
    value: 'WHERE',
    about:
      'A SQLite file, or postgres://... Also read from CROSSWAYS_DATABASE. Default: crossways.db in your data folder.',
  },
  origin: { value: 'SITE', about: 'A site whose pages may connect, or * for all. Repeat it for more.' },
  proxies: { value: 'N', default: '0', about: 'How many reverse proxies stand in front and add to X-Forwarded-For.' },
  site: { value: 'FOLDER', about: 'Files to serve in place of the built-in page.' },
  'bot-threads': { value: 'N', default: '1', about: 'Threads in which bots think.' },
  'keep-days': { value: 'N', default: '90', about: 'Days after which an idle table is deleted.' },
  'absence-minutes': {
    value: 'N',
    default: '10',
    about: 'How long an absent player is waited for: with no clock, and before their clock first starts.',
  },
  connections: { value: 'N', default: '10000', about: 'The most connections. One address may have half.' },
  'tables-an-hour': { value: 'N', default: '5000', about: 'The most tables that one address may open in an hour.' },
} as const;

type Flag = keyof typeof FLAGS;

const VARIABLES: Partial<Record<Flag, string>> = { port: 'PORT', database: 'CROSSWAYS_DATABASE' };

export const HELP = `Usage: crossways-server [flags]
       crossways-server backup FILE [--database WHERE]    Copies a SQLite database, even while a server runs.
       crossways-server restore FILE [--database WHERE]   Puts such a copy back, while none does.

${Object.entries(FLAGS)
  .map(
    ([name, flag]) =>
      `  ${`--${name} ${flag.value}`.padEnd(22)} ${flag.about}${'default' in flag ? ` Default: ${flag.default}.` : ''}`,
  )
  .join('\n')}`;

export interface Settings {
  /** What to do in place of serving. */
  command?: { name: 'backup' | 'restore'; file: string };
  port: number;
  host: string;
  database: string;
  origins: string[];
  proxies: number;
  site: string;
  botThreads: number;
  keepMs: number;
  absenceMs: number;
  connections: number;
  tablesAnHour: number;
}

function readOrigin(given: string): string {
  if (given === '*' || given === 'null') return given;
  if (/^https?:\/\//i.test(given) && URL.canParse(given)) return new URL(given).origin;
  throw new Error(`--origin must be a site such as https://club.example, or *, not "${given}".`);
}

function readCommand([name, file, ...more]: string[]): Settings['command'] {
  if (name === undefined) return undefined;
  if (name !== 'backup' && name !== 'restore') throw new Error(`The commands are backup and restore, not "${name}".`);
  if (!file || more.length > 0) throw new Error(`${name} takes one file, as in: crossways-server ${name} backup.db`);
  return { name, file };
}

/** Undefined if help is asked for. It throws an error that names any flag at fault. */
export async function readSettings(args: string[]): Promise<Settings | undefined> {
  const options = Object.fromEntries(
    Object.keys(FLAGS).map((name) => [name, { type: 'string', multiple: true } as const]),
  );
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: { ...options, help: { type: 'boolean', short: 'h' } },
  });
  if (values.help) return undefined;
  const all = (name: Flag): string[] => (values as Partial<Record<Flag, string[]>>)[name] ?? [];
  const text = (name: Flag, fallback?: string): string =>
    all(name).at(-1) || process.env[VARIABLES[name] ?? ''] || fallback || (FLAGS[name] as { default: string }).default;
  function number(name: Flag, min: number, max: number, isWhole = true): number {
    const value = Number(text(name));
    if (value >= min && value <= max && (!isWhole || Number.isInteger(value))) return value;
    const source = all(name).at(-1) ? `--${name}` : VARIABLES[name];
    throw new Error(`${source} must be a ${isWhole ? 'whole ' : ''}number from ${min} to ${max}, not "${text(name)}".`);
  }

  const database = text('database') || (await defaultDatabase());
  if (/^(?!postgres(ql)?:)\w+:\/\/|^:memory:$/i.test(database))
    throw new Error('--database must be a file, or begin with postgres://.');
  const site = text('site', fileURLToPath(new URL(/* @vite-ignore */ 'site', import.meta.url)));
  if (!existsSync(site)) throw new Error(`--site must be a folder, and there is none at ${site}.`);
  return {
    command: readCommand(positionals),
    port: number('port', 0, 65_535),
    host: text('host'),
    database,
    origins: all('origin').flatMap((list) => list.split(',').map((origin) => readOrigin(origin.trim()))),
    proxies: number('proxies', 0, 10),
    site,
    botThreads: number('bot-threads', 1, 64),
    // Longer than any clock, so that no table goes while someone still has time.
    keepMs: number('keep-days', MOST_DAYS + 1, 36_500) * DAY_MS,
    absenceMs: number('absence-minutes', 0, 1_000_000, false) * MINUTE_MS,
    connections: number('connections', 1, 1_000_000),
    tablesAnHour: number('tables-an-hour', 1, 10_000_000),
  };
}
