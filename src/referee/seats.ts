// Who plays a seat: `human`, `remote`, `bot:1` to `bot:5`, or the name of a bot of one's own.

import { failure, quote } from '../text/english.js';
import type { Bot, GameRecord } from '../types.js';
import { seatsOf } from './meta.js';

export type Bots = Record<string, Bot>;

export const DEFAULT_BOT = 'bot:3';
export const DEFAULT_SEATS = `human,${DEFAULT_BOT}`;

/** The level of a built-in bot, or 0 for any other seat. */
export const levelOf = (seat: string): number => Number(/^bot:([1-5])$/.exec(seat)?.[1] ?? 0);

export const isBot = (seat: string): boolean => seat !== 'human' && seat !== 'remote';

const isKnown = (seat: string, bots: Bots): boolean =>
  !isBot(seat) || levelOf(seat) > 0 || (Object.hasOwn(bots, seat) && typeof bots[seat] === 'function');

/** The seats in their canonical spelling. */
export function checkSeats(seats: readonly string[], bots: Bots = {}): string[] {
  return seats.map((given) => {
    if (isKnown(given, bots)) return given;
    const seat = given.toLowerCase().replace(/^bot$/, DEFAULT_BOT);
    if (!isKnown(seat, bots)) throw failure('bad-option', 'error.seat', { found: quote(given) });
    return seat;
  });
}

/** Who plays a loaded record: the seats that it names if they can play here, or else the page's, made to fit. */
export function seatsFor(record: GameRecord, pageSeats: string[], bots: Bots, pageDecides: boolean): string[] {
  if (pageDecides && pageSeats.length === record.players) return pageSeats;
  const named = seatsOf(record.meta);
  const canPlay = (seat: string, index: number): boolean =>
    seat === 'remote' ? pageSeats[index] === seat || record.meta?.online === true : isKnown(seat, bots);
  if (named.length === record.players && named.every(canPlay)) return named;
  const fitted = Array.from({ length: record.players }, (_, seat) => pageSeats[seat] ?? pageSeats.at(-1));
  // Whoever begins at a position plays the seat from which it was seen.
  const own = pageDecides ? 0 : (record.start?.seat ?? record.start?.turn ?? 0);
  [fitted[0], fitted[own]] = [fitted[own], fitted[0]];
  return fitted;
}
