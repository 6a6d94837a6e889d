import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { availableParallelism, cpus } from 'node:os';
import { pathToFileURL } from 'node:url';
import type { Peers } from '../../bench/contract.js';
import { SUITES } from '../../bench/games/index.js';
import { sayInEnglish } from '../../bench/say.js';
import { compareReports, isReport, type Change } from '../../bench/suite/compare.js';
import { runBenchmark, SECTIONS, type Report } from '../../bench/suite/run.js';
import { allTables, type ReportTable } from '../../bench/suite/tables.js';
import { decodeFile } from '../../src/records/parse.js';
import { timeColdStart } from '../cold-start.js';
import type { Arguments, Command } from '../command.js';
import { fileFault, UserError } from '../failure.js';
import { readBytes } from '../input.js';
import { loadOtherBuild } from '../other-build.js';
import { writeWhole } from '../output.js';
import { asMarkdown, asText, changeTable } from '../report-text.js';
import { showProgress } from '../terminal.js';

const FIGURES = /(?<=<!-- figures -->)[^]*(?=<!-- \/figures -->)/;

type Run = Report & { machine: string };

function choose<Name extends string>(flag: string, given: string[] | undefined, known: readonly Name[]): Name[] {
  const odd = given?.find((name) => !known.includes(name as Name));
  if (odd !== undefined) throw new UserError(`--${flag} takes one of ${known.join(', ')}, not ${JSON.stringify(odd)}.`);
  return known.filter((name) => given?.includes(name) ?? true);
}

async function readEarlier(path: string): Promise<Partial<Run>> {
  const text = decodeFile(await readBytes(path));
  try {
    const json: unknown = JSON.parse(text);
    if (isReport(json)) return json;
  } catch {
    // Whatever is wrong with it, the way out is the same.
  }
  throw new UserError(`${path} is not a report. Make one with "crossways bench --json".`, 'bad-report');
}

function readPage(path: string): string {
  let page: string;
  try {
    page = readFileSync(path, 'utf8');
  } catch (error) {
    throw new UserError(`Cannot read ${path}: ${fileFault(error)}.`, 'unreadable');
  }
  if (!FIGURES.test(page))
    throw new UserError(`${path} has no <!-- figures --> and <!-- /figures --> to write between.`);
  return page;
}

async function measure(args: Arguments, peers: Record<string, Peers> | undefined): Promise<Run> {
  const known = SUITES.map(({ game }) => game);
  const games = choose('game', args.list('game'), known);
  const other = args.has('against') ? await loadOtherBuild(args.text('against') as string) : undefined;
  // The package finds itself by its own name, in a checkout too.
  const ownEntry = (): string => pathToFileURL(createRequire(import.meta.url).resolve('crossways')).href;
  const report = await runBenchmark({
    suites: SUITES.filter(({ game }) => games.includes(game)),
    peers,
    other,
    timeStart: (view, build) => timeColdStart(other && build ? other.entryUrl : ownEntry(), view),
    sections: choose('only', args.list('only'), SECTIONS),
    length: (['quick', 'long'] as const).find((length) => args.has(length)),
    onProgress: ({ done, total, title }) =>
      showProgress(`[${done + 1}/${total}] ${sayInEnglish(title.code, title.figures)}`),
  });
  const machine = `${cpus()[0]?.model.trim() ?? process.arch}, ${availableParallelism()} cores, Node ${process.versions.node}`;
  return { machine, ...report };
}

const describeRun = ({ version, core, date, machine }: Run): string =>
  `Crossways ${version}, core ${core}, on ${date.slice(0, 10)}: ${machine}.
Each figure is a median. Brackets hold the middle half of a ratio's samples.`;

function comparisonTable(path: string, run: Run, earlier: Partial<Run>, changes: Change[]): ReportTable {
  const falls = changes.filter(({ verdict }) => verdict === 'worse').length;
  const signatures = new Set([run.signature, earlier.signature].filter(Number.isFinite));
  return changeTable(`Beside ${path}${earlier.date ? `, of ${earlier.date}` : ''}`, changes, [
    ...(earlier.machine === run.machine ? [] : [`That run was on another machine: ${earlier.machine ?? 'unknown'}.`]),
    ...(signatures.size > 1 ? ['The signatures differ, so the two runs searched differently or had other games.'] : []),
    `${falls || 'No'} ${falls > 1 ? 'figures' : 'figure'} fell beyond the noise.`,
  ]);
}

/** The peers are development dependencies, so only a checkout can pass them. */
export const benchCommand = (peers?: Record<string, Peers>): Command => ({
  help: `Usage: crossways bench [options]

Times the core on fixed positions from real games, beside JavaScript that gives the same answers. It takes about two minutes.

  --game <game>       just this game; may be repeated
  --only <section>    just this, of ${SECTIONS.join(', ')}; may be repeated
  --quick             fewer samples
  --long              more samples, and a 60-second search of each game for the memory figure (about 20 minutes)
  --against <folder>  also measure another checkout or install of Crossways, in turns with this one
  --compare <file>    set each figure beside an earlier run's JSON, and exit with 1 if any fell beyond the noise
  --noise <percent>   the least change that --compare counts (default: 35 for times and rates, 20 for ratios)
  --markdown          print Markdown
  --update <file>     write that Markdown into a file, between <!-- figures --> and <!-- /figures -->
  --json              print JSON`,
  flags: {
    game: 'values',
    only: 'values',
    quick: 'switch',
    long: 'switch',
    against: 'value',
    compare: 'value',
    noise: 'value',
    markdown: 'switch',
    update: 'value',
  },

  async run(args) {
    args.refuseWords('bench');
    const [earlierPath, pagePath, noise] = [args.text('compare'), args.text('update'), args.int('noise', 0, 1000)];
    // A bad file is refused before the minutes of measuring.
    const earlier = earlierPath === undefined ? undefined : await readEarlier(earlierPath);
    if (pagePath !== undefined) readPage(pagePath);

    const run = await measure(args, peers);
    const tables = allTables(run);
    const write = (style: typeof asText): string => [describeRun(run), ...tables.map(style)].join('\n\n');
    if (pagePath !== undefined)
      writeWhole(
        pagePath,
        readPage(pagePath).replace(FIGURES, () => `\n\n${write(asMarkdown)}\n\n`),
      );

    const comparison = earlier && compareReports(run, earlier, noise === undefined ? undefined : noise / 100);
    if (comparison) {
      if (comparison.length > 0 && comparison.every(({ verdict }) => verdict === 'new'))
        throw new UserError(
          `${earlierPath} has none of this run's figures. Give both the same --game and --only.`,
          'bad-report',
        );
      tables.push(comparisonTable(earlierPath as string, run, earlier, comparison));
    }
    return {
      json: { ...run, comparison },
      text: write(args.has('markdown') ? asMarkdown : asText),
      failed: comparison?.some(({ verdict }) => verdict === 'worse'),
    };
  },
});
