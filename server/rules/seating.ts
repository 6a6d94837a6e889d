// Who plays each seat: opening a table, joining it, leaving it, and bots that stand in.

import { randomSecret } from '../../src/online/protocol.js';
import { failure } from '../../src/text/english.js';
import type { TableSetup } from '../../src/online/types.js';
import { DEFAULT_BOT } from '../../src/referee/seats.js';
import { fullTime, isOverdue, MINUTE_MS, startClock } from './clocks.js';
import { hashOf, isFree, isPersonsOwn, note, requirePhase, seatOf, seatsWhere } from './doc.js';
import type { Context, Doc, Seat } from './doc.js';
import { carryOn, finish } from './play.js';

export type FullTableSetup = Required<Omit<TableSetup, 'seats'>>;
type Player = Pick<Seat, 'player'> & Partial<Pick<Seat, 'name' | 'holder' | 'standIn'>>;

function seatFor({ player, name = '', holder, standIn = false }: Player, clock: FullTableSetup['clock']): Seat {
  const timeMs = clock && player === 'human' ? fullTime(clock) : undefined;
  return { player, name, holder, standIn, keys: [], on: [], timeMs };
}

/** Nobody sees a view before this, or a host could deal again until the hand was good. */
async function beginIfFull(doc: Doc, context: Context): Promise<void> {
  if (doc.seats.some(isFree)) return;
  doc.phase = 'playing';
  await carryOn(doc, context);
}

export async function newTable(
  { game, options, ...setup }: FullTableSetup,
  players: Player[],
  context: Context,
): Promise<Doc> {
  const doc: Doc = {
    ...setup,
    record: await context.engine.newGame({ game, options, players: players.length, seed: randomSecret() }),
    seats: players.map((player) => seatFor(player, setup.clock)),
    phase: 'waiting',
    turn: null,
    since: context.now,
    late: false,
    takebacksUsed: 0,
    sequels: [],
    offersMade: 0,
    incidents: [],
  };
  await beginIfFull(doc, context);
  return doc;
}

export interface Visitor {
  holder?: string;
  invite?: string;
  name?: string;
}

/** Finds the visitor's seat, or with an invitation gives them one. Those who only watch change nothing. */
export async function admit(doc: Doc, { holder, invite, name }: Visitor, context: Context): Promise<void> {
  if (!holder) return;
  const own = seatOf(doc, holder);
  if (own === null && !invite) throw failure('not-allowed', 'refused.token');
  if (own === null && hashOf('invitation', invite!) !== doc.invitation) throw failure('not-allowed', 'refused.invite');
  const seat = own === null ? doc.seats.find(isFree) : doc.seats[own];
  if (!seat) throw failure('not-allowed', 'refused.full');
  seat.holder = holder;
  if (name && doc.phase !== 'over') seat.name = name;
  if (doc.phase === 'waiting') await beginIfFull(doc, context);
}

function setStandIn(doc: Doc, place: number, standIn: boolean, now: number): void {
  if (doc.turn === place) startClock(doc, place, now);
  doc.seats[place].standIn = standIn;
  doc.offer = undefined;
}

/** The game ends once fewer than two people are left in it. Until then, a bot plays on for whoever is out. */
async function putOut(doc: Doc, place: number, cause: NonNullable<Seat['out']>, context: Context): Promise<void> {
  doc.seats[place].out = cause;
  note(doc, place, cause);
  if (seatsWhere(doc, ({ player, out }) => player === 'human' && !out).length < 2) await finish(doc, context);
  else setStandIn(doc, place, true, context.now);
}

export function requireIn(doc: Doc, place: number): void {
  requirePhase(doc, 'playing');
  if (doc.seats[place].out) throw failure('not-allowed', 'refused.out');
}

export async function resign(doc: Doc, place: number, context: Context): Promise<void> {
  if (doc.phase === 'waiting') return void (doc.seats[place] = seatFor({ player: 'human' }, doc.clock));
  requireIn(doc, place);
  await putOut(doc, place, 'resigned', context);
}

export async function giveToBot(doc: Doc, asker: number, place: number, context: Context): Promise<void> {
  if (isFree(doc.seats[place])) {
    doc.seats[place] = seatFor({ player: DEFAULT_BOT }, null);
    return beginIfFull(doc, context);
  }
  requireIn(doc, asker);
  if (!isPersonsOwn(doc.seats[place])) return;
  if (place !== asker && !isOverdue(doc, place, context))
    throw failure('not-allowed', 'refused.not-overdue', { seat: place });
  setStandIn(doc, place, true, context.now);
  note(doc, place, 'bot');
}

export function reclaim(doc: Doc, place: number, { now }: Context): void {
  requireIn(doc, place);
  const seat = doc.seats[place];
  if (!seat.standIn) return;
  setStandIn(doc, place, false, now);
  // With no time at all, coming back would be no use.
  if (seat.timeMs === 0) seat.timeMs = 'days' in doc.clock! ? fullTime(doc.clock) : MINUTE_MS;
  note(doc, place, 'back');
}

export async function claimTimeOut(doc: Doc, asker: number, place: number, context: Context): Promise<void> {
  requireIn(doc, asker);
  if (!doc.clock || !isOverdue(doc, place, context))
    throw failure('not-allowed', 'refused.not-overdue', { seat: place });
  await putOut(doc, place, 'timed-out', context);
}
