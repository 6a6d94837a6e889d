// Finds the game that an element's settings ask for.

import type { Engine } from '../../src/methods.js';
import { checkRecord } from '../../src/records/index.js';
import { decodeFile, parseRecord } from '../../src/records/parse.js';
import type { GameRecord, Options } from '../../src/types.js';
import { registeredBoards } from '../boards/contract.js';
import { problemOf } from '../../src/text/english.js';
import { fault } from '../text/fault.js';
import type { Flow } from './flow.js';
import { namesOf } from './meta.js';
import type { Saver } from './saver.js';
import { kitFor } from './scene.js';
import { DEFAULT_SEATS, parseSeats, readOptions, seatsFor, type Bots, type List } from './settings.js';
import type { Opening } from './table.js';

export interface Wishes {
  game?: string;
  /** Absent where the page leaves the seats to the record. */
  seats?: List;
  seed?: string | number;
  options?: string | Options;
  bots: Bots;
  replay: boolean;
  start?: string | number;
  /** A record to begin from. */
  given?: { record: GameRecord | string; from: 'property' | 'page' | 'player' };
  saver?: Saver;
}

export async function fetchRecord(url: string, signal: AbortSignal): Promise<string> {
  try {
    const response = await fetch(url, { signal });
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    return decodeFile(new Uint8Array(await response.arrayBuffer()));
  } catch (error) {
    throw fault('bad-record', 'error.src', { url, problem: problemOf(error) });
  }
}

export const readRecord = (given: GameRecord | string): GameRecord =>
  typeof given === 'string' ? parseRecord(given) : checkRecord(given);

function newGame(
  engine: Engine,
  game: string,
  seats: string[],
  options: Options,
  seed?: string | number,
): Promise<GameRecord> {
  return engine.newGame({
    game,
    players: seats.length,
    options,
    seed: seed === '' ? undefined : (seed ?? undefined),
    meta: { seats },
  });
}

/** Starts the table's game again. What is not given stays as it is. */
export function dealAgain(flow: Flow, chosenSeats?: string[], options?: Options): Promise<void> {
  return flow.table.open(async (engine) => {
    const old = flow.scene!.record;
    const seats = chosenSeats ?? flow.scene!.seats;
    const record = await newGame(engine, old.game, seats, options ?? old.options, flow.settings.seed);
    const names = namesOf(old);
    if (names.length === seats.length) record.meta = { ...record.meta, names };
    return { record, seats, replay: false };
  });
}

/** A number of moves, counted from the end if it is negative, or `last`. */
export function startOf(start: Wishes['start'], { moves }: GameRecord): number {
  const count = start === 'last' ? moves.length : Number(start);
  return count < 0 ? moves.length + count : count;
}

export async function findOpening(engine: Engine, wishes: Wishes): Promise<Opening> {
  const { given, bots, replay, seed } = wishes;
  const pageSeats = parseSeats(wishes.seats ?? DEFAULT_SEATS, bots);
  const [firstGame] = registeredBoards().keys();
  const record = given
    ? readRecord(given.record)
    : await newGame(engine, wishes.game || firstGame, pageSeats, readOptions(wishes.options), seed);
  const seats = seatsFor(record, pageSeats, bots, wishes.seats !== undefined && given?.from !== 'player');
  // Before the saver turns to this game.
  kitFor(record);
  const seeded = given !== undefined || String(seed ?? '') !== '';
  const resumes = !replay && given?.from !== 'property';
  const saved = await wishes.saver?.resume(engine, { record, seats, seeded, resumes });
  if (saved) return { record: saved, seats: seatsFor(saved, seats, bots, false), replay };
  return { record, seats, replay, cursor: replay ? startOf(wishes.start, record) : undefined };
}
