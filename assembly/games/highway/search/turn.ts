// Whole turns. The search plays a road and the picks of its cars as one step, and picks by rule of thumb.

import { matchingTypes } from '../missions';
import { CAR, makeMove } from '../move';
import { endMove, makeMoveOn, UNKNOWN } from '../play';
import { NONE, Position } from '../position';
import { closeness } from './prospects';

/** A match if there is one. Otherwise the type that fewest opponents could match, and that the mover will miss least. */
export function bestCar(position: Position): i64 {
  const unused = position.seat(position.turn).types;
  const matching = matchingTypes(position) & unused;
  const end = position.post(position.newestRoad(position.turn).to);
  let best = NONE;
  let leastCost = i32.MAX_VALUE;
  for (let types = matching ? matching : unused; types; types &= types - 1) {
    const type = ctz(types);
    let cost = 0;
    for (let seat = 0; seat < position.players; seat++) {
      if (seat != position.turn && !position.isOut(seat)) cost += 12 * ((position.seat(seat).types >> type) & 1);
    }
    for (let index = 0; index < position.roadCount; index++) {
      const road = position.road(index);
      if (!((road.types >> type) & 1)) continue;
      const from = position.post(road.from);
      const to = position.post(road.to);
      cost += 1 + closeness(((from.x + to.x) >> 1) - end.x, ((from.y + to.y) >> 1) - end.y);
    }
    if (cost < leastCost) {
      leastCost = cost;
      best = type;
    }
  }
  return makeMove(CAR, best);
}

/** Plays a legal move, and picks the cars that it leaves to pick. `endMove` is still to come. */
export function makeTurn(position: Position, move: i64): void {
  makeMoveOn(position, move);
  while (position.carsToPick > 0) makeMoveOn(position, bestCar(position));
}

export function playTurn(position: Position, move: i64): Position {
  makeTurn(position, move);
  endMove(position, move, UNKNOWN);
  return position;
}
