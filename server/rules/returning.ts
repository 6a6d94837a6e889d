// Getting a seat back without its token.

import { failure } from '../../src/text/english.js';
import { endStandIn, startStandIn } from './clocks.js';
import { hashOf, isPresent, note, seatOf, seatsWhere, type Context, type Doc, type Seat } from './doc.js';

const INVITATIONS_KEPT = 8;
const HOLDERS_KEPT = 8;

/** Whoever takes a seat sees its hand, so the others may offer only one that they could have put out of the game. */
export const isDeserted = ({ phase }: Doc, seat: Seat, context: Context): boolean =>
  phase === 'playing' && !seat.out && Boolean(seat.late || seat.excused) && !isPresent(seat, context);

/** The seat that a token holds, or would take back. */
export const seatOwedTo = (doc: Doc, holder: string | undefined): number | null =>
  seatOf(doc, holder) ?? seatsWhere(doc, (seat) => holder && seat.formerHolders?.includes(holder))[0] ?? null;

export function inviteBack(doc: Doc, place: number, invite: string, context: Context): void {
  const seat = doc.seats[place];
  if (!isDeserted(doc, seat, context)) throw failure('not-allowed', 'refused.not-deserted', { seat: place });
  seat.invitations = [...(seat.invitations ?? []), hashOf('invitation', invite)].slice(-INVITATIONS_KEPT);
}

/** Gives a new token the seat to which it is invited back. False if there is none. */
export function acceptInvitation(doc: Doc, holder: string, invite: string, context: Context): boolean {
  const invitation = hashOf('invitation', invite);
  const [place] = seatsWhere(doc, (seat) => seat.invitations?.includes(invitation) && isDeserted(doc, seat, context));
  if (place === undefined) return false;
  const seat = doc.seats[place];
  seat.formerHolders = [...(seat.formerHolders ?? []), seat.holder!].slice(0, HOLDERS_KEPT);
  seat.holder = holder;
  startStandIn(doc, place, true, context.now);
  endStandIn(doc, place, context.now);
  note(doc, place, 'invited');
  return true;
}

/** An earlier token outranks the later ones, so nobody can be robbed of a seat by an invitation to it. */
export function comeBack(seat: Seat, holder: string): void {
  const rank = seat.formerHolders?.indexOf(holder) ?? -1;
  if (rank >= 0) seat.formerHolders!.length = rank;
  Object.assign(seat, { holder, invitations: undefined });
}
