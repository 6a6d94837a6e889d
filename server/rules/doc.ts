// A table as it is stored. A change to these types is a change of the schema.

import { createHash } from 'node:crypto';
import type { Engine } from '../../src/methods.js';
import { failure } from '../../src/text/english.js';
import type { Clock, Offer, TableSeat, TableSnapshot } from '../../src/online/types.js';
import type { GameRecord } from '../../src/types.js';
import type { Outages } from '../store/outages.js';

const INCIDENTS_KEPT = 100;

export interface Seat extends Pick<TableSeat, 'player' | 'name' | 'standIn' | 'out'> {
  /** The hash of its token. Absent for a bot, and while the seat is free. */
  holder?: string;
  /** The keys of its latest actions. */
  keys: string[];
  /** The processes to which its person is connected. */
  on: string[];
  /** With a clock, what was left at the table's `since`. */
  timeMs?: number;
  /** Its time is up or, with no clock, it has been left for too long. */
  late?: true;
  /** The others chose to go on with a bot in it. */
  excused?: true;
  /** Its person has not been at the table since the game began. */
  unaware?: true;
  /** The hashes of the invitations back to it. */
  invitations?: string[];
  /** Those who held it before someone was invited back, the earliest first. */
  formerHolders?: string[];
}

/** What the moves do not tell. It goes into the final record's `meta`. */
export interface Incident {
  /** How many moves had been played. */
  at: number;
  seat: number;
  kind: 'resigned' | 'overdue' | 'timed-out' | 'bot' | 'back' | 'invited';
}

export interface Doc extends Pick<TableSnapshot, 'phase' | 'hints' | 'takebacks' | 'takebacksUsed'> {
  record: GameRecord;
  seats: Seat[];
  /** The hash of the invitation. A rematch has none, nor has a table that its host has left. */
  invitation?: string;
  clock: Clock | null;
  /** The seat to move while the game is played, and from when its time counts. */
  turn: number | null;
  since: number;
  /** `since` is yet to come, unless the person to move comes first. */
  held?: true;
  /** With no clock, the person to move has been away from `since` on. */
  away?: true;
  /** The total of the outages that `since` allows for. */
  outageMs?: number;
  /** For takebacks: at the start of each timed turn, the number of moves, the seat and its time. */
  turnStarts?: [index: number, seat: number, timeMs: number][];
  /** The places of moves that were sent together with the one before, and are taken back with it. */
  sequels: number[];
  /** The seats that have chosen a move since the last draw, if that is known. */
  undoable?: number[];
  /** A takeback also says to how many moves it goes back. */
  offer?: Offer & { length?: number };
  offersMade: number;
  incidents: Incident[];
  /** The table of an agreed rematch. */
  next?: string;
}

/** What a rule may use beside the table, which it changes in place. */
export interface Context {
  engine: Engine;
  now: number;
  /** The processes that are alive. */
  running: string[];
  outages: Outages;
  /** How long an absent player is waited for: with no clock, and before their clock first starts. */
  absenceMs: number;
  /** Stores another table, before this one is. */
  create(id: string, doc: Doc): Promise<unknown>;
}

/** 128 bits that follow from a secret, and tell nothing of it or of its other hashes. */
export const hashOf = (purpose: 'holder' | 'table' | 'invite' | 'invitation', secret: string): string =>
  createHash('sha256').update(`${purpose}:${secret}`).digest('hex').slice(0, 32);

export const isFree = ({ player, holder }: Seat): boolean => player === 'human' && !holder;
export const isPersonsOwn = ({ player, standIn }: Seat): boolean => player === 'human' && !standIn;
export const isPresent = ({ on }: Seat, { running }: Context): boolean =>
  on.some((process) => running.includes(process));

export const seatsWhere = (doc: Doc, holds: (seat: Seat, place: number) => unknown): number[] =>
  doc.seats.flatMap((seat, place) => (holds(seat, place) ? [place] : []));

export const seatOf = (doc: Doc, holder: string | undefined): number | null =>
  (holder ? seatsWhere(doc, (seat) => seat.holder === holder)[0] : undefined) ?? null;

export function requirePhase({ phase }: Doc, wanted: Doc['phase']): void {
  if (phase !== wanted) throw failure('not-allowed', `refused.${phase}`);
}

export function note(doc: Doc, seat: number, kind: Incident['kind']): void {
  doc.incidents = [...doc.incidents, { at: doc.record.moves.length, seat, kind }].slice(-INCIDENTS_KEPT);
}
