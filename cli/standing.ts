import type { GameRecord, GameStatus } from '../src/types.js';
import { seatName, withNames } from './names.js';

/** Where a game stands, in one line. Once it is over, more lines say why, and how each score is made up. */
export function describeStanding({ turn, scores, winners, ending }: GameStatus, record?: GameRecord): string {
  const name = (seat: number): string => seatName(seat, record);
  const state =
    turn === null
      ? `${new Intl.ListFormat('en').format(winners.map(name))} ${winners.length > 1 ? 'share the win' : 'won'}`
      : `${name(turn)} to move`;
  const standing = `${state} (${scores.map((score, seat) => `${name(seat)} ${score}`).join(', ')}).`;
  if (!ending) return standing;
  const [why, ...sums] = withNames([ending, ...ending.scores], record);
  return [standing, why, ...sums.map((sum, seat) => `${name(seat)}: ${sum}`)].join('\n  ');
}
