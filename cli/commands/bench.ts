import { createRequire } from 'node:module';
import { basename } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Peers } from '../../bench/contract.js';
import { grouped } from '../../bench/figures.js';
import { SUITES } from '../../bench/games/index.js';
import { holdsRun, reportInLink } from '../../bench/saved/link.js';
import { REFERENCE } from '../../bench/saved/reference.js';
import { areOfDifferentCores, parseReport, summarise } from '../../bench/saved/run.js';
import { describeRun, everyFigureTable, runsTable } from '../../bench/saved/tables.js';
import { sayInEnglish } from '../../bench/say.js';
import { compareReports, type Change } from '../../bench/suite/compare.js';
import { runBenchmark, SECTIONS, type Report } from '../../bench/suite/run.js';
import { allTables, hasFigures, type ReportTable } from '../../bench/suite/tables.js';
import { timeColdStart } from '../cold-start.js';
import type { Arguments, Command, Output } from '../command.js';
import { UserError } from '../failure.js';
import { filesNamed, readBytes } from '../input.js';
import { describeMachine, processor } from '../machine.js';
import { openMarkedPage } from '../marked-page.js';
import { loadOtherBuild } from '../other-build.js';
import { asMarkdown, asText, changeTable } from '../report-text.js';
import { oneLine, showProgress } from '../terminal.js';

const MEASURING_FLAGS = {
  label: 'value',
  game: 'values',
  only: 'values',
  quick: 'switch',
  long: 'switch',
  against: 'value',
  compare: 'value',
  noise: 'value',
} as const;

function choose<Name extends string>(flag: string, given: string[] | undefined, known: readonly Name[]): Name[] {
  const odd = given?.find((name) => !known.includes(name as Name));
  if (odd !== undefined) throw new UserError(`--${flag} takes one of ${known.join(', ')}, not ${JSON.stringify(odd)}.`);
  return known.filter((name) => given?.includes(name) ?? true);
}

const nameOf = (source: string): string => (holdsRun(source) ? 'a link' : oneLine(source));

/** From a file, or from a link that holds a run. */
async function readReport(source: string): Promise<Partial<Report>> {
  const report = holdsRun(source) ? await reportInLink(source) : parseReport(await readBytes(source));
  if (report) return report;
  const problem = holdsRun(source)
    ? sayInEnglish('runs.bad-link')
    : `${nameOf(source)} is not a report. Make one with "crossways bench --json".`;
  throw new UserError(problem, 'bad-report');
}

async function measure(args: Arguments, peers: Record<string, Peers> | undefined): Promise<Report> {
  const known = SUITES.map(({ game }) => game);
  const games = choose('game', args.list('game'), known);
  const other = args.has('against') ? await loadOtherBuild(args.text('against') as string) : undefined;
  // The package finds itself by its own name, in a checkout too.
  const ownEntry = (): string => pathToFileURL(createRequire(import.meta.url).resolve('crossways')).href;
  return runBenchmark({
    label: args.text('label')?.trim() || processor(),
    machine: describeMachine(`Node ${process.versions.node}`),
    judgesHints: true,
    suites: SUITES.filter(({ game }) => games.includes(game)),
    peers,
    other,
    timeStart: (view, build) => timeColdStart(other && build ? other.entryUrl : ownEntry(), view),
    sections: choose('only', args.list('only'), SECTIONS),
    length: (['quick', 'long'] as const).find((length) => args.has(length)),
    onProgress: ({ done, total, title }) =>
      showProgress(`[${done + 1}/${total}] ${sayInEnglish(title.code, title.figures)}`),
  });
}

function introduce(report: Report): string {
  const run = summarise(report);
  return [
    // A run with no label of its own is named after its processor.
    `${run.machine.startsWith(`${run.label},`) ? '' : `${run.label}: `}${describeRun(run)}.`,
    ...(run.score ? [`It scores ${grouped(run.score)}. ${report.formula}`] : []),
    'Each figure is a median. Brackets hold the middle half of a ratio’s samples.',
  ].join('\n');
}

function describeReference(report: Report): string[] {
  if (!report.score || !REFERENCE.score) return [];
  const caution = areOfDifferentCores([summarise(report), REFERENCE]) ? `\n${sayInEnglish('runs.cores')}` : '';
  return [`The reference run scores ${grouped(REFERENCE.score)}: ${describeRun(REFERENCE)}.${caution}`];
}

