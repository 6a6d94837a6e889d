import type { Verdict } from '../types.js';

/** A move that gives up no more chance than this is as good as the best. */
export const GOOD_LOSS = 0.005;
/** A smaller loss may be noise, and is put down to no habit. */
export const HABIT_LOSS = 0.025;
export const INACCURATE_LOSS = 0.05;

/** The verdict on a move that gave up that much winning chance. */
export function verdictOf(loss: number): Verdict {
  if (loss >= 0.2) return 'blunder';
  if (loss >= 0.1) return 'mistake';
  if (loss >= INACCURATE_LOSS) return 'inaccuracy';
  return loss > GOOD_LOSS ? 'good' : 'best';
}

/** The verdict to show. Only a hint is called the best, so that no move has that name which the hints left out. */
export const shownVerdict = ({ verdict, isHinted }: { verdict: Verdict; isHinted?: boolean }): Verdict =>
  verdict === 'best' && isHinted === false ? 'good' : verdict;
