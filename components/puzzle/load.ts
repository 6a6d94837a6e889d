// From what a page asks for to the puzzles that it gets.

import { readPuzzles, type GivenPuzzle } from '../../src/puzzles/read.js';
import { hashText } from '../../src/seed.js';
import { asFailure, failure, quote } from '../../src/text/english.js';
import { shorten } from '../../src/text/shorten.js';
import type { Statement } from '../../src/types.js';
import { puzzleAddress } from '../loading/puzzle-files.js';
import { fetchBytes, type Input } from '../session/input.js';
import { dayOf } from '../solving/progress.js';

export type Listed = GivenPuzzle & {
  id: string;
  /** Its id and its position, since an author may give an old id to a new puzzle. */
  fingerprint: string;
  fileWarnings: Statement[];
};

export const gameOf = ({ start }: GivenPuzzle): string => (start.record ?? start.view).game;

export function shippedInput(game: string): Input {
  const src = puzzleAddress(game);
  if (!src) throw failure('bad-option', 'puzzle.error.none', { game: quote(game) });
  return { src };
}

async function readFile(src: string, signal: AbortSignal): Promise<ReturnType<typeof readPuzzles>> {
  const bytes = await fetchBytes(src, signal);
  try {
    return readPuzzles(bytes);
  } catch (error) {
    const { code, rule, figures } = asFailure(error);
    throw failure(code, 'puzzle.error.damaged', { ...figures, url: shorten(src, 200), cause: rule });
  }
}

/** A puzzle with no id is named after its position. */
export async function loadPuzzles(input: Input, signal: AbortSignal): Promise<Listed[]> {
  const { puzzles, warnings } =
    'src' in input ? await readFile(input.src, signal) : readPuzzles((input as { text: string }).text);
  const nameOf = ({ start }: GivenPuzzle): string => hashText(JSON.stringify(start.record ?? start.view)).toString(36);
  return puzzles.map((puzzle) => {
    const name = nameOf(puzzle);
    return { ...puzzle, id: puzzle.id ?? name, fingerprint: `${name}${puzzle.id ?? ''}`, fileWarnings: warnings };
  });
}

export function ofLevel(set: Listed[], level: string): Listed[] {
  const kept = level ? set.filter((puzzle) => String(puzzle.level) === level) : set;
  if (kept.length === 0) throw failure('bad-option', 'puzzle.error.no-level', { level: quote(level) });
  return kept;
}

export function named(set: Listed[], id: string): Listed {
  const puzzle = set.find((each) => each.id === id);
  if (!puzzle) throw failure('bad-option', 'puzzle.error.no-id', { id: quote(id) });
  return puzzle;
}

export function checkDate(date: string): string {
  const isDate =
    /^\d{4}-\d\d-\d\d$/.test(date) && !Number.isNaN(dayOf(date)) && new Date(date).toISOString().startsWith(date);
  if (!isDate) throw failure('bad-option', 'puzzle.error.date', { date: quote(date) });
  return date;
}
