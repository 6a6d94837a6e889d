// A report as titled tables in plain words, for the terminal, the manual and the element alike.
// What the element never measures is worded here, in English alone.

import { figure, grouped, titleOf } from '../figures.js';
import { sayInEnglish, type Say } from '../say.js';
import type { Spread } from '../statistics.js';
import type { Beside } from './beside.js';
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

function besideRows<Result>(
  { against }: Report,
  pick: (result: Result) => Beside | undefined,
  show: (value: Spread) => string,
): Row<Result>[] {
  const { times } = writers(sayInEnglish);
  const cell = (write: (beside: Beside) => string) => (result: Result) => {
    const beside = pick(result);
    return beside && write(beside);
  };
  return [
    [`… in ${against}`, cell((beside) => show(beside.figure))],
    [`… times as fast as ${against}`, cell(({ ratio }) => times(ratio))],
  ];
}

export function searchTable(report: Report, say: Say): ReportTable {
  const { plain, ms } = writers(say);
  type Result = Report['search'][number];
  return byGame<Result>(
    say,
    say('search.title'),
    report.search,
    [
      [say('search.whole'), ({ wholeSearchMs }) => ms(wholeSearchMs)],
      ...besideRows<Result>(report, ({ other }) => other?.wholeSearchMs, ms),
      [say('search.iterations'), ({ iterationsPerSecond }) => plain(iterationsPerSecond)],
      ...besideRows<Result>(report, ({ other }) => other?.iterationsPerSecond, plain),
    ],
    [
      say('search.note'),
      ...(report.against
        ? [
            'Two builds may do different work in an iteration or a level. Only the arena says which plays better.',
            'A dash means that the other build lacks an option of that game’s positions.',
          ]
        : []),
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
      ...besideRows<Result>(report, ({ other }) => other?.firstHintMs, ms),
      ['From importing the package', ({ withImportMs }) => ms(withImportMs)],
      ...besideRows<Result>(report, ({ other }) => other?.withImportMs, ms),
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
      ...besideRows<Result>(report, ({ other }) => other, ms),
    ],
    ['One worker and two are checked to give the same review.'],
  );
}

function hintTable({ search }: Report, say: Say): ReportTable {
  const { ms, times } = writers(say);
  const tenths = new Intl.NumberFormat(say.tag, { minimumFractionDigits: 1, maximumFractionDigits: 1 });
  type Result = Report['search'][number];
  const lossRows = QUALITY_TIMES.map((timeMs, index): Row<Result> => [
    say('hint.loss', { ms: grouped(timeMs, say.tag) }),
    ({ quality }) => say('points', { points: tenths.format(quality.losses[index].loss * 100) }),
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
      [say('hint.depth'), ({ reach }) => reach.depth.median.toLocaleString(say.tag)],
      ...lossRows,
      [say('hint.worker'), ({ workerRatio }) => times(workerRatio)],
    ],
    [say('hint.note.core'), say('hint.note.loss', { count: search[0]?.quality.positions })],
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
    kernelTable('The inner loops, beside good JavaScript', report.kernels, ({ kind }) => kind === 'javascript'),
    ...laterTables(report, sayInEnglish),
    kernelTable('What SIMD gains', report.kernels, ({ kind }) => kind === 'scalar'),
    kernelTable('Beside general libraries', report.kernels, ({ kind }) => kind === 'peer'),
  ].filter(hasFigures);
