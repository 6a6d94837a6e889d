// How the player has fared against the bots, read from the saved games.

import type { Engine } from '../../src/methods.js';
import { autoLevel, type Result } from '../../src/referee/auto-level.js';
import { seatsOf, withMeta } from '../../src/referee/meta.js';
import type { Opening } from '../../src/referee/referee.js';
import { AUTO_BOT, autoSeatsOf, botAt, levelOf } from '../../src/referee/seats.js';
import type { GameRecord } from '../../src/types.js';
import { isOwn, type Entry } from './entry.js';

const known = new WeakMap<GameRecord, Result[]>();

/** None unless one person played the game against built-in bots, from its deal to its end. */
async function resultOf(engine: Engine, record: GameRecord): Promise<Result[]> {
  const seats = seatsOf(record.meta);
  const you = seats.indexOf('human');
  const levels = seats.map(levelOf).filter(Boolean);
  if (record.start || you < 0 || levels.length !== record.players - 1) return [];
  if (!known.has(record)) {
    // A game that does not replay is named in "My games".
    const status = await engine.status(record).catch(() => undefined);
    if (!status) return [];
    const { turn, winners } = status;
    known.set(record, turn === null ? [{ levels, share: winners.includes(you) ? 1 / winners.length : 0 }] : []);
  }
  return known.get(record)!;
}

/** The player's results in one game, oldest first. */
export async function resultsIn(engine: Engine, entries: readonly Entry[], game: string): Promise<Result[]> {
  const played = entries
    .filter((entry) => entry.record.game === game && isOwn(entry))
    .sort((a, b) => (a.begun ?? a.at) - (b.begun ?? b.at));
  return (await Promise.all(played.map(({ record }) => resultOf(engine, record)))).flat();
}

/** Gives each `bot:auto` a level, which the record then holds. A seat that the record has one for keeps it. */
export async function withAutoLevels(engine: Engine, entries: readonly Entry[], opening: Opening): Promise<Opening> {
  const { record, mode } = opening;
  const autoSeats = [...opening.seats.keys()].filter((seat) => opening.seats[seat] === AUTO_BOT);
  if (autoSeats.length === 0) return opening;
  const recorded = seatsOf(record.meta);
  const isKept = (seat: number): boolean => autoSeatsOf(record.meta).includes(seat) && levelOf(recorded[seat]) > 0;
  // Results take a replay of every saved game, which one that is resumed can do without.
  const fitted = autoSeats.every(isKept) ? undefined : botAt(autoLevel(await resultsIn(engine, entries, record.game)));
  const seats = opening.seats.map((player, seat) =>
    player !== AUTO_BOT ? player : isKept(seat) ? recorded[seat] : fitted!,
  );
  const isPlayed = mode === 'play' || recorded.includes(AUTO_BOT);
  return { ...opening, seats, record: isPlayed ? withMeta(record, { seats, autoSeats }) : record };
}
