import type { Verdict } from '../types.js';

/** A move that gives up no more chance than this is as good as the best. */
export const GOOD_LOSS = 0.005;
export const INACCURATE_LOSS = 0.05;

/** The verdict on a move that gave up that much winning chance. */
export function verdictOf(loss: number): Verdict {
  if (loss >= 0.2) return 'blunder';
  if (loss >= 0.1) return 'mistake';
  if (loss >= INACCURATE_LOSS) return 'inaccuracy';
  return loss > GOOD_LOSS ? 'good' : 'best';
}
