// A report as titled tables, for the terminal and the element alike.

import { grouped, percent } from '../figures.js';
import type { Spread } from '../statistics.js';
import type { KernelResult } from './kernels.js';
import type { Report } from './run.js';
import { QUALITY_TIMES, type Latency, type SearchResult } from './searches.js';

export interface ReportTable {
  title: string;
  /** The first is the heading. */
  rows: string[][];
  /** An `l` or an `r` for each column. */
  alignment: string;
}

/** Three significant digits. */
export const figure = (value: number): string =>
  value >= 100 ? grouped(Number(value.toPrecision(3))) : value.toPrecision(3);

const withSpread = ({ median, low, high }: Spread, unit: string = ''): string =>
  `${figure(median)}${unit} (${figure(low)} to ${figure(high)})`;

const latency = ({ median, p99 }: Latency): string => `${figure(median)}, ${figure(p99)}`;

function kernelTable({ title, unit, rate, rivals }: KernelResult): ReportTable {
  const rows = rivals.map(({ name, rate: own, ratio, target }) => [
    name,
    withSpread(own),
    withSpread(ratio, 'x'),
    target === null ? '' : `${target}x: ${ratio.median >= target ? 'met' : 'missed'}`,
  ]);
  return {
    title,
    rows: [
      ['Side', `${unit} a second`, 'The core is faster by', 'Target'],
      ['the core', withSpread(rate), '', ''],
      ...rows,
    ],
    alignment: 'lrrl',
  };
}

function searchTable(results: SearchResult[]): ReportTable {
  const row = (label: string, cell: (result: SearchResult) => string): string[] => [label, ...results.map(cell)];
  const [{ firstHint, quality }] = results;
  const rows = [
    row('Measure', ({ game }) => game),
    row('Search iterations a second', ({ iterationsPerSecond }) => withSpread(iterationsPerSecond)),
    row('Time through the worker, to direct', ({ workerRatio }) => withSpread(workerRatio, 'x')),
    row(`First hint, cold: median, p99 ms of ${firstHint.cold.samples}`, (result) => latency(result.firstHint.cold)),
    row(`First hint, warm: median, p99 ms of ${firstHint.warm.samples}`, (result) => latency(result.firstHint.warm)),
    row('Moves deep in 100 ms', ({ reach: { depth } }) => `${depth.median} (${depth.low} to ${depth.high})`),
    ...QUALITY_TIMES.map((timeMs, index) =>
      row(`Chance lost at ${grouped(timeMs)} ms, mean of ${quality.positions}`, (result) =>
        percent(result.quality.losses[index].loss, 1),
      ),
    ),
  ];
  return { title: 'Search', rows, alignment: `l${'r'.repeat(results.length)}` };
}

export const kernelTables = (report: Report): ReportTable[] => report.kernels.map(kernelTable);

export function otherTables({ search, growth, memory, signature }: Report): ReportTable[] {
  const costs = growth.map(({ game, title, ratio }) => [game, title, withSpread(ratio, 'x')]);
  const facts = [
    ...(memory
      ? [[`Memory after ${figure(memory.searchMs / 1000)} s of search`, `${figure(memory.bytes / 1e6)} MB`]]
      : []),
    ...(signature === null ? [] : [['Signature, SIMD and scalar', String(signature)]]),
  ];
  return [
    ...(search.length > 0 ? [searchTable(search)] : []),
    { title: 'Growth: in proportion is 10x', rows: [['Game', 'Work', 'Cost'], ...costs], alignment: 'llr' },
    { title: 'The core', rows: [['Measure', 'Value'], ...facts], alignment: 'lr' },
  ].filter(({ rows }) => rows.length > 1);
}
