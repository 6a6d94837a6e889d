// What needs everyone's consent: takebacks and rematches.

import { CrosswaysError } from '../../src/errors.js';
import { randomSecret } from '../../src/online/protocol.js';
import { failure } from '../../src/text/english.js';
import type { OfferKind } from '../../src/online/types.js';
import { mayGoBack } from '../../src/referee/draws.js';
import { lastChoice, upTo } from '../../src/referee/moves.js';
import { rewindClocks } from './clocks.js';
import { isPersonsOwn, isPresent, requirePhase, seatsWhere, type Context, type Doc, type Seat } from './doc.js';
import { carryOn } from './play.js';
import { newTable, requireIn } from './seating.js';

/** To how many moves a takeback for that seat goes back. */
async function takebackLength(doc: Doc, seat: number, { engine }: Context): Promise<number> {
  const { record, sequels } = doc;
  requireIn(doc, seat);
  if (!doc.takebacks) throw failure('not-allowed', 'refused.no-takebacks');
  const log = await engine.log(record, null);
  const length = await lastChoice(engine, record, log, (move) => move.seat === seat && !sequels.includes(move.index));
  if (length === undefined) throw failure('not-allowed', 'refused.nothing-played');
  if (!(await mayGoBack(engine, record, length))) throw failure('not-allowed', 'refused.drawn');
  return length;
}

async function takeBack(doc: Doc, length: number, context: Context): Promise<void> {
  doc.record = upTo(doc.record, length);
  doc.sequels = doc.sequels.filter((index) => index < length);
  doc.takebacksUsed++;
  rewindClocks(doc, length);
  await carryOn(doc, context);
  doc.undoable = [];
  for (const seat of doc.seats.keys()) {
    await takebackLength(doc, seat, context).then(
      () => doc.undoable!.push(seat),
      (error: unknown) => error instanceof CrosswaysError || Promise.reject(error),
    );
  }
}

/** The same people, each one seat earlier. Their tokens hold there too. */
async function rematch(doc: Doc, context: Context): Promise<void> {
  const { record, seats, clock, hints, takebacks } = doc;
  const setup = { game: record.game, options: record.options, clock, hints, takebacks };
  doc.next = randomSecret();
  await context.create(doc.next, await newTable(setup, [...seats.slice(1), seats[0]], context));
}

/** Someone who went away and left the game to a bot is not waited for, but is welcome. */
const isAskedToRematch = (seat: Seat, context: Context): boolean =>
  isPersonsOwn(seat) || seat.out === 'resigned' || isPresent(seat, context);

async function stopAwaiting(doc: Doc, seat: number, context: Context): Promise<void> {
  const offer = doc.offer!;
  offer.awaits = offer.awaits.filter((other) => other !== seat);
  if (offer.awaits.length > 0) return;
  doc.offer = undefined;
  await (offer.kind === 'rematch' ? rematch(doc, context) : takeBack(doc, offer.length!, context));
}

function agree(doc: Doc, seat: number, context: Context): Promise<void> {
  if (doc.offer!.kind === 'rematch') Object.assign(doc.seats[seat], { standIn: false, excused: undefined });
  return stopAwaiting(doc, seat, context);
}

/** Lets a rematch begin with a bot in an awaited seat: one's own, or one that a bot finished for someone who has left. */
export async function rematchWithout(doc: Doc, asker: number, place: number, context: Context): Promise<void> {
  const seat = doc.seats[place];
  if (!doc.offer?.awaits.includes(place)) throw failure('not-allowed', 'refused.over');
  if (place !== asker && (!seat.standIn || isPresent(seat, context)))
    throw failure('not-allowed', 'refused.not-deserted', { seat: place });
  seat.standIn = true;
  await stopAwaiting(doc, place, context);
}

export async function makeOffer(doc: Doc, seat: number, kind: OfferKind, context: Context): Promise<void> {
  if (kind === 'rematch') requirePhase(doc, 'over');
  if (doc.next) return;
  // Two who each offer a rematch have agreed.
  if (doc.offer && kind === 'takeback' && doc.offer.seat !== seat) throw failure('not-allowed', 'refused.other-offer');
  const length = kind === 'takeback' ? await takebackLength(doc, seat, context) : undefined;
  const awaits = seatsWhere(doc, (each) => (kind === 'rematch' ? isAskedToRematch(each, context) : isPersonsOwn(each)));
  doc.offer ??= { id: ++doc.offersMade, kind, seat, length, awaits };
  await agree(doc, seat, context);
}

export async function answerOffer(
  doc: Doc,
  seat: number,
  id: number,
  accepts: boolean,
  context: Context,
): Promise<void> {
  if (doc.offer?.id !== id) throw failure('stale', 'refused.no-offer');
  if (doc.offer.kind === 'takeback') requireIn(doc, seat);
  if (accepts) await agree(doc, seat, context);
  else doc.offer = undefined;
}

/** Bots play on while a takeback waits. It lapses once one of them has drawn. */
export async function reviewOffer(doc: Doc, { engine }: Context): Promise<void> {
  const length = doc.offer?.length;
  if (length !== undefined && !(await mayGoBack(engine, doc.record, length))) doc.offer = undefined;
}
