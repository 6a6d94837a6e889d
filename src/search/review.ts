import { legalMove, spell } from '../binding/moves.js';
import type { Position } from '../binding/position.js';
import type { Replays } from '../queries/replays.js';
import { gameOf, openView } from '../queries/views.js';
import { checkRecord } from '../records/check.js';
import type { ReviewedMove, ReviewProgress, Verdict } from '../types.js';
import { reasonsFor } from './analyse.js';
import { checkBudget, checkSearchSeed, searchOptions, type Budget } from './effort.js';
import { searchLines, type Line, type Task } from './slices.js';
import { verdictOf } from './verdict.js';

/** By default each search of a review does this share of level 5's work. */
const DEFAULT_SHARE = 1 / 8;

type Judgement = Pick<ReviewedMove, 'value' | 'best' | 'loss' | 'verdict' | 'reasons'>;

/** The same iterations, and one of that many equal parts of the time that is left. */
function share(budget: Budget, parts: number): Budget {
  const now = performance.now();
  return { iterations: budget.iterations, deadline: now + (budget.deadline - now) / parts };
}

function* judge(
  position: Position,
  played: number,
  budget: Budget,
  seed: string | undefined,
  slot: number,
): Generator<undefined, Judgement, void> {
  let [best] = yield* searchLines({ position, budget: share(budget, 2), seed, lines: 1 }, slot);
  let own = best;
  if (best.move !== played) {
    // Values from one search can be compared; values from two would differ by noise alone.
    const pair = yield* searchLines({ position, budget, seed, lines: 2, moves: [best.move, played] }, slot);
    own = pair.find((line) => line.move === played) as Line;
    best = pair[0].value > own.value ? pair[0] : own;
  }
  const loss = Number((best.value - own.value).toFixed(4));
  const verdict: Verdict = position.moves().length === 1 ? 'forced' : verdictOf(loss);
  return {
    value: own.value,
    best: spell(position, best.move),
    loss,
    verdict,
    reasons: reasonsFor(position, best),
  };
}

export function review(replays: Replays, givenRecord: unknown, given: unknown): Task<ReviewedMove[], ReviewProgress> {
  const record = checkRecord(givenRecord);
  const { moves } = replays.replay(record);
  const { position } = replays.replay(record, 0);
  const options = searchOptions(given, ['onProgress']);
  const budget = checkBudget(options, Math.ceil(gameOf(position).levels[4] * DEFAULT_SHARE));
  const seed = checkSearchSeed(options);

  return function* (slot) {
    const reviewed: ReviewedMove[] = [];
    for (const [index, move] of moves.entries()) {
      const seat = position.turn() as number;
      const played = legalMove(position, move);
      // Through the mover's view, so that the judgement knows no more than the mover did.
      const known = openView(position.binding, position.view(seat));
      const judgement = yield* judge(known, played, share(budget, moves.length - index), seed, slot);
      reviewed.push({ index, seat, move, ...judgement });
      position.play(played);
      yield { done: index + 1, total: moves.length, move: reviewed[index] };
    }
    return reviewed;
  };
}
