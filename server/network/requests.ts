// Checks what clients send. Beyond here, the types can be trusted.

import { Field } from '../../src/field.js';
import {
  MAX_MOVES_AT_ONCE,
  MAX_NAME_LENGTH,
  SECRET,
  type Action,
  type PositionVersion,
} from '../../src/online/protocol.js';
import { failure } from '../../src/text/english.js';
import type { Clock } from '../../src/online/types.js';
import { MAX_MOVES } from '../../src/records/check.js';
import { checkGame } from '../../src/records/header.js';
import { AUTO_BOT, checkSeats } from '../../src/referee/seats.js';
import type { Options } from '../../src/types.js';
import { MOST_DAYS } from '../rules/clocks.js';
import { hashOf } from '../rules/doc.js';
import type { FullTableSetup } from '../rules/seating.js';

const ACTIONS = [
  'play',
  'resign',
  'reclaim',
  'offer',
  'accept',
  'decline',
  'give-to-bot',
  'claim-time-out',
  'invite-back',
] as const;
const OFFERS = ['takeback', 'rematch'] as const;
const MOST_MINUTES = 24 * 60;
const MOST_INCREMENT = 600;

/** Control characters, and the marks that would turn the text around a name the other way. */
const UNPRINTABLE = /[\p{Cc}\u2028-\u202e\u2066-\u2069]+/gu;

export const oneOf = <Value>(field: Field, values: readonly Value[]): Value => values[field.indexIn(values)];

/** A refusal never quotes the value, which may be most of a real secret. */
export function readSecret(field: Field, cause: 'token' | 'invite' | 'link'): string {
  if (typeof field.value !== 'string' || !SECRET.test(field.value)) throw failure('bad-option', `refused.${cause}`);
  return field.value;
}

export function readPlace(request: Field): { table: string; token?: string; holder?: string } {
  const table = readSecret(request.get('table'), 'link');
  if (request.get('token').isMissing) return { table };
  const token = readSecret(request.get('token'), 'token');
  return { table, token, holder: hashOf('holder', token) };
}

export function readName(field: Field): string {
  const name = field.or('').text().replace(UNPRINTABLE, ' ').trim();
  if ([...name].length > MAX_NAME_LENGTH) throw failure('too-large', 'refused.name', { limit: MAX_NAME_LENGTH });
  return name;
}

export const readIndex = (field: Field): number => field.int(0, MAX_MOVES);

export const readVersion = (field: Field): PositionVersion => ({
  index: readIndex(field.get('index')),
  takebacksUsed: field.get('takebacksUsed').int(0, Number.MAX_SAFE_INTEGER),
});

/** A part of a minute or of a day will do. */
function readLength(field: Field, most: number): number {
  const { value } = field;
  return typeof value === 'number' && value > 0 && value <= most ? value : field.int(1, most);
}

function readClock(field: Field): Clock | null {
  if (field.isMissing) return null;
  if (!field.get('days').isMissing) return { days: readLength(field.only(['days']).get('days'), MOST_DAYS) };
  return {
    minutes: readLength(field.only(['minutes', 'increment', 'days']).get('minutes'), MOST_MINUTES),
    increment: field.get('increment').or(0).int(0, MOST_INCREMENT),
  };
}

/** A `seed` is passed over, so that a set-up made for `newGame` will do. The engine checks the options. */
export function readSetup(request: Field): { setup: FullTableSetup; players: string[] } {
  const { id, minPlayers, maxPlayers } = checkGame(request.get('game'));
  const count = request.get('players').or(minPlayers).int(minPlayers, maxPlayers);
  const seats = request.get('seats').or(Array(count).fill('human')).list(minPlayers, maxPlayers);
  const players = checkSeats(seats.map((seat) => seat.text().trim())).map((seat) =>
    seat === 'remote' ? 'human' : seat,
  );
  // A server knows nobody's results.
  if (players.includes(AUTO_BOT)) throw failure('bad-option', 'refused.auto');
  if (!players.includes('human')) throw failure('bad-option', 'refused.no-person');
  const setup = {
    game: id,
    options: request.get('options').or({}).object() as Options,
    clock: readClock(request.get('clock')),
    hints: request.get('hints').or(false).bool(),
    takebacks: request.get('takebacks').or(true).bool(),
  };
  return { setup, players };
}

export function readAction(request: Field): Action {
  const type = oneOf(request.get('type'), ACTIONS);
  switch (type) {
    case 'play': {
      const moves = request.get('moves').list(1, MAX_MOVES_AT_ONCE);
      return { type, moves: moves.map((move) => move.text()), ...readVersion(request) };
    }
    case 'offer':
      return { type, kind: oneOf(request.get('kind'), OFFERS) };
    case 'accept':
    case 'decline':
      return { type, offer: request.get('offer').int(1, Number.MAX_SAFE_INTEGER) };
    case 'give-to-bot':
    case 'claim-time-out':
      return { type, seat: readIndex(request.get('seat')) };
    case 'invite-back':
      return { type, seat: readIndex(request.get('seat')), invite: readSecret(request.get('invite'), 'invite') };
    default:
      return { type };
  }
}
