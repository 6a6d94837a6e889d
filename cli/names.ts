// Calls the players what their record calls them.

import { gameNamed } from '../src/queries/views.js';
import { inEnglish } from '../src/text/english.js';
import { MESSAGES } from '../src/text/messages.js';
import type { GameRecord, Statement } from '../src/types.js';

const LONGEST_NAME = 40;

/** The record's name for a seat, or the seat's colour. */
export function wholeName(seat: number, record?: GameRecord): string {
  const names = record?.meta?.names;
  const name = Array.isArray(names) ? names[seat] : undefined;
  return typeof name === 'string' && name.trim() ? name.trim().replace(/\s+/g, ' ') : MESSAGES[`seat.${seat}`];
}

export function shorten(name: string): string {
  // A character is one or two UTF-16 units, so the first cut spares a huge name from being spread.
  const characters = Array.from(name.slice(0, 2 * LONGEST_NAME + 1));
  return characters.length > LONGEST_NAME ? `${characters.slice(0, LONGEST_NAME - 1).join('')}…` : name;
}

/** A record's names are looked up for every line of a review, and one may be a megabyte long. */
const shortNames = new WeakMap<GameRecord, string[]>();

/** The name to show. */
export function seatName(seat: number, record?: GameRecord): string {
  if (!record) return wholeName(seat);
  const names = shortNames.get(record) ?? [];
  shortNames.set(record, names);
  return (names[seat] ??= shorten(wholeName(seat, record)));
}

export function withNames(reasons: Statement[], record?: GameRecord): string[] {
  if (!record) return reasons.map(({ text }) => text);
  const messages = { ...gameNamed(record.game).messages };
  for (let seat = 0; seat < record.players; seat++) messages[`seat.${seat}`] = seatName(seat, record);
  return reasons.map((reason) => inEnglish(reason, messages).text);
}
