import { Field } from '../../src/field.js';
import type { Action, PositionVersion } from '../../src/online/protocol.js';
import { failure } from '../../src/text/english.js';
import { DEFAULT_BOT } from '../../src/referee/seats.js';
import type { Due } from '../store/store.js';
import { clockDueAt } from './clocks.js';
import { isPersonsOwn, seatOf, type Context, type Doc } from './doc.js';
import { answerOffer, makeOffer, rematchWithout, reviewOffer } from './offers.js';
import { isAt, play } from './play.js';
import { inviteBack } from './returning.js';
import { claimTimeOut, giveToBot, reclaim, requireIn, resign } from './seating.js';

const KEYS_KEPT = 32;
/** Of a key, 64 bits are plenty to tell it from a seat's last few. */
const KEY_LENGTH = 16;

async function apply(doc: Doc, seat: number, action: Action, context: Context): Promise<void> {
  if ('seat' in action) new Field(action.seat, 'bad-option', 'data', 'seat').int(0, doc.seats.length - 1);
  switch (action.type) {
    case 'play':
      if (!isAt(doc, action)) throw failure('stale', 'refused.stale');
      requireIn(doc, seat);
      if (doc.seats[seat].standIn) throw failure('not-allowed', 'refused.stand-in');
      // Playing on is an answer to a takeback.
      doc.offer = undefined;
      return play(doc, seat, action.moves, context);
    case 'resign':
      return resign(doc, seat, context);
    case 'reclaim':
      return reclaim(doc, seat, context);
    case 'give-to-bot':
      return (doc.phase === 'over' ? rematchWithout : giveToBot)(doc, seat, action.seat, context);
    case 'invite-back':
      requireIn(doc, seat);
      return inviteBack(doc, action.seat, action.invite, context);
    case 'claim-time-out':
      return claimTimeOut(doc, seat, action.seat, context);
    case 'offer':
      return makeOffer(doc, seat, action.kind, context);
    case 'accept':
    case 'decline':
      return answerOffer(doc, seat, action.offer, action.type === 'accept', context);
  }
}

/** Does what a seat's holder asks, unless its key shows that it has been done. */
export async function act(
  doc: Doc,
  holder: string | undefined,
  action: Action,
  key: string,
  context: Context,
): Promise<void> {
  const seat = seatOf(doc, holder);
  if (seat === null) throw failure('not-allowed', 'refused.no-seat');
  const { keys } = doc.seats[seat];
  if (keys.includes(key.slice(0, KEY_LENGTH))) return;
  keys.push(key.slice(0, KEY_LENGTH));
  keys.splice(0, keys.length - KEYS_KEPT);
  await apply(doc, seat, action, context);
}

/** The bot whose turn it is, if it is one's. */
export function botToMove({ turn, seats }: Doc): string | undefined {
  if (turn === null || isPersonsOwn(seats[turn])) return undefined;
  return seats[turn].standIn ? DEFAULT_BOT : seats[turn].player;
}

/** What next needs the table looked at, with nobody asking. */
export function dueOf(doc: Doc, { now, absenceMs }: Context): Due {
  return botToMove(doc) ? { task: 'bot', dueAt: now } : { task: 'clock', dueAt: clockDueAt(doc, absenceMs) };
}

/** Plays a bot's move, unless the table has changed while it thought. */
export async function playForBot(doc: Doc, basis: PositionVersion, move: string, context: Context): Promise<void> {
  if (!isAt(doc, basis) || !botToMove(doc)) return;
  await play(doc, doc.turn!, [move], context);
  await reviewOffer(doc, context);
}