function comparisonTable(source: string, report: Report, earlier: Partial<Report>, changes: Change[]): ReportTable {
  const [now, then] = [summarise(report), summarise(earlier)];
  const falls = changes.filter(({ verdict }) => verdict === 'worse').length;
  const signatures = new Set([now.signature, then.signature].filter(Boolean));
  return changeTable(`Beside ${nameOf(source)}${then.date && `, of ${then.date}`}`, changes, [
    ...(then.machine === now.machine ? [] : [`That run was on another machine: ${then.machine || 'unknown'}.`]),
    ...(areOfDifferentCores([now, then]) ? [sayInEnglish('runs.cores')] : []),
    ...(signatures.size > 1 ? ['The signatures differ, so the two runs searched differently or had other games.'] : []),
    `${falls || 'No'} ${falls > 1 ? 'figures' : 'figure'} fell beyond the noise.`,
  ]);
}

const styleOf = (args: Arguments): typeof asText => (args.has('markdown') ? asMarkdown : asText);

const pageToUpdate = (args: Arguments): ((text: string) => void) | undefined =>
  args.has('update') ? openMarkedPage(args.text('update')!, 'figures') : undefined;

async function setSideBySide(args: Arguments): Promise<Output> {
  const odd = Object.keys(MEASURING_FLAGS).find((flag) => args.has(flag));
  if (odd) throw new UserError(`--report runs nothing, so it takes no --${odd}.`);
  const sources = args.words.flatMap((word) => (holdsRun(word) ? word : filesNamed([word])));
  if (sources.length === 0) throw new UserError('Name the saved runs, such as: --report phone.json laptop.json.');
  const reports: Partial<Report>[] = [];
  for (const source of sources) reports.push(await readReport(source));
  const runs = reports.map((report, index) => summarise(report, basename(nameOf(sources[index]))));
  const tables = [runsTable('Side by side', runs), ...[everyFigureTable(runs, reports)].filter(hasFigures)];
  pageToUpdate(args)?.(tables.map(asMarkdown).join('\n\n'));
  return {
    json: { runs, differentCores: areOfDifferentCores(runs), formula: sayInEnglish('score.formula') },
    text: tables.map(styleOf(args)).join('\n\n'),
  };
}

async function runAndDescribe(args: Arguments, peers: Record<string, Peers> | undefined): Promise<Output> {
  args.refuseWords('bench');
  const [source, noise] = [args.text('compare'), args.int('noise', 0, 1000)];
  // A bad file is refused before the minutes of measuring.
  const earlier = source === undefined ? undefined : await readReport(source);
  const updatePage = pageToUpdate(args);

  const report = await measure(args, peers);
  const tables = allTables(report);
  updatePage?.([introduce(report), ...tables.map(asMarkdown)].join('\n\n'));

  const comparison = earlier && compareReports(report, earlier, noise === undefined ? undefined : noise / 100);
  if (comparison) {
    if (comparison.length > 0 && comparison.every(({ verdict }) => verdict === 'new'))
      throw new UserError(
        `${nameOf(source!)} has none of this run's figures. Give both the same --game and --only.`,
        'bad-report',
      );
    tables.push(comparisonTable(source!, report, earlier, comparison));
  }
  return {
    json: { ...report, comparison },
    text: [introduce(report), ...describeReference(report), ...tables.map(styleOf(args))].join('\n\n'),
    failed: comparison?.some(({ verdict }) => verdict === 'worse'),
  };
}

/** The peers are development dependencies, so only a checkout can pass them. */
export const benchCommand = (peers?: Record<string, Peers>): Command => ({
  help: `Usage: crossways bench [options]
       crossways bench --report <file or link>...

Times the core on fixed positions from real games, beside JavaScript that gives the same answers. It takes a few
minutes. For the score alone, give --only search.

  --report            set saved runs side by side, and run nothing
  --label <text>      what to call this run (default: the processor's name)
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
  flags: { ...MEASURING_FLAGS, report: 'switch', markdown: 'switch', update: 'value' },
  run: (args) => (args.has('report') ? setSideBySide(args) : runAndDescribe(args, peers)),
});
