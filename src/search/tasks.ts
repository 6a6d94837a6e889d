import type { Binding } from '../binding/binding.js';
import type { Replays } from '../queries/replays.js';
import { openView, requireMover } from '../queries/views.js';
import type { Searches } from '../methods.js';
import type { ReviewedMove } from '../types.js';
import { analyse } from './analyse.js';
import { chooseMove } from './choose.js';
import { review, reviewMove } from './review.js';
import type { Task } from './slices.js';
import { threat } from './threat.js';

/** Each checks its input at once, and gives the work to do. */
export type Tasks = {
  [Name in keyof Searches]: (subject: unknown, options: unknown) => Task<ReturnType<Searches[Name]>, unknown>;
} & {
  reviewMove(subject: unknown, options: unknown): Task<ReviewedMove>;
};

export function createTasks(binding: Binding, replays: Replays): Tasks {
  return {
    analyse: (view, options) => analyse(requireMover(openView(binding, view)), options),
    chooseMove: (view, options) => chooseMove(requireMover(openView(binding, view)), options),
    threat: (view, options) => threat(requireMover(openView(binding, view)), options),
    review: (record, options) => review(replays, record, options),
    reviewMove(subject, options) {
      const { record, index } = subject as { record: unknown; index: number };
      return reviewMove(replays, record, options, index);
    },
  };
}
