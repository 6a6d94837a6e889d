// All that leaves the server about a table is made here, from what the referee lets one screen see.

import { infoOf } from '../../src/games/catalogue.js';
import { resolveOptions } from '../../src/records/index.js';
import type { PositionVersion, TableState } from '../../src/online/protocol.js';
import { failure } from '../../src/text/english.js';
import { Logbook } from '../../src/referee/logbook.js';
import { upTo } from '../../src/referee/moves.js';
import { buildSnapshot } from '../../src/referee/snapshot.js';
import type { Snapshot } from '../../src/referee/source.js';
import type { View } from '../../src/types.js';
import { timeLeft } from './clocks.js';
import { isFree, isPresent, type Context, type Doc } from './doc.js';
import { isDeserted } from './returning.js';

/** More moves than this at once are not shown one by one. */
const MOST_STEPS = 12;

/** Its logs hold only the entries from `from` on. */
async function screenOf(doc: Doc, seat: number | null, from: number, { engine }: Context): Promise<Snapshot> {
  const seats = doc.seats.map((_, place) => (place === seat ? 'human' : 'remote'));
  const state = { record: doc.record, seats, mode: 'play' as const, index: doc.record.moves.length, holder: null };
  return (await buildSnapshot(engine, state, new Logbook(from))).snapshot;
}

export async function viewAt(doc: Doc, seat: number | null, index: number, context: Context): Promise<View> {
  if (doc.phase === 'waiting') throw failure('not-allowed', 'refused.waiting');
  if (index > doc.record.moves.length) throw failure('stale', 'refused.stale');
  const { view } = await screenOf(doc, seat, doc.record.moves.length, context);
  return context.engine.view(upTo(doc.record, index), view.seat);
}

/** The table as one seat may see it, for a client that `has` the log so far. */
export async function stateOf(
  doc: Doc,
  seat: number | null,
  has: PositionVersion | undefined,
  context: Context,
): Promise<TableState> {
  const { record, phase, clock, hints, takebacks, takebacksUsed, offer, next } = doc;
  const index = record.moves.length;
  const follows = has?.takebacksUsed === takebacksUsed && has.index <= index;
  const from = follows ? has.index : 0;
  const { view, log, status } = await screenOf(doc, seat, from, context);
  const steps: View[] = [];
  for (let step = from + 1; follows && index - from <= MOST_STEPS && step < index; step++) {
    steps.push(await context.engine.view(upTo(record, step), view.seat));
  }
  return {
    seat,
    index,
    from,
    log: log.slice(from),
    status,
    ...(phase !== 'waiting' && { view }),
    ...(steps.length > 0 && { steps }),
    ...(phase === 'over' && { record }),
    phase,
    game: record.game,
    options: resolveOptions(infoOf(record.game), record.options),
    seats: doc.seats.map((each, place) => ({
      player: each.player,
      name: each.name,
      free: isFree(each),
      present: isPresent(each, context),
      standIn: each.standIn,
      out: each.out,
      timeMs: timeLeft(doc, place, context.now),
      ...(doc.held && doc.clock && doc.turn === place && { held: true }),
      overdue: each.late ?? false,
      ...(isDeserted(doc, each, context) && { deserted: true, invited: each.invitations && true }),
    })),
    clock,
    hints,
    takebacks,
    takebacksUsed,
    mayTakeBack: seat !== null && phase === 'playing' && !doc.seats[seat].out && doc.undoable?.includes(seat),
    offer: offer && { id: offer.id, kind: offer.kind, seat: offer.seat, awaits: offer.awaits },
    ...(phase === 'waiting' && !doc.invitation && { withdrawn: true }),
    next,
  };
}
