// Runs side by side, for the terminal and the manual.

import { CATALOGUE } from '../../src/games/catalogue.js';
import { figure, grouped, titleOf } from '../figures.js';
import { sayInEnglish } from '../say.js';
import { figuresOf } from '../suite/compare.js';
import type { Report } from '../suite/run.js';
import type { ReportTable } from '../suite/tables.js';
import { areOfDifferentCores, asLine, type SavedRun } from './run.js';

const LONGEST_FIGURE_NAME = 120;

type Row = [label: string, cells: (string | undefined)[]];

export const describeRun = ({ machine, version, core, date }: SavedRun): string =>
  `${machine || 'an unknown machine'}; Crossways ${version || 'of an unknown version'}${core && `, core ${core}`}${date && `, on ${date}`}`;

/** Runs may share a label. */
function headingsOf(runs: SavedRun[]): string[] {
  const areDistinct = new Set(runs.map(({ label }) => label)).size === runs.length;
  return runs.map(({ label }, index) => (areDistinct ? label : `${label} (${index + 1})`));
}

const byRun = (title: string, runs: SavedRun[], rows: Row[], notes: string[]): ReportTable => ({
  title,
  rows: [
    ['Measure', ...headingsOf(runs)],
    ...rows
      .filter(([, cells]) => cells.some(Boolean))
      .map(([label, cells]) => [label, ...cells.map((cell) => cell ?? '–')]),
  ],
  alignment: `l${'r'.repeat(runs.length)}`,
  notes,
});

export function runsTable(title: string, runs: SavedRun[]): ReportTable {
  const [{ score: first }] = runs;
  const waits = (label: string, pick: (search: SavedRun['search'][number]) => { median: number } | undefined): Row[] =>
    CATALOGUE.map(({ id }) => [
      `${label}: ${titleOf(id)}`,
      runs.map(({ search }) => {
        const [wait] = search.filter(({ game }) => game === id).map(pick);
        return wait && `${figure(wait.median)} ms`;
      }),
    ]);
  const rows: Row[] = [
    ['Score', runs.map(({ score }) => (score ? grouped(score) : undefined))],
    [
      '… times the first',
      runs.map(({ score }) => (score && first && runs.length > 1 ? `${figure(score / first)}×` : undefined)),
    ],
    ...waits('A finished hint on one worker', ({ wholeSearchMs }) => wholeSearchMs),
    ...waits('On two workers', ({ twoWorkersMs }) => twoWorkersMs),
    ...waits('The first hint', ({ firstHint }) => firstHint.warm),
    ['Signature', runs.map(({ signature }) => signature?.toString())],
  ];
  return byRun(title, runs, rows, [
    ...(areOfDifferentCores(runs) ? [sayInEnglish('runs.cores')] : []),
    ...headingsOf(runs).map((heading, index) => `${heading}: ${describeRun(runs[index])}.`),
    sayInEnglish('score.formula'),
    ...(runs.some(({ score }) => !score) ? [sayInEnglish('runs.no-score')] : []),
  ]);
}

export function everyFigureTable(runs: SavedRun[], reports: Partial<Report>[]): ReportTable {
  const figures = reports.map(
    (report) => new Map(figuresOf(report).map(({ name, value }) => [name, figure(value.median)])),
  );
  const names = new Set(figures.flatMap((each) => [...each.keys()]));
  const rows = [...names].map((name): Row => [
    asLine(name, LONGEST_FIGURE_NAME),
    figures.map((each) => each.get(name)),
  ]);
  return byRun('Every figure', runs, rows, []);
}
