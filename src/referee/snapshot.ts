import type { Engine } from '../methods.js';
import { withoutForfeit } from '../records/forfeit.js';
import type { GameRecord } from '../types.js';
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

  // With a remote seat, the site keeps the two ends in step.
  const isLocal = !seats.includes('remote');
  const offersUndo = mode === 'play' && isLocal && seats.includes('human');
  const snapshot: Snapshot = {
    view,
    index,
    log: seen.slice(0, index),
    moves,
    status,
    seats: mode === 'play' ? seats : [],
    you: status.turn === null && state.othersMoves === moves.length ? null : soleHuman(audience),
    live,
    handOver,
    meta: record.meta,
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
