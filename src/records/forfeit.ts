// A resignation or a time-out is no move, so a record holds it in `meta`.

import type { Forfeit, GameRecord } from '../types.js';

/** The forfeit that ended the game at the record's last move. One that is malformed counts as absent. */
export function forfeitOf({ meta, moves, players }: GameRecord): Forfeit | undefined {
  const { at, cause, seats, winners } = meta?.forfeit ?? {};
  const areSeats = (list: unknown): list is number[] =>
    Array.isArray(list) &&
    list.length > 0 &&
    list.every((seat) => Number.isInteger(seat) && seat >= 0 && seat < players);
  if (at !== moves.length || !areSeats(seats) || !areSeats(winners)) return undefined;
  return { at, cause: cause === 'timed-out' ? cause : 'resigned', seats, winners };
}

/** For a record whose moves are no longer those of the game that was forfeited. */
export function withoutForfeit(record: GameRecord): GameRecord {
  if (!record.meta?.forfeit) return record;
  const { forfeit: _forfeit, ...meta } = record.meta;
  return { ...record, meta };
}
