// Whether a journey wins the game whatever the rivals hold and do.

import { cardsIn, sizeOf } from '../bag';
import { distance, MARKER_COUNT, NO_TOWN, TOWN_CARD_COUNT, townOfCard } from '../map';
import { LAST_ROUND, Phase, Position } from '../position';
import { hasTravelled } from './rollout';
import { Tour } from './tour';

/** The least that a town card which the mover does not hold can take from a seat that ends in that town. */
function leastDistance(position: Position, town: i32): i32 {
  let least = position.townCards ? i32.MAX_VALUE : 0;
  for (let card = 0; card < TOWN_CARD_COUNT; card++) {
    if (townOfCard(card) != position.mover.townCard) least = min(least, distance(townOfCard(card), town));
  }
  return least;
}

/** The tour is the rest of the mover's journey. A rival that is still to travel is granted a marker for every card. */
export function winsForCertain(position: Position, tour: Tour): bool {
  const isLast = position.round == LAST_ROUND;
  const goal = position.goalOf(position.mover);
  if (position.phase != Phase.Travel || (isLast && position.townCards && goal == NO_TOWN)) return false;
  if (!isLast && (position.round < LAST_ROUND - 1 || tour.wanted)) return false;
  const score = MARKER_COUNT - <i32>popcnt(tour.wanted) - distance(goal, tour.town);
  const tieBreak = isLast ? cardsIn(tour.purse) : sizeOf(position.mover.counters);
  for (let index = 0; index < position.players; index++) {
    if (index == position.turn) continue;
    const rival = position.seat(index);
    const cards = sizeOf(rival.hand);
    const isDone = hasTravelled(position, index);
    const markers = isDone ? rival.markers : min(rival.markers + cards, MARKER_COUNT);
    const best = markers - (isDone && isLast ? leastDistance(position, rival.town) : 0);
    const theirTieBreak = isLast ? cards - (markers - rival.markers) : sizeOf(rival.counters);
    if (best > score || (best == score && theirTieBreak >= tieBreak)) return false;
  }
  return true;
}
