import type { GameRecord, Status } from '../src/types.js';
import { seatName } from './names.js';

/** Where a game stands, in one line. */
export function describeStanding({ turn, scores, winners }: Status, record?: GameRecord): string {
  const name = (seat: number): string => seatName(seat, record);
  const state =
    turn === null
      ? `${new Intl.ListFormat('en').format(winners.map(name))} ${winners.length > 1 ? 'share the win' : 'won'}`
      : `${name(turn)} to move`;
  return `${state} (${scores.map((score, seat) => `${name(seat)} ${score}`).join(', ')})`;
}
