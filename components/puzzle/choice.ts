// Which puzzle of a set comes next.

import { LEVELS } from '../../src/puzzles/puzzle.js';
import { hashText } from '../../src/seed.js';
import { dailyKey, dayOf, type Progress } from '../solving/progress.js';

/** A streak this long leads to the next level. */
const STREAK_A_LEVEL = 3;

interface Listed {
  id: string;
  fingerprint: string;
  level?: number;
}

/** It depends only on the set and the date, and no puzzle comes again until all have come. */
export function dailyOf<Item extends Listed>(set: readonly Item[], date: string): Item {
  const shuffled = set.toSorted((a, b) => hashText(a.id) - hashText(b.id));
  return shuffled.at(dayOf(date) % set.length)!;
}

/** The one that this solver was set on that date, however the set has changed since, or else the date's. */
export function solversDaily<Item extends Listed>(set: readonly Item[], date: string, progress: Progress): Item {
  return set.find(({ fingerprint }) => progress.has(dailyKey(date, fingerprint))) ?? dailyOf(set, date);
}

/** The one after `last` in an author's order, or with no `last` the first that is still open. */
export function nextInOrder<Item extends Listed>(set: readonly Item[], progress: Progress, last?: Item): Item {
  if (last) return set[(set.indexOf(last) + 1) % set.length];
  return set.find(({ id }) => !progress.resultOf(id).end) ?? set[0];
}

/** With no `last`, the one left open on an earlier visit. Otherwise a new one, harder as the streak grows. */
export function nextAtRandom<Item extends Listed>(set: readonly Item[], progress: Progress, last?: Item): Item {
  const others = set.filter((item) => item !== last);
  const { dailies } = progress;
  const open = others.filter(({ id, fingerprint }) => !progress.resultOf(id).end && !dailies.has(fingerprint));
  const level = Math.min(1 + Math.floor(progress.streak / STREAK_A_LEVEL), LEVELS.length);
  const left = last ? [] : open.filter(({ id }) => id === progress.current);
  const pool =
    [left, open.filter((item) => item.level === level), open, others].find(({ length }) => length > 0) ?? set;
  return pool[Math.floor(Math.random() * pool.length)];
}
