// Judges a record's turns. Each is judged alone, so that any worker gives the same answer for it.

import type { Position } from '../binding/position.js';
import type { Replays } from '../queries/replays.js';
import { gameNamed, gameOf, openView } from '../queries/views.js';
import { checkRecord } from '../records/check.js';
import type { GameRecord, Hint, ReviewedMove, ReviewProgress, Statement } from '../types.js';
import { checkBudget, checkSearchSeed, partOfTime, searchOptions, type Budget } from './effort.js';
import { explain } from './hints.js';
import { checkKnown, knownTurn } from './known.js';
import type { Shortlists } from './shortlist.js';
import type { Task } from './slices.js';
import { firstDecision, positionAfter } from './turns.js';
import { weighTurn } from './weigh.js';

/** A checked request, with its moves in their canonical spelling. */
interface Review {
  replays: Replays;
  shortlists: Shortlists;
  record: GameRecord;
  budget: Budget;
  seed: string | undefined;
  known: ReviewedMove[];
}

type Memory = Pick<Review, 'replays' | 'shortlists'>;

function checkReview(memory: Memory, givenRecord: unknown, given: unknown): Review {
  const record = checkRecord(givenRecord);
  const { moves } = memory.replays.replay(record);
  const options = searchOptions(given, ['known', 'onProgress']);
  const budget = checkBudget(options, gameNamed(record.game).ladder.at(-1)!.iterations);
  return {
    ...memory,
    record: { ...record, moves },
    budget,
    seed: checkSearchSeed(options),
    known: checkKnown(options, moves),
  };
}

const parseAll = ({ game, setup }: Position, moves: string[]): number[] =>
  moves.map((move) => game.parseMove(move, setup) as number);

/** Whether the move goes on with the turn of the move before it. */
function isContinuation({ replays, record }: Review, index: number): boolean {
  if (index === 0) return false;
  const { position } = replays.replay(record, index - 1);
  return firstDecision(position, parseAll(position, record.moves.slice(index - 1, index + 1))).flat().length > 1;
}

/** The habit that put the position's mover out of the game, if its last turn is the one that ends at `end`. */
function downfallAt({ replays, record }: Review, position: Position, end: number): Statement | undefined {
  const seat = position.turn() as number;
  const downfall = gameOf(position).downfallOf?.(replays.replay(record).position, seat);
  const movesAgain = (_: string, later: number): boolean =>
    replays.replay(record, end + later).position.turn() === seat;
  return downfall && !record.moves.slice(end).some(movesAgain) ? downfall : undefined;
}

const asBest = ({ move, reasons, line, idea }: Hint): Pick<ReviewedMove, 'best' | 'reasons' | 'line' | 'idea'> => ({
  best: move,
  reasons,
  line,
  idea,
});

/** The first move has the verdict on them all. */
function* searchTurn(
  review: Review,
  whole: Position,
  index: number,
  turn: number[],
  slot: number,
): Generator<undefined, ReviewedMove[], void> {
  const { shortlists, record, budget, seed } = review;
  const seat = whole.turn() as number;
  // Through the mover's view, so that the judgement knows no more than the mover did.
  const position = openView(whole.binding, whole.view(seat));
  const { best, ...weighing } = yield* weighTurn(shortlists, { position, budget, seed }, turn, slot);
  const { move, value, line } = weighing.played;

  const later = turn.slice(1).map((next, place): ReviewedMove => {
    const here = positionAfter(position, turn.slice(0, place + 1));
    const followers = parseAll(here, line.slice(place + 1));
    const [played] = explain(here, [{ move: next, value, followers }]);
    const verdict = here.moves().length === 1 ? 'forced' : 'best';
    const judged = { index: index + place + 1, seat, move: played.move, value };
    return { ...judged, ...asBest(played), loss: 0, verdict, played, partOf: index };
  });
  const made = record.moves.slice(index, index + turn.length);
  return [{ index, seat, move, value, ...asBest(best), ...weighing, turn: made }, ...later];
}

/** The moves of the turn that begins at `index`, and none if no turn does. `known` is taken if it is that whole turn. */
function* judge(
  review: Review,
  index: number,
  known: ReviewedMove[],
  slot: number,
): Generator<undefined, ReviewedMove[], void> {
  const { replays, record } = review;
  if (isContinuation(review, index)) return [];
  const whole = replays.replay(record, index).position;
  const turn = firstDecision(whole, parseAll(whole, record.moves.slice(index))).flat();
  const isKnown = known.length === turn.length && known[0].turn!.length === turn.length;
  // A downfall depends on the moves that came later.
  const [{ downfall: _, ...first }, ...later] = isKnown ? known : yield* searchTurn(review, whole, index, turn, slot);
  const downfall = downfallAt(review, whole, index + turn.length);
  return [{ ...first, ...(downfall && { downfall }) }, ...later];
}

export function review(memory: Memory, record: unknown, options: unknown): Task<ReviewedMove[], ReviewProgress> {
  const request = checkReview(memory, record, options);
  const total = request.record.moves.length;

  return function* (slot) {
    const reviewed: ReviewedMove[] = [];
    while (reviewed.length < total) {
      const budget = partOfTime(request.budget, total - reviewed.length);
      for (const move of yield* judge(
        { ...request, budget },
        reviewed.length,
        knownTurn(request.known, reviewed.length),
        slot,
      )) {
        yield { done: reviewed.push(move), total, move };
      }
    }
    return reviewed;
  };
}

/** One turn's part of a review. It checks the whole request, and `timeMs` is for this turn alone. */
export function reviewTurn(
  memory: Memory,
  record: unknown,
  options: unknown,
  index: number,
  known: ReviewedMove[],
): Task<ReviewedMove[]> {
  const request = checkReview(memory, record, options);
  return (slot) => judge(request, index, known, slot);
}
