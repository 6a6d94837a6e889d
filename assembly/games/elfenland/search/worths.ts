// The rough worths, in merit, by which the planner ranks tours. `train/games/elfenland/fit-worths.ts` improves them.

import { MAX_HAND } from '../bag';
import { HAND_LIMIT, LAST_ROUND, Position } from '../position';
import { TIE_CARD } from './outlook';

@unmanaged
class Worths {
  /** The most that one more card is likely to add to a tour under way. */
  reach: i32;
  /** What a card and a counter promise to a tour under way, and what more if they are of one kind. */
  card: i32;
  counter: i32;
  match: i32;
  /** In the last round, what each route costs that still lies between a tour and a full score. */
  route: i32;
  /** What a card and a counter are worth when the round ends. */
  keptCard: i32;
  keptCounter: i32;
}

export const WORTH_COLUMNS = <i32>(offsetof<Worths>() / sizeof<i32>());

/** A row for each round. */
// prettier-ignore
export const WORTHS = memory.data<i32>([
  170, 105, 40, 40, 0, 90, 110,
  200, 80, 50, 30, 0, 105, 80,
  240, 105, 30, 30, 0, 125, 80,
  300, 150, 70, 50, 50, TIE_CARD, 0,
]);

/** Those of the round being planned. */
export const worths = changetype<Worths>(memory.data(offsetof<Worths>(), 4));
export let mostKept: i32 = 0;

export function chooseWorths(position: Position): void {
  const isLast = position.round == LAST_ROUND;
  const row = WORTHS + <usize>(position.round - 1) * offsetof<Worths>();
  for (let at: usize = 0; at < offsetof<Worths>(); at += 4)
    store<i32>(changetype<usize>(worths) + at, load<i32>(row + at));
  // When hands are refilled, a kept card is only a better choice of cards.
  if (position.amigo && !isLast) worths.keptCard >>= 3;
  mostKept = isLast ? MAX_HAND : HAND_LIMIT;
}
