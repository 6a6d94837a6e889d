// What the referee does to a record, in a page and on a server alike.

import { infoOf } from '../games/catalogue.js';
import type { Engine } from '../methods.js';
import { withoutForfeit } from '../records/forfeit.js';
import { viewSeed } from '../seed.js';
import { asFailure, failure, problemOf } from '../text/english.js';
import type { GameRecord, LogEntry, View } from '../types.js';
import { levelOf, type Bots } from './seats.js';

export const upTo = (record: GameRecord, length: number): GameRecord => ({
  ...(length < record.moves.length ? withoutForfeit(record) : record),
  moves: record.moves.slice(0, length),
});

/** Whether `moves` begins with all of `start`. */
export const beginsWith = (moves: readonly string[], start: readonly string[]): boolean =>
  start.every((move, index) => move === moves[index]);

/** The record after each of the moves. It throws if any is illegal. */
export async function playAll(engine: Engine, record: GameRecord, moves: readonly string[]): Promise<GameRecord[]> {
  const records: GameRecord[] = [];
  for (const move of moves) records.push(await engine.play(records.at(-1) ?? record, move));
  return records;
}

/** The only legal move, if it is of a kind that plays itself. */
export async function forcedMove(engine: Engine, position: GameRecord | View): Promise<string | undefined> {
  const { playsItself } = infoOf(position.game);
  if (!playsItself) return undefined;
  const moves = await engine.legalMoves(position);
  return moves.length === 1 && playsItself(moves[0]) ? moves[0] : undefined;
}

/** The place of the last move that passes `isChoice` and was not forced. A takeback goes back to there. */
export async function lastChoice(
  engine: Engine,
  record: GameRecord,
  log: readonly LogEntry[],
  isChoice: (entry: LogEntry) => boolean,
): Promise<number | undefined> {
  for (const entry of log.toReversed()) {
    if (isChoice(entry) && !(await forcedMove(engine, upTo(record, entry.index)))) return entry.index;
  }
  return undefined;
}

/** The move of the bot whose turn it is. The bot gets its seat's view, and never the record. */
export async function botMove(
  engine: Engine,
  record: GameRecord,
  name: string,
  { bots = {}, signal }: { bots?: Bots; signal: AbortSignal },
): Promise<string> {
  const view = await engine.view(record, (await engine.status(record)).turn);
  const seed = viewSeed(view);
  const level = levelOf(name);
  if (level) return engine.chooseMove(view, { level, seed, signal });

  const legalMoves = await engine.legalMoves(view);
  signal.throwIfAborted();
  let move: string;
  try {
    move = await bots[name](view, { legalMoves, seed, signal });
  } catch (error) {
    throw failure('bad-option', 'error.bot', { name, problem: problemOf(error) });
  }
  await engine.play(record, move).catch((error: unknown) => {
    throw failure(asFailure(error).code, 'error.bot', { name, problem: problemOf(error) });
  });
  return move;
}
