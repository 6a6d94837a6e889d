// A report as titled tables in plain words, for the terminal, the manual and the element alike.
// What the element never measures is worded here, in English alone.

import { counted, figure, grouped, titleOf } from '../figures.js';
import { sayInEnglish, type Say } from '../say.js';
import type { Spread } from '../statistics.js';
import { REVIEWED_MOVES, type Beside } from './beside.js';
import type { KernelResult, RivalResult } from './kernels.js';
import type { Report } from './run.js';
import { QUALITY_TIMES } from './searches.js';

export interface ReportTable {
  title: string;
  /** The first is the heading. */
  rows: string[][];
  /** An `l` or an `r` for each column. */
  alignment: string;
  /** What a reader needs to know of the figures. */
  notes: string[];
}

/** A label, and the cell for a game. A row without cells is left out. */
type Row<Result> = [label: string, cell: (result: Result) => string | undefined];

/** Ways to write a figure in one language. */
function writers(say: Say): Record<'plain' | 'ms' | 'times', (value: Spread) => string> {
  const write = (value: number): string => figure(value, say.tag);
  return {
    plain: ({ median }) => write(median),
    ms: ({ median }) => `${write(median)} ms`,
    times: ({ median, low, high }) => say('times', { median: write(median), low: write(low), high: write(high) }),
  };
}

function byGame<Result extends { game: string }>(
  say: Say,
  title: string,
  results: Result[],
  rows: Row<Result>[],
  notes: string[],
): ReportTable {
  const body = rows
    .filter(([, cell]) => results.some(cell))
    .map(([label, cell]) => [label, ...results.map((result) => cell(result) ?? '–')]);
  return {
    title,
    rows: [[say('measure'), ...results.map(({ game }) => titleOf(game))], ...body],
    alignment: `l${'r'.repeat(results.length)}`,
    notes,
  };
}

export function searchTable({ search }: Report, say: Say): ReportTable {
  const { plain, ms, times } = writers(say);
  return byGame(
    say,
    say('search.title'),
    search,
    [
      [say('search.one'), ({ wholeSearchMs }) => ms(wholeSearchMs)],
      [say('search.two'), ({ twoWorkersMs }) => ms(twoWorkersMs)],
      [say('search.gain'), ({ twoWorkersRatio }) => times(twoWorkersRatio)],
      [say('search.iterations'), ({ iterationsPerSecond }) => plain(iterationsPerSecond)],
    ],
    [say('search.note')],
  );
}

function besideTable({ version, against, underOlderRules = [], search, start, review }: Report): ReportTable {
  const { plain, ms, times } = writers(sayInEnglish);
  const games = [...new Set([...search, ...start, ...review].map(({ game }) => game))].map((game) => ({ game }));
  function rows<Result extends { game: string }>(
    label: string,
    results: Result[],
    pick: (result: Result) => Beside | undefined,
    show: (value: Spread) => string = ms,
  ): Row<{ game: string }>[] {
    const cell =
      (write: (beside: Beside) => string): Row<{ game: string }>[1] =>
      ({ game }) => {
        const [beside] = results.filter((result) => result.game === game).map(pick);
        return beside && write(beside);
      };
    return [
      [`${label}, in ${version}`, cell(({ own }) => show(own))],
      [`… in ${against}`, cell((beside) => show(beside.figure))],
      ['… times as fast', cell(({ ratio }) => times(ratio))],
    ];
  }
  return byGame(
    sayInEnglish,
    `${version} beside ${against}`,
    games,
    [
      ...rows('A finished hint on one thread', search, ({ other }) => other?.wholeSearchMs),
      ...rows('Iterations a second in that', search, ({ other }) => other?.iterationsPerSecond, plain),
      ...rows(`A review of ${REVIEWED_MOVES} moves`, review, ({ other }) => other),
      ...rows('A new process’s first hint', start, ({ other }) => other?.firstHintMs),
      ...rows('The same, with the import', start, ({ other }) => other?.withImportMs),
    ],
    [
      'Two builds may do different work in an iteration, a hint or a review. Only the arena says which plays better.',
      ...underOlderRules.map(
        (game) =>
          `${against} lacks an option of ${titleOf(game)}, so both builds get positions from games that it played.`,
      ),
    ],
  );
}

function kernelTable(title: string, kernels: KernelResult[], wanted: (rival: RivalResult) => boolean): ReportTable {
  const { plain, times } = writers(sayInEnglish);
  const pairs = kernels.flatMap((kernel) => kernel.rivals.filter(wanted).map((rival) => ({ kernel, rival })));
  const rows = pairs.map(({ kernel, rival }) => [
    kernel.title,
    `${plain(kernel.rate)} ${kernel.unit}`,
    rival.name,
    plain(rival.rate),
    times(rival.ratio),
  ]);
  return {
    title,
    rows: [['Work', 'The core, a second', 'Beside', 'A second', 'Times as fast'], ...rows],
    alignment: 'lrlrr',
    notes: [...new Set(pairs.flatMap(({ rival: { name, note } }) => (note ? `Beside ${name}. ${note}` : [])))],
  };
}

