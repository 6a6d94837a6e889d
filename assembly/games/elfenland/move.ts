import { Bag } from './bag';
import { CARDS_SHIFT, KIND_SHIFT, PLACE_SHIFT, Verb } from './codes';
import { exitsOf, MAX_EXITS, ROAD_COUNT } from './map';

export { Verb } from './codes';

export type Move = i64;

export function makeMove(verb: Verb, place: i32 = 0, kind: i32 = 0, cards: Bag = 0): Move {
  return (<i64>(verb | (place << PLACE_SHIFT) | (kind << KIND_SHIFT))) | ((<i64>cards) << CARDS_SHIFT);
}

@inline
export function verbOf(move: Move): Verb {
  return (<i32>move) & 15;
}

@inline
export function placeOf(move: Move): i32 {
  return ((<i32>move) >> PLACE_SHIFT) & 63;
}

@inline
export function kindOf(move: Move): i32 {
  return ((<i32>move) >> KIND_SHIFT) & 7;
}

@inline
export function cardsOf(move: Move): Bag {
  return <Bag>(move >> CARDS_SHIFT);
}

/** The verb of a leg that leaves a town by this lane. */
export function verbOfLane(town: i32, lane: i32): Verb {
  const isWater = exitsOf(town).route(lane & (MAX_EXITS - 1)) >= ROAD_COUNT;
  return (isWater ? Verb.Raft : Verb.Ride) + <i32>(lane >= MAX_EXITS);
}

/** The lane by which a leg leaves a town, or -1 if no such route leads there. */
export function laneOfMove(town: i32, move: Move): i32 {
  const exits = exitsOf(town);
  for (let exit = 0; exit < exits.count; exit++) {
    const lane = exit + (verbOf(move) & 1) * MAX_EXITS;
    if (exits.town(lane) == placeOf(move) && verbOfLane(town, lane) == verbOf(move)) return lane;
  }
  return -1;
}

/** The canonical form of a leg that names its cards: only a caravan and the boatman do. */
export function withoutImpliedCards(move: Move): Move {
  const verb = verbOf(move);
  return verb == Verb.Ride || verb == Verb.Raft ? makeMove(verb, placeOf(move)) : move;
}
