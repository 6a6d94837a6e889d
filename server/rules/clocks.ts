// All that reads or changes a seat's time. A clock counts only time in which its person could have moved.

import type { Clock } from '../../src/online/types.js';
import { SILENCE_MS } from '../store/store.js';
import { isPersonsOwn, isPresent, note, type Context, type Doc, type Seat } from './doc.js';

export const MINUTE_MS = 60_000;
export const DAY_MS = 24 * 60 * MINUTE_MS;
export const MOST_DAYS = 14;
/** How long a client may take to find that the server is back. */
export const RECONNECT_MS = 5000;

export const fullTime = (clock: Clock): number => ('days' in clock ? clock.days * DAY_MS : clock.minutes * MINUTE_MS);

/** Undefined with no clock, and for a bot's own seat. */
export function timeLeft(doc: Doc, place: number, now: number): number | undefined {
  const seat = doc.seats[place];
  const usedMs = doc.turn === place && isPersonsOwn(seat) ? Math.max(0, now - doc.since) : 0;
  return seat.timeMs === undefined ? undefined : Math.max(0, seat.timeMs - usedMs);
}

/** Charges the seat to move for its time up to `until`, and counts on from `since`. */
function charge(doc: Doc, until: number, since = until): void {
  if (doc.turn !== null) doc.seats[doc.turn].timeMs = timeLeft(doc, doc.turn, until);
  Object.assign(doc, { since, held: since > until || undefined, away: undefined });
}

/** What a seat earns by moving: a whole new allowance of days, or its increment once the turn has passed. */
function credit({ clock }: Doc, seat: Seat, hasPassed: boolean): void {
  // A bot's move does not answer for a person who ran out of time.
  if (isPersonsOwn(seat)) seat.late = undefined;
  if (!clock || seat.timeMs === undefined || seat.late) return;
  if ('days' in clock) seat.timeMs = fullTime(clock);
  else if (hasPassed && isPersonsOwn(seat)) seat.timeMs += (clock.increment ?? 0) * 1000;
}

/** Starts the clock of `turn`, after any move by `mover`. */
export function startTurn(doc: Doc, turn: number, { now, outages, absenceMs }: Context, mover?: number): void {
  const seat = doc.seats[turn];
  charge(doc, now, seat.unaware && isPersonsOwn(seat) ? now + absenceMs : now);
  if (mover !== undefined) credit(doc, doc.seats[mover], turn !== mover);
  Object.assign(doc, { turn, outageMs: outages.totalMs });
  if (doc.takebacks && seat.timeMs !== undefined)
    (doc.turnStarts ??= []).push([doc.record.moves.length, turn, seat.timeMs]);
}

export function stopClocks(doc: Doc, now: number): void {
  charge(doc, now);
  Object.assign(doc, { turn: null, turnStarts: undefined });
  for (const seat of doc.seats) seat.late = undefined;
}

/** Sets every clock to what it showed when `length` moves had been played. None runs until `startTurn`. */
export function rewindClocks(doc: Doc, length: number): void {
  for (const [index, place, timeMs] of doc.turnStarts?.toReversed() ?? []) {
    if (index >= length) Object.assign(doc.seats[place], { timeMs }, timeMs > 0 && { late: undefined });
  }
  doc.turnStarts = doc.turnStarts?.filter(([index]) => index < length);
  doc.turn = null;
}

function flag(doc: Doc, place: number): void {
  doc.seats[place].late = true;
  const last = doc.incidents.findLast(({ seat }) => seat === place);
  if (doc.clock && last?.kind !== 'overdue') note(doc, place, 'overdue');
}

/** A bot uses none of a seat's time. One who hands over with none left stays late: only the others can excuse that. */
export function startStandIn(doc: Doc, place: number, isExcused: boolean, now: number): void {
  const seat = doc.seats[place];
  if (doc.turn === place) charge(doc, now);
  seat.standIn = true;
  if (isExcused) Object.assign(seat, { late: undefined, excused: true });
  else if (seat.timeMs === 0) flag(doc, place);
}

export function endStandIn(doc: Doc, place: number, now: number): void {
  const seat = doc.seats[place];
  if (doc.turn === place) charge(doc, now);
  // With no time at all, being let back would be no use.
  if (!seat.late && seat.timeMs === 0) seat.timeMs = 'days' in doc.clock! ? fullTime(doc.clock) : MINUTE_MS;
  Object.assign(seat, { standIn: false, excused: undefined });
}

/** Leaves out the outages since the table was last saved, and holds the clock while its person reconnects. */
function skipOutages(doc: Doc, wasCutOff: boolean, { now, outages, absenceMs }: Context): void {
  const missedMs = outages.totalMs - (doc.outageMs ?? 0);
  const { away } = doc;
  if (missedMs > 0) {
    doc.since += missedMs;
    charge(doc, outages.endedAt, Math.max(doc.since, outages.endedAt + RECONNECT_MS));
  } else if (wasCutOff) {
    // Only their own process has fallen silent, and they may be stuck with it.
    charge(doc, now - SILENCE_MS, now + absenceMs);
  }
  doc.away = away;
}

/** When time next changes the table: a hold ends, or the person to move becomes late. */
export function clockDueAt(doc: Doc, absenceMs: number): number | null {
  const seat = doc.turn === null ? undefined : doc.seats[doc.turn];
  if (!seat || !isPersonsOwn(seat)) return null;
  if (doc.held) return doc.since;
  // With no clock, a person who is there may think for as long as they like.
  if (seat.late || (!doc.clock && !doc.away)) return null;
  return doc.since + (seat.timeMs ?? absenceMs);
}

/** Brings the clock up to the present, and to who is there. Whoever is late stays in until another player chooses. */
export function keepTime(doc: Doc, context: Context): void {
  const { now, absenceMs } = context;
  if (doc.turn === null) return;
  const seat = doc.seats[doc.turn];
  const isHere = isPresent(seat, context);
  if (isPersonsOwn(seat)) skipOutages(doc, !isHere && seat.on.length > 0, context);
  doc.outageMs = context.outages.totalMs;
  for (const each of doc.seats) {
    if (isPresent(each, context)) each.unaware = undefined;
    else each.on = [];
  }
  if (!isPersonsOwn(seat)) return;
  if (isHere || doc.since <= now || seat.timeMs === 0)
    Object.assign(doc, { since: Math.min(doc.since, now), held: undefined });
  if (!doc.clock && isHere) doc.away = seat.late = undefined;
  else if (!doc.clock && !doc.away) Object.assign(doc, { away: true, since: now, held: undefined });
  if (!doc.held && (clockDueAt(doc, absenceMs) ?? Infinity) <= now) flag(doc, doc.turn);
}
