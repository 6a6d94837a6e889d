// Worlds: guesses at all the secrets. They are drawn from the belief, and then by whether each rival would use the
// counters that it has laid.

import { Random } from '../../../random';
import { MAX_HAND } from '../bag';
import { dealSecrets } from '../deal';
import { Phase, Position, POSITION_SIZE } from '../position';
import { displaces } from './belief';
import { planTour, Style } from './planner';
import { Search } from './state';
import { Tour, TOUR_BYTES } from './tour';

export const WORLD = changetype<Position>(memory.data(POSITION_SIZE, 16));
const CHOSEN = changetype<Random>(memory.data(offsetof<Random>(), 4));
const TOUR = changetype<Tour>(memory.data(TOUR_BYTES, 16));
const QUICK = changetype<Style>(memory.data<i32>([16, 6, MAX_HAND, 1, 0]));

/** A world is chosen among this many deals. */
const DEALS: i32 = 6;
/** What is left of a deal's odds for each counter that a rival has laid and would not use. */
const UNUSED_ODDS: f32 = 0.3;

/** Deals the search's current world into `WORLD`. */
export function dealWorld(search: Search): void {
  WORLD.copyFrom(search.root);
  WORLD.random.copyFrom(search.worldRandom);
  search.belief.deal(WORLD, WORLD.random);
  dealSecrets(WORLD);
}

function oddsOfWorld(search: Search): f32 {
  dealWorld(search);
  let odds: f32 = 1;
  for (let index = 0; index < WORLD.players; index++) {
    const laid = search.laidBy(index);
    if (!laid || index == WORLD.turn) continue;
    TOUR.stay(WORLD.seat(index));
    planTour(WORLD, WORLD.seat(index), QUICK, WORLD.random.next(), TOUR);
    for (let unused = laid & ~TOUR.routes; unused; unused &= unused - 1) odds *= UNUSED_ODDS;
  }
  return odds;
}

export function nextWorld(search: Search): void {
  const random = search.request.random;
  // After the planning, what the rivals do no longer bears on the mover's choice.
  const deals = search.root.phase == Phase.Plan ? DEALS : 1;
  let total: f32 = 0;
  for (let deal = 0; deal < deals; deal++) {
    search.worldRandom.seed(random.next(), random.next(), random.next(), random.next());
    const odds = deals > 1 ? oddsOfWorld(search) : <f32>1;
    if (displaces(odds, (total += odds), random)) CHOSEN.copyFrom(search.worldRandom);
  }
  search.worldRandom.copyFrom(CHOSEN);
}
