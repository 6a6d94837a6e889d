import type { Engine } from '../../src/methods.js';
import type { Judge } from '../../src/referee/exercise.js';
import { verdictOf } from '../../src/search/verdict.js';
import { FAULT_SIGNS } from '../session/fault-signs.js';
import { weigh } from '../session/weigh.js';

/** Accepts any moves that a review would not mark, beside the best. `played` was marked already. */
export const judgeBeside =
  (engine: Engine, best: string, played?: string): Judge =>
  async (moves, view) => {
    const isAlone = (move?: string): boolean => moves.length === 1 && moves[0] === move;
    if (isAlone(best)) return { outcome: 'solved' };
    const { hint, loss } = await weigh(engine, view, moves, best);
    const isWrong = isAlone(played) || verdictOf(loss) in FAULT_SIGNS;
    return { outcome: isWrong ? 'wrong' : 'solved', reasons: hint.reasons, refutation: hint.line };
  };
