// Guesses at the secrets. Rivals draw and lay the counters that they have cards for, so a likely deal suits those.

import { ANY, countOf, one, RAFT } from '../bag';
import { distance, ROAD_COUNT, townAt } from '../map';
import { Random } from '../../../random';
import { dealSecrets } from '../deal';
import { Position, POSITION_SIZE, Seat } from '../position';
import { hasTravelled } from './rollout';
import { Search } from './state';

export const WORLD = changetype<Position>(memory.data(POSITION_SIZE, 16));
const LIKELIEST = changetype<Random>(memory.data(offsetof<Random>(), 4));
/** A world is the likeliest of this many deals for each rival. */
const DEALS_A_RIVAL: i32 = 5;
/** A counter this few routes from a seat may well be one that it laid. */
const NEARBY: i32 = 2;

/** Deals the search's current world into `WORLD`. */
export function dealWorld(search: Search): void {
  WORLD.copyFrom(search.root);
  WORLD.random.copyFrom(search.worldRandom);
  search.guess.deal(WORLD, WORLD.random);
  dealSecrets(WORLD);
}

/** How many of the seat's open counters, and of those on its way, it has a card for. */
function countersSuited(seat: Seat): i32 {
  let counters = seat.openCounters;
  for (let road = 0; road < ROAD_COUNT; road++) {
    const kind = WORLD.graph.counterOn(road);
    if (kind == ANY) continue;
    const a = townAt(road, 0);
    const b = townAt(road, 1);
    const isNearby = min(distance(seat.town, a), distance(seat.town, b)) <= NEARBY;
    if (isNearby && seat.wanted & ((1 << a) | (1 << b))) counters += one(kind);
  }
  let suited = 0;
  for (let kind = 0; kind < RAFT; kind++) suited += min(countOf(counters, kind), countOf(seat.hand, kind));
  return suited;
}

export function nextWorld(search: Search): void {
  const random = search.request.random;
  let most = -1;
  for (let deals = DEALS_A_RIVAL * (search.root.players - 1); deals > 0; deals--) {
    search.worldRandom.seed(random.next(), random.next(), random.next(), random.next());
    dealWorld(search);
    let suited = 0;
    for (let index = 0; index < WORLD.players; index++) {
      if (!hasTravelled(WORLD, index)) suited += countersSuited(WORLD.seat(index));
    }
    if (suited > most) LIKELIEST.copyFrom(search.worldRandom);
    most = max(most, suited);
  }
  search.worldRandom.copyFrom(LIKELIEST);
}
