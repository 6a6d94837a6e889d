// Calls the players what their record calls them.

import { gameNamed } from '../src/queries/views.js';
import { inEnglish } from '../src/text/english.js';
import { MESSAGES } from '../src/text/messages.js';
import type { GameRecord, Statement } from '../src/types.js';

/** The record's name for a seat, or the seat's colour. */
export function seatName(seat: number, record?: GameRecord): string {
  const names = record?.meta?.names;
  const name = Array.isArray(names) ? names[seat] : undefined;
  return typeof name === 'string' && name.trim() ? name.trim().replace(/\s+/g, ' ') : MESSAGES[`seat.${seat}`];
}

export function withNames(reasons: Statement[], record?: GameRecord): string[] {
  if (!record) return reasons.map(({ text }) => text);
  const messages = { ...gameNamed(record.game).messages };
  for (let seat = 0; seat < record.players; seat++) messages[`seat.${seat}`] = seatName(seat, record);
  return reasons.map((reason) => inEnglish(reason, messages).text);
}
