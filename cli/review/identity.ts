// Who sat in a seat, so that a player can be followed from one record to the next.

import { namesOf, seatsOf } from '../../src/referee/meta.js';
import { askedSeats, isBot } from '../../src/referee/seats.js';
import type { GameRecord } from '../../src/types.js';
import { shorten, wholeName } from '../names.js';
import { oneLine } from '../terminal.js';

export interface Identity {
  name: string;
  /** The record's word for the seat, if a bot had it. */
  bot: string | null;
  /** A colour may be somebody else's in the next game. */
  knownBy: 'name' | 'seat' | 'colour';
}

export function identify(record: GameRecord, seat: number): Identity {
  const seats = askedSeats(seatsOf(record.meta), record.meta);
  const bot = seats[seat] && isBot(seats[seat]) ? seats[seat] : null;
  if (namesOf(record.meta)[seat]?.trim()) return { name: wholeName(seat, record), bot, knownBy: 'name' };
  if (bot) return { name: bot, bot, knownBy: 'seat' };
  const isOnlyHuman = seats[seat] === 'human' && seats.filter((each) => each === 'human').length === 1;
  return isOnlyHuman ? { name: 'Human', bot, knownBy: 'seat' } : { name: wholeName(seat), bot, knownBy: 'colour' };
}

export const keyOf = ({ name, bot, knownBy }: Identity): string => JSON.stringify([name.toLowerCase(), bot, knownBy]);

export const showIdentity = ({ name, bot }: Identity): string =>
  oneLine(bot && bot !== name ? `${shorten(name)} (${shorten(bot)})` : shorten(name));
