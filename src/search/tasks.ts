import type { Binding } from '../binding/binding.js';
import type { Replays } from '../queries/replays.js';
import { openView, requireMover } from '../queries/views.js';
import type { Searches } from '../methods.js';
import type { ReviewedMove } from '../types.js';
import { analyse, assist } from './analyse.js';
import { chooseMove } from './choose.js';
import type { PartReport } from './part.js';
import { review, reviewTurn } from './review.js';
import { Shortlists } from './shortlist.js';
import type { Task } from './slices.js';
import { threat } from './threat.js';
import { weigh } from './weigh.js';

/** Each checks its input at once, and gives the work to do. */
export type Tasks = {
  [Name in keyof Searches]: (subject: unknown, options: unknown) => Task<ReturnType<Searches[Name]>, unknown>;
} & {
  assist(view: unknown, options: unknown): Task<PartReport | undefined, PartReport>;
  reviewTurn(subject: unknown, options: unknown): Task<ReviewedMove[]>;
};

export function createTasks(binding: Binding, replays: Replays): Tasks {
  const shortlists = new Shortlists();
  return {
    weigh: (view, options) => weigh(shortlists, requireMover(openView(binding, view)), options),
    analyse: (view, options) => analyse(shortlists, requireMover(openView(binding, view)), options),
    assist: (view, options) => assist(requireMover(openView(binding, view)), options),
    chooseMove: (view, options) => chooseMove(requireMover(openView(binding, view)), options),
    threat: (view, options) => threat(requireMover(openView(binding, view)), options),
    review: (record, options) => review({ replays, shortlists }, record, options),
    reviewTurn(subject, options) {
      const { record, index, known } = subject as { record: unknown; index: number; known: ReviewedMove[] };
      return reviewTurn({ replays, shortlists }, record, options, index, known);
    },
  };
}
