// Turns a path into moves, choosing the cards for caravans and discards so that the best ones stay in hand.

import { afterPaying, ANY, Bag, firstKind, one, toBag, toPurse } from '../bag';
import { beginJourneys, bestPath, extendJourney } from '../routes/journey';
import { exitsOf } from '../map';
import { laneOf, legCount, Path, STAY, withLeg } from '../routes/path';
import { waypoint } from '../routes/via';
import { makeMove, Verb, verbOfLane } from '../move';
import { LAST_ROUND, Position, Seat } from '../position';
import { Line } from './line';
import { keptCards } from './settle';
import { Tour, TOUR_BYTES } from './tour';

const END = changetype<Tour>(memory.data(TOUR_BYTES, 16));

/**
 * Adds the legs, `stop` and the discards to a line. A leg names its cards even where its move does not. The first
 * `waypoints` legs take the payment of their waypoint, if it has one.
 */
export function addItinerary(line: Line, position: Position, seat: Seat, path: Path, waypoints: i32 = 0): void {
  END.walk(position, seat, path);
  let town = seat.town;
  for (let leg = 0; leg < waypoints; leg++) {
    const lane = laneOf(path, leg);
    if (position.graph.faresFrom(town).kind(lane) == ANY) END.purse -= (toPurse(waypoint(leg).payment) << 8) >> 8;
    town = exitsOf(town).town(lane);
  }
  END.merit(position, seat);
  let surplus = toBag(END.purse) - keptCards;

  town = seat.town;
  for (let leg = 0; leg < legCount(path); leg++) {
    const lane = laneOf(path, leg);
    const fares = position.graph.faresFrom(town);
    let cards: Bag = leg < waypoints ? waypoint(leg).payment : 0;
    for (let missing = cards ? 0 : fares.price(lane); missing > 0; missing--) {
      const isAny = fares.kind(lane) == ANY;
      const card = one(isAny ? firstKind(surplus) : fares.kind(lane));
      cards += card;
      if (isAny) surplus -= card;
    }
    line.add(makeMove(verbOfLane(town, lane), exitsOf(town).town(lane), 0, cards));
    town = exitsOf(town).town(lane);
  }
  line.add(makeMove(Verb.Stop));
  if (position.round == LAST_ROUND) return;
  for (; surplus; surplus -= one(firstKind(surplus))) line.add(makeMove(Verb.Discard, 0, firstKind(surplus)));
}

/** The provably best journey that starts by a lane which the seat can pay for. Its score is left in `bestScore`. */
export function bestPathBy(position: Position, seat: Seat, lane: i32): Path {
  const fares = position.graph.faresFrom(seat.town);
  const town = exitsOf(seat.town).town(lane);
  const purse = afterPaying(toPurse(seat.hand), fares.kind(lane), fares.price(lane));
  beginJourneys(position.graph, position.goalOf(seat));
  extendJourney(town, purse, seat.wanted & ~(1 << town), 1 << town, withLeg(STAY, lane));
  return bestPath;
}
