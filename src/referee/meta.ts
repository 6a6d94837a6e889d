// Nothing checks the fields of a record's `meta`, so a field of the wrong type counts as absent.

import type { GameRecord, RecordMeta } from '../types.js';

export const asText = (value: unknown): string => (typeof value === 'string' ? value : '');
export const asTexts = (value: unknown): string[] => (Array.isArray(value) ? value.map(asText) : []);

export const titleOf = (meta?: RecordMeta): string => asText(meta?.title);
export const namesOf = (meta?: RecordMeta): string[] => asTexts(meta?.names);
export const seatsOf = (meta?: RecordMeta): string[] => asTexts(meta?.seats);
/** For each seat, its player's place among a page's `names`. */
export function seatOrderOf(meta: RecordMeta | undefined, players: number): number[] {
  const order = Array.isArray(meta?.seatOrder) ? meta.seatOrder : [];
  const isWhole = order.length <= players && order.every((_, seat) => order.includes(seat));
  return Array.from({ length: players }, (_, seat) => (isWhole ? (order[seat] ?? seat) : seat));
}

/** A page's names, in the seats that their players now have. */
export const seatedNames = (names: string[], meta: RecordMeta | undefined, players: number): string[] =>
  meta?.seatOrder ? seatOrderOf(meta, players).map((place) => names[place] ?? '') : names;

/** The note on the position after that many moves. */
export const noteAt = (meta: RecordMeta | undefined, index: number): string => asText(meta?.notes?.[index]);
/** The moves to draw as arrows on the position after that many moves. */
export const marksAt = (meta: RecordMeta | undefined, index: number): string[] => asTexts(meta?.marks?.[index]);

/** The local date, as `meta.date` has it. */
export const today = (): string =>
  new Date(Date.now() - new Date().getTimezoneOffset() * 60_000).toISOString().slice(0, 10);

export const withMeta = (record: GameRecord, meta: RecordMeta): GameRecord => ({
  ...record,
  meta: { ...record.meta, ...meta },
});

/** The record with one more hint or takeback counted. */
export const counted = (record: GameRecord, key: 'hintsUsed' | 'takebacksUsed'): GameRecord =>
  withMeta(record, { [key]: (Number(record.meta?.[key]) || 0) + 1 });

/** The record's first moves, without the notes, arrows and variations of the rest. */
export function cutAt(record: GameRecord, length: number): GameRecord {
  const { forfeit: _forfeit, online: _online, ...meta } = record.meta ?? {};
  for (const key of ['notes', 'marks'] as const) {
    if (meta[key])
      meta[key] = Object.fromEntries(Object.entries(meta[key]).filter(([index]) => Number(index) <= length));
  }
  if (Array.isArray(meta.variations)) meta.variations = meta.variations.filter((line) => line?.at < length);
  return { ...record, moves: record.moves.slice(0, length), meta };
}
