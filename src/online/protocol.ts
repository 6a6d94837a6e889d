// What a client and a server say to each other: Socket.IO events, each with one object, answered by acknowledgement.

import { CrosswaysError, type ErrorCode } from '../errors.js';
import type { Figures, View } from '../types.js';
import type { OfferKind, TableSetup, TableSnapshot } from './types.js';

/** Sent as `auth.protocol` on connecting. It rises with any change that an older client or server would misread. */
export const PROTOCOL = 1;

export const MAX_MESSAGE_BYTES = 16_384;
export const MAX_NAME_LENGTH = 100;
export const MAX_MOVES_AT_ONCE = 64;
export const MAX_TABLES_A_PEEK = 50;

/** A table's id, a token, an invitation or a key: 128 random bits in hexadecimal. */
export const SECRET = /^[0-9a-f]{32}$/;

export const randomSecret = (): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, '0')).join('');

/** How far a game has gone. A takeback brings an index round again, so it takes both to name a position. */
export type PositionVersion = Pick<TableSnapshot, 'index' | 'takebacksUsed'>;

export type Action =
  | ({ type: 'play'; moves: readonly string[] } & PositionVersion)
  | { type: 'resign' | 'reclaim' }
  | { type: 'offer'; kind: OfferKind }
  | { type: 'accept' | 'decline'; offer: number }
  | { type: 'give-to-bot' | 'claim-time-out'; seat: number }
  /** The client makes the invitation, which then takes that seat in a `join`. */
  | { type: 'invite-back'; seat: number; invite: string };

/** Without a token, one watches. */
export interface TableAccess {
  table: string;
  token?: string;
}

/** The event `state`. Its `log` begins at `from`, where the client's ended. */
export interface TableState extends Omit<TableSnapshot, 'receivedAt' | 'connected' | 'failing' | 'error'> {
  from: number;
  /** Where several moves came at once, the view after each but the last. */
  steps?: View[];
  /** The table of an agreed rematch. */
  next?: string;
}

/** The event `health`: sent when the server stops or starts being able to store moves, and on connecting while it cannot. */
export interface Health {
  failing: boolean;
}

/** Every request can be sent again, to any process, and does no more than it did the first time. */
export interface Requests {
  /** The client makes the token. The table's id and invitation follow from it. */
  open(request: TableSetup & { token: string; name?: string }): { table: string };
  /** Has `state` sent from now on, first before the answer. With `invite`, a new token takes a seat. */
  join(request: TableAccess & { invite?: string; name?: string; has?: PositionVersion }): { invite?: string };
  /** For the seat that this connection has joined. */
  act(request: Action & { key: string }): object;
  look(request: { index: number }): { view: View };
  /** The states of tables, without joining them and without logs; null for any that has gone. */
  peek(request: { places: TableAccess[] }): { states: (TableState | null)[] };
  /** Answered at once, whatever the state of the store: it shows that the connection is alive. */
  ping(request: object): object;
}

export interface Refusal {
  code: ErrorCode;
  rule: string;
  figures: Figures;
  text: string;
  field?: string;
}

/** `again` means that the store is failing, and comes within 3 seconds. The request may or may not have been done, and is to be resent. */
export type Answer<Result> = { result: Result } | { refusal: Refusal } | { again: true };

export const refusalOf = ({ code, rule, figures, text, field }: CrosswaysError): Refusal => ({
  code,
  rule,
  figures,
  text,
  field,
});

export const errorOf = ({ code, rule, figures, text, field }: Refusal): CrosswaysError =>
  new CrosswaysError(code, { code: rule, figures, text }, { field });
