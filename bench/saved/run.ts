// A run that somebody saved or sent. It may be of any release, and its texts are a stranger's.

import { CATALOGUE } from '../../src/games/catalogue.js';
import { decodeFile, parseJson } from '../../src/records/parse.js';
import { shorten } from '../../src/text/shorten.js';
import { isReport } from '../suite/compare.js';
import type { Report } from '../suite/run.js';

export const LONGEST_LABEL = 40;
const LONGEST_MACHINE = 160;

type Median = { median: number } | undefined;

/** The part of a report that says whose it is and how fast. It has a report's shape, so it reads back as one. */
export interface SavedRun extends Pick<
  Report,
  'label' | 'machine' | 'score' | 'version' | 'core' | 'date' | 'signature'
> {
  search: { game: string; wholeSearchMs: Median; twoWorkersMs: Median; firstHint: { warm: Median } }[];
}

/** One line, which can neither steer a terminal nor turn the text around it. */
export const asLine = (value: unknown, limit: number): string =>
  typeof value === 'string' ? shorten(value.replace(/[\s\p{Cc}\p{Bidi_Control}]+/gu, ' ').trim(), limit) : '';

const positive = (value: unknown): number | null =>
  typeof value === 'number' && value > 0 && value < 1e12 ? value : null;

const medianOf = (value: Median): Median =>
  positive(value?.median) ? { median: Number(value!.median.toPrecision(4)) } : undefined;

/** `name` is the label of a run that has none. */
export function summarise(report: Partial<Report | SavedRun>, name: string = ''): SavedRun {
  const searches = Array.isArray(report.search) ? report.search : [];
  return {
    label: asLine(report.label, LONGEST_LABEL) || asLine(name, LONGEST_LABEL),
    machine: asLine(report.machine, LONGEST_MACHINE),
    score: positive(report.score),
    version: asLine(report.version, LONGEST_LABEL),
    core: asLine(report.core, LONGEST_LABEL),
    date: asLine(report.date, LONGEST_LABEL).slice(0, 10),
    signature: positive(report.signature),
    search: CATALOGUE.flatMap(({ id }) => {
      const found = searches.find(({ game }) => game === id);
      if (!found) return [];
      const [wholeSearchMs, twoWorkersMs, warm] = [found.wholeSearchMs, found.twoWorkersMs, found.firstHint.warm].map(
        medianOf,
      );
      return { game: id, wholeSearchMs, twoWorkersMs, firstHint: { warm } };
    }),
  };
}

/** The report in a file, if it holds one. */
export function parseReport(bytes: Uint8Array): Partial<Report> | undefined {
  // `npm run` prints the script's name before its output.
  const text = decodeFile(bytes).replace(/^(?:\s*>.*)+/, '');
  try {
    const json = parseJson(text, 'bad-record');
    return isReport(json) ? json : undefined;
  } catch {
    return undefined;
  }
}

/** Whether the runs did different work. The signature tells that of two builds with one core, where it covers every game. */
export function areOfDifferentCores(runs: SavedRun[]): boolean {
  const signatures = runs.flatMap(({ score, signature }) => (score && signature) ?? []);
  return new Set(runs.map(({ version, core }) => `${version} ${core}`)).size > 1 || new Set(signatures).size > 1;
}
