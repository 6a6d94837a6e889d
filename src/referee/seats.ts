// Who plays a seat: `human`, `remote`, `bot:1` to `bot:5` in tenths, `bot:auto`, or the name of a bot of one's own.

import { parseLevel } from '../levels.js';
import { failure, quote } from '../text/english.js';
import type { Bot, GameRecord, RecordMeta } from '../types.js';
import { seatsOf } from './meta.js';

export type Bots = Record<string, Bot>;

export const DEFAULT_BOT = 'bot:3';
export const DEFAULT_SEATS = `human,${DEFAULT_BOT}`;

/** A page may ask for this. It becomes a level before the referee sees it. */
export const AUTO_BOT = 'bot:auto';

export const botAt = (level: number): string => `bot:${level}`;

/** The level of a built-in bot, or 0 for any other seat. */
export const levelOf = (seat: string): number => parseLevel(/^bot:(.*)/.exec(seat)?.[1] ?? '');

export const autoSeatsOf = (meta?: RecordMeta): number[] => (Array.isArray(meta?.autoSeats) ? meta.autoSeats : []);

/** The seats as they were asked for: with `bot:auto` in place of the levels that it played at. */
export const askedSeats = (seats: readonly string[], meta?: RecordMeta): string[] =>
  seats.map((player, seat) => (autoSeatsOf(meta).includes(seat) && levelOf(player) ? AUTO_BOT : player));

export const isBot = (seat: string): boolean => seat !== 'human' && seat !== 'remote';

const isOwnBot = (seat: string, bots: Bots): boolean => Object.hasOwn(bots, seat) && typeof bots[seat] === 'function';

const isKnown = (seat: string, bots: Bots): boolean =>
  !isBot(seat) || seat === AUTO_BOT || levelOf(seat) > 0 || isOwnBot(seat, bots);

/** The seats in their canonical spelling. */
export function checkSeats(seats: readonly string[], bots: Bots = {}): string[] {
  return seats.map((given) => {
    if (isOwnBot(given, bots)) return given;
    const seat = given.toLowerCase().replace(/^bot$/, DEFAULT_BOT);
    if (!isKnown(seat, bots)) throw failure('bad-option', 'error.seat', { found: quote(given) });
    return levelOf(seat) ? botAt(levelOf(seat)) : seat;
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
