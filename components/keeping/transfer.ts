// A whole library as one file, and back.

import { mayShareRecord } from '../../src/referee/secrets.js';
import { asText, seatsOf } from '../../src/referee/meta.js';
import { failure } from '../../src/text/english.js';
import { draftsIn, isDraft, newDraftKey } from './drafts.js';
import { forkId, holds, isBlank, kinOf, readEntry, writeEntry, type Entry } from './entry.js';
import type { Library } from './library.js';
import { mergedProgress } from './merge.js';
import { savedSeats, seatKey, type SavedSeat } from './seats.js';

const FORMAT = 1;
const PROGRESS = /^(lessons|puzzles:.*)$/s;

const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

/** A game that is fixed to its last move has ended, or came whole from someone who held it. */
function mayLeave({ record, fixed }: Entry): boolean {
  const status = { turn: fixed === record.moves.length ? null : 0, scores: [], winners: [] };
  return mayShareRecord({ record, seats: seatsOf(record.meta), mode: 'play', status });
}

/** It holds the seats at `server`, the widget's own. */
export function exportLibrary(library: Library, server = ''): string {
  const { key, notes } = library;
  const names = notes.keys(`${key}:`).map((each) => each.slice(key.length + 1));
  return JSON.stringify({
    crosswaysLibrary: FORMAT,
    entries: library.entries
      .filter((entry) => !isBlank(entry) && mayLeave(entry))
      .map((entry) => JSON.parse(writeEntry(entry))),
    unreadable: library.unreadable,
    drafts: draftsIn(library).map(({ view }) => view),
    seats: savedSeats(library, server),
    progress: Object.fromEntries(
      names.filter((name) => PROGRESS.test(name)).map((name) => [name, notes.read(`${key}:${name}`)]),
    ),
  });
}

/** A game that has gone further elsewhere is brought up to date. One that has gone otherwise is kept beside this one. */
function importEntry(library: Library, entry: Entry): boolean {
  const kin = library.entries.filter((mine) => kinOf(mine) === kinOf(entry));
  if (library.twinOf(entry) || kin.some((mine) => holds(mine, entry))) return false;
  const earlier = kin.find((mine) => holds(entry, mine));
  library.add({ ...entry, id: earlier?.id ?? (kin.length > 0 ? forkId(entry) : entry.id) });
  return true;
}

function parse(text: string): Record<string, unknown> {
  try {
    return Object(JSON.parse(text));
  } catch {
    return {};
  }
}

/** Adds what the library lacks, and gives the number of games, studies and tables that were new or further on. */
export function importLibrary(library: Library, text: string): number {
  const { key, notes } = library;
  const { crosswaysLibrary: format, entries, unreadable, drafts, seats, progress } = parse(text);
  if (typeof format !== 'number') throw failure('bad-record', 'error.not-library');
  if (format > FORMAT) throw failure('newer-format', 'format.newer', { format, newest: FORMAT });
  let count = 0;
  for (const stored of listOf(entries).map((each) => JSON.stringify(each))) {
    const entry = readEntry(stored);
    if (entry) count += Number(importEntry(library, entry));
    else library.add(stored);
  }
  for (const stored of listOf(unreadable).map(asText)) library.add(stored);
  for (const view of listOf(drafts).filter(isDraft)) {
    if (draftsIn(library).some((draft) => JSON.stringify(draft.view) === JSON.stringify(view))) continue;
    notes.write(newDraftKey(library), view);
    count++;
  }
  for (const seat of listOf(seats).map(Object) as SavedSeat[]) {
    if (![seat.table, seat.token, seat.server, seat.game].every(asText) || notes.read(seatKey(seat))) continue;
    notes.write(seatKey(seat), seat);
    count++;
  }
  for (const [name, value] of Object.entries(Object(progress))) {
    if (PROGRESS.test(name)) notes.write(`${key}:${name}`, mergedProgress(notes.read(`${key}:${name}`), value));
  }
  return count;
}
