import type { Position } from '../binding/position.js';
import { inEnglish } from '../text/english.js';
import type { Forfeit, GameStatus } from '../types.js';
import { gameOf } from './views.js';

/** The status of a whole position, with its ending once it has one. */
export function statusOf(position: Position): GameStatus {
  const status = position.status();
  if (status.turn !== null) return status;
  const { messages, ending } = gameOf(position);
  const { scores, ...fact } = ending(position);
  return { ...status, ending: { ...inEnglish(fact, messages), scores: scores.map((one) => inEnglish(one, messages)) } };
}

/** The result of a game that was forfeited in that position. */
export function forfeitStatus(position: Position, { cause, seats, winners }: Forfeit): GameStatus {
  const { scores, ending } = statusOf(position);
  const why = inEnglish({ code: `result.${cause}`, figures: { seats: [...seats] } });
  return { turn: null, scores, winners: [...winners], ending: { ...why, scores: ending?.scores ?? [] } };
}
