import type { Notes } from '../keeping/notes.js';
import type { Screen } from './screen.js';

/** A browser keeps no more entries in a tab's history. */
const MOST_VISITS = 50;

/** What one widget showed at one entry of the tab's history. */
export interface Visit {
  /** The entry's. It is empty until the navigator has had reason to mark one. */
  stamp: string;
  url: string;
  screens: Screen[];
  /** The link in the address with which a frame was loaded. */
  frameLink?: string;
}

/** They lie in the tab's storage and not in `history.state`, which a browser lets a page change only so often. */
export class Visits {
  constructor(
    private readonly notes: Notes,
    private readonly key: string,
  ) {}

  at(stamp: string): Visit | undefined {
    return this.#all.find((visit) => visit.stamp === stamp);
  }

  latest(game?: string): Visit | undefined {
    return this.#all.findLast(({ screens }) => !game || screens[0].game === game);
  }

  put(visit: Visit, replaces = visit.stamp): void {
    const others = this.#all.filter(({ stamp }) => stamp !== replaces);
    this.notes.write(this.key, [...others, visit].slice(-MOST_VISITS));
  }

  get #all(): Visit[] {
    const all = this.notes.read(this.key);
    return Array.isArray(all) ? all.filter((visit) => visit?.screens?.[0]) : [];
  }
}
