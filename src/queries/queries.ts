import type { GameTools } from '../../build/games/types.js';
import { GAMES } from '../games/index.js';
import type { Queries } from '../methods.js';
import { checkLimits, checkRecord, newRecord } from '../records/check.js';
import { forfeitOf, withoutForfeit } from '../records/forfeit.js';
import { looksLikeView } from '../records/header.js';
import type { GameRecord, LogEntry, View } from '../types.js';
import type { Binding } from '../binding/binding.js';
import { Field } from '../field.js';
import { legalMove, legalMoves, playMove } from '../binding/moves.js';
import type { Position } from '../binding/position.js';
import type { Replays } from './replays.js';
import { forfeitStatus, statusOf } from './status.js';
import { effectsOfLastMove, gameOf, openView, preview, requireMoversKnowledge } from './views.js';

/** A seat of that many, or null for a spectator. */
export function checkSeat(seat: unknown, players: number): number | null {
  const field = new Field(seat, 'bad-option', 'seat', 'seat');
  return field.isMissing ? null : field.int(0, players - 1);
}

function readLog(replays: Replays, given: unknown, givenSeat: unknown, givenFrom: unknown): LogEntry[] {
  const record = checkRecord(given);
  const viewer = checkSeat(givenSeat, record.players);
  const from = new Field(givenFrom, 'bad-option', 'from', 'from').or(0).int(0, record.moves.length);
  const { position } = replays.replay(record, from);
  const { maskMove } = gameOf(position);
  return record.moves.slice(from).map((text, offset) => {
    const index = from + offset;
    const seat = position.turn() as number;
    const before = maskMove && seat !== viewer ? position.clone() : undefined;
    const move = playMove(position, text, index);
    const effects = effectsOfLastMove(position);
    return { index, seat, move: (before && maskMove?.(move, before)) ?? move, effects };
  });
}

/** Every method that answers at once. */
export function createQueries(binding: Binding, replays: Replays): Queries & GameTools {
  const positionOf = (record: unknown): Position => replays.replay(checkRecord(record)).position;
  const moversPosition = (view: unknown): Position => requireMoversKnowledge(openView(binding, view));
  const tools = GAMES.map((game) =>
    game.createTools({ binding, legalMove, open: (view) => openView(binding, view, game) }),
  );

  const queries: Queries = {
    // With every default filled in, so that the record means the same whatever later releases assume.
    newGame: (setup) => newRecord(setup, (start) => preview(openView(binding, start), []).view),
    play(given, move) {
      const record = checkRecord(given);
      const { position, moves } = replays.replay(record);
      const longer = { ...withoutForfeit(record), moves: [...moves, playMove(position, move)] };
      checkLimits(longer);
      return longer;
    },
    status(given) {
      const record = checkRecord(given);
      const { position } = replays.replay(record);
      const forfeit = forfeitOf(record);
      return forfeit ? forfeitStatus(position, forfeit) : statusOf(position);
    },
    view<V extends View>(record: GameRecord, seat: number | null): V {
      const position = positionOf(record);
      return position.view<V>(checkSeat(seat, position.setup.players));
    },
    legalMoves: (source) => legalMoves(looksLikeView(source) ? moversPosition(source) : positionOf(source)),
    history: (record, seat) => readLog(replays, record, seat, 0).map((entry) => entry.move),
    log: (record, seat, from) => readLog(replays, record, seat, from),
    choices(view) {
      const position = moversPosition(view);
      return gameOf(position).choices(position) as never;
    },
    preview: (view, moves) => preview(openView(binding, view), moves),
  };
  return Object.assign(queries, ...tools);
}