function startTable(report: Report, say: Say): ReportTable {
  const { ms } = writers(say);
  type Result = Report['start'][number];
  return byGame<Result>(
    say,
    'The first hint in a new Node process',
    report.start,
    [
      ['From creating the engine', ({ firstHintMs }) => ms(firstHintMs)],
      ['From importing the package', ({ withImportMs }) => ms(withImportMs)],
    ],
    ['These include unpacking and compiling the core and starting its worker, but not starting Node.'],
  );
}

function reviewTable(report: Report, say: Say): ReportTable {
  const { ms, times } = writers(say);
  type Result = Report['review'][number];
  return byGame<Result>(
    say,
    'Reviewing a game',
    report.review,
    [
      ['Moves reviewed', ({ moves }) => String(moves)],
      ['On one worker', ({ oneWorkerMs }) => ms(oneWorkerMs)],
      ['On two workers', ({ twoWorkersMs }) => ms(twoWorkersMs)],
      ['… times as fast as on one', ({ ratio }) => times(ratio)],
      ['With all but the last two turns known', ({ knownMs }) => ms(knownMs)],
      ['… times as fast as the whole on two', ({ knownRatio }) => times(knownRatio)],
    ],
    [
      'All three are checked to give the same review. A page knows the earlier turns, having judged them as the player thought.',
    ],
  );
}

function hintTable({ search }: Report, say: Say): ReportTable {
  const { ms, times } = writers(say);
  const judged = search[0]?.quality?.positions;
  type Result = Report['search'][number];
  const lossRows = QUALITY_TIMES.map((timeMs, index): Row<Result> => [
    `Winning chance lost by a hint after ${grouped(timeMs)} ms`,
    ({ quality }) => quality && `${(quality.losses[index].loss * 100).toFixed(1)} points`,
  ]);
  return byGame<Result>(
    say,
    say('hint.title'),
    search,
    [
      [say('hint.cold'), ({ firstHint }) => ms(firstHint.cold)],
      [say('hint.warm'), ({ firstHint }) => ms(firstHint.warm)],
      [
        say('hint.slowest'),
        ({ firstHint: { warm } }) => (warm.samples < 100 ? undefined : `${figure(warm.p99, say.tag)} ms`),
      ],
      ['Moves seen ahead after 100 ms', ({ reach }) => reach?.depth.median.toString()],
      ...lossRows,
      [say('hint.worker'), ({ workerRatio }) => times(workerRatio)],
    ],
    [
      say('hint.note.core'),
      ...(judged
        ? [`Chance lost is judged by a longer search, in only ${counted(judged, 'position')} a game, so it is rough.`]
        : []),
    ],
  );
}

const growthTable = ({ growth }: Report, say: Say): ReportTable => ({
  title: say('growth.title'),
  rows: [
    [say('work'), say('growth.ratio')],
    ...growth.map(({ game, id, ratio }) => [
      say('growth.row', { game: titleOf(game), work: say(`growth.${id}`) }),
      writers(say).times(ratio),
    ]),
  ],
  alignment: 'lr',
  notes: [say('growth.note')],
});

const coreTable = ({ memory, signature }: Report, say: Say): ReportTable => ({
  title: say('core.title'),
  rows: [
    [say('measure'), say('value')],
    ...(memory ? [[say('core.memory'), `${figure(memory.bytes / 1e6, say.tag)} MB`]] : []),
    ...(signature === null ? [] : [[say('signature'), String(signature)]]),
  ],
  alignment: 'lr',
  notes: signature === null ? [] : [say('core.note')],
});

export const hasFigures = ({ rows }: ReportTable): boolean => rows.length > 1;

/** What follows the searches and the kernels. */
export const laterTables = (report: Report, say: Say): ReportTable[] =>
  [startTable, reviewTable, hintTable, growthTable, coreTable].map((make) => make(report, say)).filter(hasFigures);

/** What matters most comes first, and the comparisons that are not like for like come last. */
export const allTables = (report: Report): ReportTable[] =>
  [
    searchTable(report, sayInEnglish),
    besideTable(report),
    kernelTable('The inner loops, beside good JavaScript', report.kernels, ({ kind }) => kind === 'javascript'),
    ...laterTables(report, sayInEnglish),
    kernelTable('What SIMD gains', report.kernels, ({ kind }) => kind === 'scalar'),
    kernelTable('Beside general libraries', report.kernels, ({ kind }) => kind === 'peer'),
  ].filter(hasFigures);
