// Every decision about who may see what.

import { infoOf } from '../games/catalogue.js';
import type { GameRecord, Status } from '../types.js';

/** `play` takes turns by seat, `replay` only looks, and `study` moves for any seat at any position. */
export type Mode = 'play' | 'replay' | 'study';

/** Who is looking at a game through one screen. To a server, each client is a screen whose other seats are `remote`. */
export interface Audience {
  record: GameRecord;
  seats: readonly string[];
  mode: Mode;
  /** At the record's end. */
  status: Status;
}

export const hasSecrets = (game: string): boolean => infoOf(game).secrets;

/** The seat of the only person who plays at this screen, if there is just one. */
export function soleHuman({ seats, mode }: Pick<Audience, 'seats' | 'mode'>): number | null {
  const seat = seats.indexOf('human');
  return mode === 'play' && seat >= 0 && seat === seats.lastIndexOf('human') ? seat : null;
}

/** The seat whose knowledge everyone at this screen shares. Whoever publishes a position shows its seat's. */
export const sharedSeat = (audience: Audience): number | null =>
  audience.mode === 'replay' ? (audience.record.start?.seat ?? null) : soleHuman(audience);

/** Whether everyone at this screen may know what that seat knew. */
export function isOpen(audience: Audience, seat: number): boolean {
  if (!hasSecrets(audience.record.game) || audience.mode === 'study') return true;
  if (audience.status.turn !== null) return seat === sharedSeat(audience);
  // At the end, a server gives everyone the whole record.
  return audience.seats[seat] !== 'remote' || audience.record.meta?.online === true;
}

/** Whether the record may leave the referee. It reveals every hand, and a remote player has not agreed to that. */
export const mayShareRecord = ({ record, seats, status }: Audience): boolean =>
  status.turn === null || !hasSecrets(record.game) || !seats.includes('remote');

/** Whether one may move for every seat, and so see every hand. */
export const mayStudy = ({ record, seats, status }: Audience): boolean =>
  status.turn === null || (!hasSecrets(record.game) && !seats.includes('remote'));

export interface Moment {
  /** The seat to move in the position on show. */
  turn: number | null;
  /** Whether that is the latest position of a game being played. */
  live: boolean;
  /** Whether a person at this screen has a move to choose there. */
  personChooses: boolean;
  /** The person who last took the screen. */
  holder: number | null;
}

export interface Sight {
  /** Whose view the board shows; null for a spectator's. */
  seat: number | null;
  holder: number | null;
  /** Whether the screen must go to the seat to move before its hand is shown. */
  handOver: boolean;
}

export function sightOf(audience: Audience, { turn, live, personChooses, holder: before }: Moment): Sight {
  const shared = sharedSeat(audience);
  const handOver = personChooses && hasSecrets(audience.record.game) && shared === null && before !== turn;
  let holder = before;
  if (personChooses) holder = handOver ? null : turn;
  if (!live && turn !== null && isOpen(audience, turn)) return { seat: turn, holder, handOver };
  return { seat: shared ?? (live ? holder : null), holder, handOver };
}
