// What a solver has done: each puzzle's result, and the streaks.

import { hashText } from '../../src/seed.js';
import type { GameRecord } from '../../src/types.js';
import type { Library } from '../keeping/library.js';
import type { Notes } from '../keeping/notes.js';

const DAY_MS = 86_400_000;

export interface Result {
  misses: number;
  hints: number;
  /** Undefined while the puzzle is open. */
  end?: 'solved' | 'shown';
}

interface Kept {
  /** Puzzles solved at the first try, one after another. */
  streak: number;
  best: number;
  /** The puzzle last on show. */
  current?: string;
  /** By a puzzle's id, or by `dailyKey`. */
  results: Map<string, Result>;
}

const countOf = (value: unknown): number => (Number.isSafeInteger(value) ? Math.max(value as number, 0) : 0);

/** Whatever cannot be read counts as not done. */
function readKept(stored: unknown): Kept {
  const { streak, best, current, results } = Object(stored);
  const entries = Object.entries<Result | null>(results ?? {}).map(([id, result]): [string, Result] => {
    const end = result?.end === 'solved' || result?.end === 'shown' ? result.end : undefined;
    return [id, { misses: countOf(result?.misses), hints: countOf(result?.hints), end }];
  });
  return { streak: countOf(streak), best: countOf(best), current, results: new Map(entries) };
}

/** The id under which a mistake is practised, from the record that leads up to it. */
export const mistakeId = ({ game, seed, moves }: GameRecord): string =>
  `mistake-${hashText(JSON.stringify([game, seed, moves])).toString(36)}`;

export const dayOf = (date: string): number => Date.parse(date) / DAY_MS;

export const dailyKey = (date: string, fingerprint: string): string => `${date} ${fingerprint}`;

const keyOf = ({ key }: Library, name: string): string => `${key}:puzzles:${name}`;

/** It is read again before each change, so that tabs share it. */
export class Progress {
  readonly #notes: Notes;
  readonly #key: string;
  #kept: Kept;

  constructor(library: Library, name: string) {
    this.#notes = library.notes;
    this.#key = keyOf(library, name);
    this.#kept = readKept(this.#notes.read(this.#key));
  }

  static isKept(library: Library, name: string): boolean {
    return library.notes.read(keyOf(library, name)) !== undefined;
  }

  get streak(): number {
    return this.#kept.streak;
  }

  get best(): number {
    return this.#kept.best;
  }

  get current(): string | undefined {
    return this.#kept.current;
  }

  has(id: string): boolean {
    return this.#kept.results.has(id);
  }

  /** The fingerprints of the puzzles that have been set as a day's. */
  get dailies(): Set<string> {
    return new Set([...this.#kept.results.keys()].flatMap((key) => /^\d{4}-\d\d-\d\d (.*)/s.exec(key)?.[1] ?? []));
  }

  resultOf(id: string): Result {
    return this.#kept.results.get(id) ?? { misses: 0, hints: 0 };
  }

  /** The days in a row, up to that date or the day before it, on which the daily puzzle was solved. */
  daysInARow(date: string): number {
    const ends = [...this.#kept.results].map(([key, { end }]) => ({
      day: dayOf(/^\d{4}-\d\d-\d\d(?= |$)/.exec(key)?.[0] ?? ''),
      end,
    }));
    const solved = new Set(ends.filter(({ end }) => end === 'solved').map(({ day }) => day));
    const last = dayOf(date) - Number(!ends.some(({ day, end }) => end && day === dayOf(date)));
    let days = 0;
    while (solved.has(last - days)) days++;
    return days;
  }

  open(id: string): void {
    this.#change((kept) => (kept.current = id));
  }

  /** Release 657338e kept a daily result under its date alone. That goes to the first puzzle opened for the date. */
  openDaily(date: string, key: string): void {
    this.#change(({ results }) => {
      if (results.has(key)) return;
      results.set(key, this.resultOf(date));
      results.delete(date);
    });
  }

  /** A puzzle's first result stands. A miss ends the streak at once, so that a reload cannot hide it. */
  note(id: string, event: 'miss' | 'hint' | 'solved' | 'shown'): void {
    this.#change((kept) => {
      const result = { ...this.resultOf(id) };
      if (result.end) return;
      if (event === 'miss') result.misses++;
      else if (event === 'hint') result.hints++;
      else result.end = event;
      if (event === 'miss' || event === 'shown') kept.streak = 0;
      if (event === 'solved' && result.misses === 0) kept.best = Math.max(kept.best, ++kept.streak);
      kept.results.set(id, result);
    });
  }

  #change(change: (kept: Kept) => unknown): void {
    const kept = (this.#kept = readKept(this.#notes.read(this.#key)));
    change(kept);
    this.#notes.write(this.#key, { ...kept, results: Object.fromEntries(kept.results) });
  }
}
