// Who plays each seat: opening a table, joining it, leaving it, and bots that stand in.

import { randomSecret } from '../../src/online/protocol.js';
import { failure } from '../../src/text/english.js';
import type { TableSetup } from '../../src/online/types.js';
import { DEFAULT_BOT } from '../../src/referee/seats.js';
import { endStandIn, fullTime, startStandIn } from './clocks.js';
import { hashOf, isFree, isPersonsOwn, note, requirePhase, seatsWhere } from './doc.js';
import type { Context, Doc, Seat } from './doc.js';
import { carryOn, finish } from './play.js';
import { acceptInvitation, comeBack, seatOwedTo } from './returning.js';

export type FullTableSetup = Required<Omit<TableSetup, 'seats'>>;
type Player = Pick<Seat, 'player'> & Partial<Pick<Seat, 'name' | 'holder' | 'formerHolders' | 'standIn' | 'excused'>>;

function seatFor(from: Player, clock: FullTableSetup['clock']): Seat {
  const { player, name = '', holder, formerHolders, standIn = false, excused } = from;
  const timeMs = clock && player === 'human' ? fullTime(clock) : undefined;
  return { player, name, holder, formerHolders, standIn, excused, keys: [], on: [], timeMs };
}

/** Nobody sees a view before this, or a host could deal again until the hand was good. */
async function beginIfFull(doc: Doc, context: Context): Promise<void> {
  if (doc.seats.some(isFree)) return;
  doc.phase = 'playing';
  for (const seat of doc.seats) if (seat.timeMs !== undefined) seat.unaware = true;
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
    takebacksUsed: 0,
    sequels: [],
    undoable: [],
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

function takeSeat(doc: Doc, holder: string, invite: string | undefined, context: Context): void {
  if (!invite) throw failure('not-allowed', 'refused.token');
  if (acceptInvitation(doc, holder, invite, context)) return;
  if (hashOf('invitation', invite) !== doc.invitation)
    throw failure('not-allowed', doc.phase === 'waiting' && doc.invitation ? 'refused.invite' : 'refused.withdrawn');
  const seat = doc.seats.find(isFree);
  if (!seat) throw failure('not-allowed', 'refused.full');
  seat.holder = holder;
}

/** Finds the visitor's seat, or with an invitation gives them one. Those who only watch change nothing. */
export async function admit(doc: Doc, { holder, invite, name }: Visitor, context: Context): Promise<void> {
  if (!holder) return;
  if (seatOwedTo(doc, holder) === null) takeSeat(doc, holder, invite, context);
  const seat = doc.seats[seatOwedTo(doc, holder)!];
  comeBack(seat, holder);
  if (name && doc.phase !== 'over') seat.name = name;
  if (doc.phase === 'waiting') await beginIfFull(doc, context);
}

function handOver(doc: Doc, place: number, isExcused: boolean, now: number): void {
  startStandIn(doc, place, isExcused, now);
  doc.offer = undefined;
}

function requireOverdue(doc: Doc, place: number): void {
  if (!doc.seats[place].late) throw failure('not-allowed', 'refused.not-overdue', { seat: place });
}

/** The game ends once fewer than two people are left in it. Until then, a bot plays on for whoever is out. */
async function putOut(doc: Doc, place: number, cause: NonNullable<Seat['out']>, context: Context): Promise<void> {
  doc.seats[place].out = cause;
  note(doc, place, cause);
  if (seatsWhere(doc, ({ player, out }) => player === 'human' && !out).length < 2) await finish(doc, context);
  else handOver(doc, place, true, context.now);
}

export function requireIn(doc: Doc, place: number): void {
  requirePhase(doc, 'playing');
  if (doc.seats[place].out) throw failure('not-allowed', 'refused.out');
}

/** The host has the first seat for a person. Nobody should sit down to wait for one who has gone. */
function leave(doc: Doc, place: number): void {
  if (place === doc.seats.findIndex(({ player }) => player === 'human')) doc.invitation = undefined;
  doc.seats[place] = seatFor({ player: 'human' }, doc.clock);
}

export async function resign(doc: Doc, place: number, context: Context): Promise<void> {
  if (doc.phase === 'waiting') return leave(doc, place);
  requireIn(doc, place);
  await putOut(doc, place, 'resigned', context);
}

export async function giveToBot(doc: Doc, asker: number, place: number, context: Context): Promise<void> {
  if (isFree(doc.seats[place])) {
    doc.seats[place] = seatFor({ player: DEFAULT_BOT }, null);
    return beginIfFull(doc, context);
  }
  requireIn(doc, asker);
  const isExcused = place !== asker;
  if (!isPersonsOwn(doc.seats[place]) && !(isExcused && doc.seats[place].late)) return;
  if (isExcused) requireOverdue(doc, place);
  handOver(doc, place, isExcused, context.now);
  note(doc, place, 'bot');
}

export function reclaim(doc: Doc, place: number, { now }: Context): void {
  requireIn(doc, place);
  if (!doc.seats[place].standIn) return;
  endStandIn(doc, place, now);
  doc.offer = undefined;
  note(doc, place, 'back');
}

export async function claimTimeOut(doc: Doc, asker: number, place: number, context: Context): Promise<void> {
  requireIn(doc, asker);
  requireOverdue(doc, place);
  await putOut(doc, place, 'timed-out', context);
}
