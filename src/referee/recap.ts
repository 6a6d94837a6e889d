// Which moves are news to the people at a screen.

import type { LogEntry } from '../types.js';
import { shownStatus, type Snapshot } from './source.js';

/** The person whose turn it is or, while others move, who last had one. A replay and a spectator have none. */
function playerAt(snapshot: Snapshot): number | undefined {
  const { you, seats, log } = snapshot;
  const { turn } = shownStatus(snapshot);
  if (you !== null || turn === null) return you ?? undefined;
  return seats[turn] === 'human' ? turn : log.findLast(({ seat }) => seats[seat] === 'human')?.seat;
}

/** The moves of the seat that moved last, since another did. */
export const latestTurn = (log: readonly LogEntry[]): LogEntry[] =>
  log.slice(log.findLastIndex(({ seat }) => seat !== log.at(-1)!.seat) + 1);

/**
 * The others' moves since the player's last turn; with no player, the latest turn. A move that played itself is no
 * turn, since the player had no time to look.
 */
export function recentMoves(snapshot: Snapshot, wasForced: (entry: LogEntry) => boolean): LogEntry[] {
  const { log } = snapshot;
  const player = playerAt(snapshot);
  if (player === undefined) return latestTurn(log);
  const isOld = (entry: LogEntry): boolean => entry.seat === player && !wasForced(entry);
  return log.slice(log.findLastIndex(isOld) + 1).filter(({ seat }) => seat !== player);
}

/** Each seat's moves, with the seats in the order in which they first moved. */
export const bySeat = (moves: readonly LogEntry[]): LogEntry[][] =>
  [...new Set(moves.map(({ seat }) => seat))].map((seat) => moves.filter((entry) => entry.seat === seat));
