// Moves, and the end of the game.

import type { PositionVersion } from '../../src/online/protocol.js';
import { failure } from '../../src/text/english.js';
import { isDraw, mayGoBack } from '../../src/referee/draws.js';
import { withMeta } from '../../src/referee/meta.js';
import { forcedMove } from '../../src/referee/moves.js';
import type { GameStatus } from '../../src/types.js';
import { startTurn, stopClocks } from './clocks.js';
import { requirePhase, seatsWhere, type Context, type Doc } from './doc.js';

export const progressOf = ({ record, takebacksUsed }: Doc): PositionVersion => ({
  index: record.moves.length,
  takebacksUsed,
});

export const isAt = (doc: Doc, { index, takebacksUsed }: PositionVersion): boolean =>
  doc.record.moves.length === index && doc.takebacksUsed === takebacksUsed;

/** Nobody who is out can win. If that leaves no winner, the last person in does, or else the highest score. */
function winnersOf(doc: Doc, { turn, winners, scores }: GameStatus): number[] {
  const stillIn = seatsWhere(doc, ({ out }) => !out);
  const candidates = stillIn.filter((seat) =>
    turn === null ? winners.includes(seat) : doc.seats[seat].player === 'human',
  );
  const best = Math.max(...stillIn.map((seat) => scores[seat]));
  return candidates.length > 0 ? candidates : stillIn.filter((seat) => scores[seat] === best);
}

/** Ends the game, whether or not the rules have, and writes into the record what its moves do not tell. */
export async function finish(doc: Doc, { engine, now }: Context): Promise<void> {
  const { seats, record, incidents, takebacksUsed } = doc;
  const status = await engine.status(record);
  const winners = winnersOf(doc, status);
  const cause =
    incidents.findLast(({ kind }) => kind === 'resigned' || kind === 'timed-out')?.kind === 'timed-out'
      ? 'timed-out'
      : 'resigned';
  const forfeit = {
    at: record.moves.length,
    cause,
    seats: seatsWhere(doc, ({ out }) => out === cause),
    winners,
  } as const;
  stopClocks(doc, now);
  doc.phase = 'over';
  doc.offer = undefined;
  doc.record = withMeta(record, {
    seats: seats.map(({ player }) => player),
    date: new Date(now).toISOString().slice(0, 10),
    ...(seats.some(({ name }) => name) && { names: seats.map(({ name }) => name) }),
    ...(takebacksUsed > 0 && { takebacksUsed }),
    ...(incidents.length > 0 && { incidents }),
    ...(String(winners) !== String(status.winners) && { forfeit }),
  });
}

/** Plays the moves that play themselves, and then hands the turn on or ends the game. */
export async function carryOn(doc: Doc, context: Context, mover?: number): Promise<void> {
  const { engine } = context;
  for (let move; (move = await forcedMove(engine, doc.record));) doc.record = await engine.play(doc.record, move);
  const { turn } = await engine.status(doc.record);
  if (turn === null) await finish(doc, context);
  else startTurn(doc, turn, context, mover);
}

/** Plays a seat's moves. A failure leaves the table half changed, and it must not be saved. */
export async function play(doc: Doc, seat: number, moves: readonly string[], context: Context): Promise<void> {
  const { engine } = context;
  requirePhase(doc, 'playing');
  const { length } = doc.record.moves;
  for (const [step, move] of moves.entries()) {
    const index = doc.record.moves.length;
    // Whether a move is legal after a draw would tell what is drawn, and the refusal would take the draw back.
    if (step > 0 && (await isDraw(engine, doc.record, index - 1))) throw failure('illegal-move', 'refused.past-draw');
    const turn = step === 0 ? doc.turn : (await engine.status(doc.record)).turn;
    if (turn !== seat && turn !== null) throw failure('illegal-move', 'refused.turn', { seat: turn });
    doc.record = await engine.play(doc.record, move);
    if (step > 0) doc.sequels.push(index);
  }
  await carryOn(doc, context, seat);
  if (!doc.takebacks || !(await mayGoBack(engine, doc.record, length))) doc.undoable = [];
  else if (doc.undoable && !doc.undoable.includes(seat)) doc.undoable.push(seat);
}
