import type { Engine } from '../methods.js';
import { FORMAT_WITH_START } from '../records/check.js';
import { withoutForfeit } from '../records/forfeit.js';
import type { GameRecord, LogEntry, View } from '../types.js';
import type { Logbook } from './logbook.js';
import { forcedMove, upTo } from './moves.js';
import { hasSecrets, isOpen, mayShareRecord, mayStudy, sharedSeat, sightOf, soleHuman, type Mode } from './secrets.js';
import type { Snapshot } from './source.js';

/** A game, and the place in it that people are looking at. */
export interface GameState {
  record: GameRecord;
  seats: string[];
  mode: Mode;
  /** How many of the record's moves the board shows. */
  index: number;
  /** The person who last took the screen. */
  holder: number | null;
  /** How many moves somebody else played. If the game ends with them, no seat is the reader's. */
  othersMoves?: number;
}

export interface Ruling {
  state: GameState;
  snapshot: Snapshot;
  /** A person's only move, which plays itself. */
  forced?: string;
}

/** Until its first turn is over, a position is shown as it was entered, with nothing dealt for what it leaves out. */
async function asEntered(engine: Engine, start: View, dealt: View, log: readonly LogEntry[]): Promise<View> {
  if (![dealt.seat, dealt.turn, ...log.map(({ seat }) => seat)].every((seat) => seat === start.seat)) return dealt;
  const { legal, view } = await engine.preview(
    start,
    log.map(({ move }) => move),
  );
  const canGoOn = legal && view.turn === dealt.turn && (await engine.legalMoves(view)).length > 0;
  return canGoOn ? view : dealt;
}

/** Asks the engine for all that one screen may see of a game. It throws if the record does not replay. */
export async function buildSnapshot(engine: Engine, state: GameState, logbook: Logbook): Promise<Ruling> {
  const { record, seats, mode, index } = state;
  // A study may play on from where someone gave up.
  const status = await engine.status(mode === 'study' ? withoutForfeit(record) : record);
  const audience = { record, seats, mode, status };
  const moves = await logbook.read(engine, record, sharedSeat(audience));
  const turn = moves[index]?.seat ?? status.turn;
  const live = mode === 'play' && index === moves.length && turn !== null;

  const personMoves = live && seats[turn] === 'human';
  const forced = personMoves ? await forcedMove(engine, record) : undefined;
  const personChooses = personMoves && !forced;
  const { seat, holder, handOver } = sightOf(audience, { turn, live, personChooses, holder: state.holder });
  const [view, seen] = await Promise.all([engine.view(upTo(record, index), seat), logbook.read(engine, record, seat)]);
  const log = seen.slice(0, index);
  // A game that is played needs its deal.
  const isEntered = mode !== 'play' && record.format === FORMAT_WITH_START;
  const start = isEntered ? (await engine.preview(record.start!, [])).view : undefined;

  // With a remote seat, the site keeps the two ends in step.
  const isLocal = !seats.includes('remote');
  const offersUndo = mode === 'play' && isLocal && seats.includes('human');
  const snapshot: Snapshot = {
    view: start ? await asEntered(engine, start, view, log) : view,
    index,
    log,
    moves,
    status,
    seats: mode === 'play' ? seats : [],
    you: status.turn === null && state.othersMoves === moves.length ? null : soleHuman(audience),
    live,
    handOver,
    meta: record.meta,
    ...(start && { start }),
    allows: {
      move: mode === 'study' ? turn !== null : personChooses && !handOver,
      undo: offersUndo ? moves.some((entry) => seats[entry.seat] === 'human') : undefined,
      hints: turn !== null && (seat === turn || !hasSecrets(record.game)),
      review: [...seats.keys()].filter((each) => isOpen(audience, each)),
      share: mayShareRecord(audience),
      study: mayStudy(audience),
      replace: isLocal || record.meta?.online === true,
    },
  };
  return { state: { ...state, holder }, snapshot, forced };
}
