import type { Engine } from '../../src/methods.js';
import type { Judge } from '../../src/referee/exercise.js';
import { forcedMove, playAll } from '../../src/referee/moves.js';
import type { GameRecord } from '../../src/types.js';
import { FAULT_SIGNS } from '../session/fault-signs.js';

/** Accepts any turn from the record's end that a review would not mark. One that is picked in parts is judged as far as it has come. */
export const judgeTurn =
  (engine: Engine, start: GameRecord): Judge =>
  async (moves, view, record) => {
    const made = [...record.moves.slice(start.moves.length), ...moves];
    const { turn, verdict, played } = await engine.weigh(await engine.view(start, view.turn), { turn: made });
    const { reasons, line } = played;
    if (verdict in FAULT_SIGNS) return { outcome: 'wrong', reasons, refutation: line.slice(made.length - 1) };
    const rest = turn.slice(made.length);
    const isDone = rest.length === 0 || (await forcedMove(engine, (await playAll(engine, record, moves)).at(-1)!));
    return isDone ? { outcome: 'solved', reasons, replies: rest } : { outcome: 'right', reasons: [] };
  };
