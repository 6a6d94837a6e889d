import type { Clock } from '../../src/online/types.js';
import { isPersonsOwn, isPresent, note, type Context, type Doc } from './doc.js';

export const MINUTE_MS = 60_000;
export const DAY_MS = 24 * 60 * MINUTE_MS;
export const MOST_DAYS = 14;

export const fullTime = (clock: Clock): number => ('days' in clock ? clock.days * DAY_MS : clock.minutes * MINUTE_MS);

/** Undefined with no clock, and for a bot's own seat. */
export function timeLeft(doc: Doc, place: number, now: number): number | undefined {
  const seat = doc.seats[place];
  const isRunning = doc.turn === place && isPersonsOwn(seat);
  return seat.timeMs === undefined ? undefined : Math.max(0, seat.timeMs - (isRunning ? now - doc.since : 0));
}

/** Charges the seat to move for its time so far, and starts the clock of `turn`. */
export function startClock(doc: Doc, turn: number | null, now: number): void {
  if (doc.turn !== null) doc.seats[doc.turn].timeMs = timeLeft(doc, doc.turn, now);
  Object.assign(doc, { turn, since: now, late: false });
}

/** What a seat earns by moving: a whole new allowance of days, or its increment once the turn has passed. */
export function credit({ clock, seats, turn }: Doc, place: number): void {
  const seat = seats[place];
  if (!clock || seat.timeMs === undefined) return;
  if ('days' in clock) seat.timeMs = fullTime(clock);
  else if (turn !== place && isPersonsOwn(seat)) seat.timeMs += (clock.increment ?? 0) * 1000;
}

/** When the table must next be looked at: at once for a bot, and for a person when their time is up. */
export function dueAt(doc: Doc, absenceMs: number): number | null {
  if (doc.turn === null) return null;
  const seat = doc.seats[doc.turn];
  if (!isPersonsOwn(seat)) return doc.since;
  return doc.late ? null : doc.since + (seat.timeMs ?? absenceMs);
}

/** Marks the person to move as late, if their time is up. Nothing more happens until another player chooses. */
export function checkTime(doc: Doc, { now, absenceMs }: Context): void {
  const due = dueAt(doc, absenceMs);
  if (due === null || due > now || !isPersonsOwn(doc.seats[doc.turn!])) return;
  doc.late = true;
  const last = doc.incidents.findLast(({ seat }) => seat === doc.turn);
  if (doc.clock && last?.kind !== 'overdue') note(doc, doc.turn!, 'overdue');
}

/** With no clock, a person who is there may think for as long as they like. */
export const isOverdue = (doc: Doc, place: number, context: Context): boolean =>
  doc.late && doc.turn === place && (doc.clock !== null || !isPresent(doc.seats[place], context));
