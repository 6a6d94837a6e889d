// A report as titled tables in plain words, for the terminal, the manual and the element alike.

import { figure, grouped, titleOf } from '../figures.js';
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

const plain = ({ median }: Spread): string => figure(median);
const ms = ({ median }: Spread): string => `${figure(median)} ms`;
const times = ({ median, low, high }: Spread): string => `${figure(median)}× (${figure(low)} to ${figure(high)})`;

function byGame<Result extends { game: string }>(
  title: string,
  results: Result[],
  rows: Row<Result>[],
  notes: string[],
): ReportTable {
  const body = rows.map(([label, cell]) => [label, ...results.flatMap((result) => cell(result) ?? [])]);
  return {
    title,
    rows: [['Measure', ...results.map(({ game }) => titleOf(game))], ...body.filter((row) => row.length > 1)],
    alignment: `l${'r'.repeat(results.length)}`,
    notes,
  };
}

function besideRows<Result>(
  { against }: Report,
  pick: (result: Result) => Beside | undefined,
  show: (value: Spread) => string,
): Row<Result>[] {
  const cell = (write: (beside: Beside) => string) => (result: Result) => {
    const beside = pick(result);
    return beside && write(beside);
  };
  return [
    [`… in ${against}`, cell((beside) => show(beside.figure))],
    [`… times as fast as ${against}`, cell(({ ratio }) => times(ratio))],
  ];
}

export function searchTable(report: Report): ReportTable {
  type Result = Report['search'][number];
  return byGame<Result>(
    'Whole searches',
    report.search,
    [
      ['A search by the strongest bot', ({ wholeSearchMs }) => ms(wholeSearchMs)],
      ...besideRows<Result>(report, ({ other }) => other?.wholeSearchMs, ms),
      ['Iterations a second', ({ iterationsPerSecond }) => plain(iterationsPerSecond)],
      ...besideRows<Result>(report, ({ other }) => other?.iterationsPerSecond, plain),
    ],
    [
      'An iteration looks down one line of play. The strongest bot, level 5, does a fixed number of them.',
      ...(report.against
        ? ['Two builds may do different work in an iteration or a level. Only the arena says which plays better.']
        : []),
    ],
  );
}

function kernelTable(title: string, kernels: KernelResult[], wanted: (rival: RivalResult) => boolean): ReportTable {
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

function startTable(report: Report): ReportTable {
  type Result = Report['start'][number];
  return byGame<Result>(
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

function reviewTable(report: Report): ReportTable {
  type Result = Report['review'][number];
  return byGame<Result>(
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

function hintTable({ search }: Report): ReportTable {
  type Result = Report['search'][number];
  const lossRows = QUALITY_TIMES.map((timeMs, index): Row<Result> => [
    `Winning chance lost by a hint after ${grouped(timeMs)} ms`,
    ({ quality }) => `${(quality.losses[index].loss * 100).toFixed(1)} points`,
  ]);
  const positions = search[0]?.quality.positions;
  return byGame<Result>(
    'Waiting for a hint',
    search,
    [
      ['First hint, starting a new engine', ({ firstHint }) => ms(firstHint.cold)],
      ['First hint, with the engine running', ({ firstHint }) => ms(firstHint.warm)],
      [
        '… at its slowest, 1 time in 100',
        ({ firstHint: { warm } }) => (warm.samples < 100 ? undefined : `${figure(warm.p99)} ms`),
      ],
      ['Moves seen ahead after 100 ms', ({ reach }) => String(reach.depth.median)],
      ...lossRows,
      ['Time on a background thread, beside the main one', ({ workerRatio }) => times(workerRatio)],
    ],
    [
      'A new engine here reuses the compiled core.',
      `Chance lost is judged by a longer search, in only ${positions} ${positions === 1 ? 'position' : 'positions'} a game, so it is rough.`,
    ],
  );
}

const growthTable = ({ growth }: Report): ReportTable => ({
  title: 'Ten times the size',
  rows: [
    ['Work', 'Times as long'],
    ...growth.map(({ game, title, ratio }) => [`${titleOf(game)}: ${title}`, times(ratio)]),
  ],
  alignment: 'lr',
  notes: ['Work that grows in step with its size would take 10 times as long.'],
});

const coreTable = ({ memory, signature }: Report): ReportTable => ({
  title: 'The core',
  rows: [
    ['Measure', 'Value'],
    ...(memory ? [['Memory after searching each game', `${figure(memory.bytes / 1e6)} MB`]] : []),
    ...(signature === null ? [] : [['Signature', String(signature)]]),
  ],
  alignment: 'lr',
  notes:
    signature === null ? [] : ['The signature sums up the answers to fixed searches. It is the same on every device.'],
});

export const hasFigures = ({ rows }: ReportTable): boolean => rows.length > 1;

/** What follows the searches and the kernels. */
export const laterTables = (report: Report): ReportTable[] =>
  [startTable, reviewTable, hintTable, growthTable, coreTable].map((make) => make(report)).filter(hasFigures);

/** What matters most comes first, and the comparisons that are not like for like come last. */
export const allTables = (report: Report): ReportTable[] =>
  [
    searchTable(report),
    kernelTable('The inner loops, beside good JavaScript', report.kernels, ({ kind }) => kind === 'javascript'),
    ...laterTables(report),
    kernelTable('What SIMD gains', report.kernels, ({ kind }) => kind === 'scalar'),
    kernelTable('Beside general libraries', report.kernels, ({ kind }) => kind === 'peer'),
  ].filter(hasFigures);
