// Judges a record's moves. Each is judged alone, so that any worker gives the same answer for it.

import { legalMove } from '../binding/moves.js';
import type { Replays } from '../queries/replays.js';
import { gameNamed, openView } from '../queries/views.js';
import { checkRecord } from '../records/check.js';
import type { GameRecord, ReviewedMove, ReviewProgress } from '../types.js';
import { checkBudget, checkSearchSeed, searchOptions, type Budget } from './effort.js';
import { explain } from './hints.js';
import { searchLines, type Line, type Task } from './slices.js';
import { verdictOf } from './verdict.js';

/** By default each search of a review does this share of level 5's work. */
const DEFAULT_SHARE = 1 / 8;

/** A checked request, with its moves in their canonical spelling. */
interface Review {
  replays: Replays;
  record: GameRecord;
  budget: Budget;
  seed: string | undefined;
}

/** The same iterations, and one of that many equal parts of the time that is left. */
function share(budget: Budget, parts: number): Budget {
  const now = performance.now();
  return { iterations: budget.iterations, deadline: now + (budget.deadline - now) / parts };
}

function checkReview(replays: Replays, givenRecord: unknown, given: unknown): Review {
  const record = checkRecord(givenRecord);
  const { moves } = replays.replay(record);
  const options = searchOptions(given, ['onProgress']);
  const budget = checkBudget(options, Math.ceil(gameNamed(record.game).ladder.at(-1)!.iterations * DEFAULT_SHARE));
  return { replays, record: { ...record, moves }, budget, seed: checkSearchSeed(options) };
}

function* judge(
  { replays, record, budget, seed }: Review,
  index: number,
  slot: number,
): Generator<undefined, ReviewedMove, void> {
  const whole = replays.replay(record, index).position;
  const seat = whole.turn() as number;
  const move = legalMove(whole, record.moves[index]);
  // Through the mover's view, so that the judgement knows no more than the mover did.
  const position = openView(whole.binding, whole.view(seat));

  let lines = yield* searchLines({ position, budget: share(budget, 2), seed, lines: 1 }, slot);
  if (lines[0].move !== move) {
    // Values from one search can be compared; values from two would differ by noise alone.
    const pair = yield* searchLines({ position, budget, seed, lines: 2, moves: [lines[0].move, move] }, slot);
    const own = pair.find((line) => line.move === move) as Line;
    lines = pair[0].value > own.value ? [pair[0], own] : [own];
  } else lines = [lines[0]];

  const [best, played = best] = explain(position, lines, 'played');
  const loss = Number((best.value - played.value).toFixed(4));
  const verdict = position.moves().length === 1 ? 'forced' : verdictOf(loss);
  const { line, reasons, idea } = best;
  return {
    index,
    seat,
    move: played.move,
    value: played.value,
    best: best.move,
    loss,
    verdict,
    reasons,
    line,
    idea,
    played,
  };
}

export function review(replays: Replays, record: unknown, options: unknown): Task<ReviewedMove[], ReviewProgress> {
  const request = checkReview(replays, record, options);
  const total = request.record.moves.length;

  return function* (slot) {
    const reviewed: ReviewedMove[] = [];
    for (let index = 0; index < total; index++) {
      reviewed.push(yield* judge({ ...request, budget: share(request.budget, total - index) }, index, slot));
      yield { done: index + 1, total, move: reviewed[index] };
    }
    return reviewed;
  };
}

/** One move's part of a review. It checks the whole request, and `timeMs` is for this move alone. */
export function reviewMove(replays: Replays, record: unknown, options: unknown, index: number): Task<ReviewedMove> {
  const request = checkReview(replays, record, options);
  return (slot) => judge(request, index, slot);
}
