import { inEnglish } from '../text/english.js';
import type { GameRecord, GameStatus } from '../types.js';

/** The status by the rules, or else the result of a forfeit at the record's last move. */
export function withForfeit(status: GameStatus, { meta, moves, players }: GameRecord): GameStatus {
  const { at, cause, seats, winners } = meta?.forfeit ?? {};
  const areSeats = (list: unknown): list is number[] =>
    Array.isArray(list) &&
    list.length > 0 &&
    list.every((seat) => Number.isInteger(seat) && seat >= 0 && seat < players);
  if (at !== moves.length || !areSeats(seats) || !areSeats(winners)) return status;
  const fact = { code: cause === 'timed-out' ? 'result.timed-out' : 'result.resigned', figures: { seats } };
  const ending = { ...inEnglish(fact), scores: status.ending?.scores ?? [] };
  return { turn: null, scores: status.scores, winners, ending };
}
