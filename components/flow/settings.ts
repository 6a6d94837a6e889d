// Reads the element's settings, which come as text from HTML and as arrays and objects from frameworks.

import { parseOptions } from '../../src/records/index.js';
import { quote } from '../../src/text/english.js';
import type { Bot, GameRecord, Options } from '../../src/types.js';
import { fault } from '../text/fault.js';
import { seatsOf } from './meta.js';

export type List = string | readonly string[];
export type Bots = Record<string, Bot>;

export const DEFAULT_BOT = 'bot:3';
export const DEFAULT_SEATS = `human,${DEFAULT_BOT}`;

/** Splits at commas, but not at those in brackets, as in `rgb(1, 2, 3)`. */
export function parseList(list: List | null | undefined): string[] {
  if (!list) return [];
  return (Array.isArray(list) ? list : String(list).split(/,(?![^(]*\))/)).map((item) => String(item ?? '').trim());
}

export const isOn = (value: unknown): boolean => value !== false && !/^(off|false)$/i.test(String(value));

/** The level of a built-in bot, or 0 for any other seat. */
export const levelOf = (seat: string): number => Number(/^bot:([1-5])$/.exec(seat)?.[1] ?? 0);

export const isBot = (seat: string): boolean => seat !== 'human' && seat !== 'remote';

const isKnown = (seat: string, bots: Bots): boolean =>
  !isBot(seat) || levelOf(seat) > 0 || (Object.hasOwn(bots, seat) && typeof bots[seat] === 'function');

export function parseSeats(list: List, bots: Bots): string[] {
  return parseList(list).map((given) => {
    if (isKnown(given, bots)) return given;
    const seat = given.toLowerCase().replace(/^bot$/, DEFAULT_BOT);
    if (!isKnown(seat, bots)) throw fault('bad-option', 'error.seat', { found: quote(given) });
    return seat;
  });
}

/** Who plays a loaded record: the seats that it names if they can play here, or else the page's, made to fit. */
export function seatsFor(record: GameRecord, pageSeats: string[], bots: Bots, pageDecides: boolean): string[] {
  if (pageDecides && pageSeats.length === record.players) return pageSeats;
  const named = seatsOf(record);
  const canPlay = (seat: string, index: number): boolean =>
    seat === 'remote' ? pageSeats[index] === seat : isKnown(seat, bots);
  if (named.length === record.players && named.every(canPlay)) return named;
  return Array.from({ length: record.players }, (_, seat) => pageSeats[seat] ?? pageSeats.at(-1));
}

/** Takes `a=b c=d`, JSON or an object. The engine checks the names and values. */
export const readOptions = (given: string | Options | null | undefined): Options =>
  typeof given === 'string' ? parseOptions(given) : (given ?? {});
