// What a solver has done: each puzzle's result, and the streaks.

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
  /** By a puzzle's id, and for a daily puzzle by its date. */
  results: Map<string, Result>;
}

const countOf = (value: unknown): number => (Number.isSafeInteger(value) ? Math.max(value as number, 0) : 0);

/** Whatever cannot be read counts as not done. */
function readKept(text: string): Kept {
  const { streak, best, current, results } = JSON.parse(text);
  const entries = Object.entries<Result | null>(results ?? {}).map(([id, result]): [string, Result] => {
    const end = result?.end === 'solved' || result?.end === 'shown' ? result.end : undefined;
    return [id, { misses: countOf(result?.misses), hints: countOf(result?.hints), end }];
  });
  return { streak: countOf(streak), best: countOf(best), current, results: new Map(entries) };
}

export const dayOf = (date: string): number => Date.parse(date) / DAY_MS;
const dateOf = (day: number): string => new Date(day * DAY_MS).toISOString().slice(0, 10);

/** It is read again before each change, so that tabs share it. With no key, or no storage, it lasts as long as the page. */
export class Progress {
  readonly #key: string;
  #kept: Kept = { streak: 0, best: 0, results: new Map() };
  #known?: string;

  /** `persist` may be the key of the saved games too. */
  constructor(persist: string, name: string) {
    this.#key = persist && `${persist}:puzzles:${name}`;
    this.#read();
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

  resultOf(id: string): Result {
    return this.#kept.results.get(id) ?? { misses: 0, hints: 0 };
  }

  /** The days in a row, up to that date or the day before it, on which the daily puzzle was solved. */
  daysInARow(date: string): number {
    const isSolved = (day: number): boolean => this.resultOf(dateOf(day)).end === 'solved';
    const last = dayOf(date) - Number(!this.resultOf(date).end);
    let days = 0;
    while (isSolved(last - days)) days++;
    return days;
  }

  open(id: string): void {
    this.#change((kept) => (kept.current = id));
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

  #read(): void {
    try {
      const text = this.#key && localStorage.getItem(this.#key);
      if (text && text !== this.#known) this.#kept = readKept((this.#known = text));
    } catch {
      // What is in memory serves.
    }
  }

  #change(change: (kept: Kept) => unknown): void {
    this.#read();
    change(this.#kept);
    if (!this.#key) return;
    try {
      const text = JSON.stringify({ ...this.#kept, results: Object.fromEntries(this.#kept.results) });
      localStorage.setItem(this.#key, text);
      this.#known = text;
    } catch {
      // A streak is not worth a notice.
    }
  }
}
