// Which moves are legal. A refusal reports the rule that it breaks.

import { writeMove } from '../../exchange';
import { ANY, Bag, countOf, firstKind, KIND_COUNT, known, one, RAFT, sizeOf, UNKNOWN, withoutKind } from './bag';
import { exitsOf, ridePrice, ROAD_COUNT, terrainOf } from './map';
import { CLOSED, LANE_COUNT } from './routes/graph';
import { Fact } from './codes';
import { cardsOf, kindOf, laneOfMove, makeMove, Move, placeOf, Verb, verbOf, verbOfLane } from './move';
import { Phase, Position } from './position';

function phaseOf(verb: Verb): Phase {
  if (verb <= Verb.Stop) return Phase.Travel;
  if (verb <= Verb.Pass) return Phase.Plan;
  if (verb == Verb.Draw) return Phase.Draw;
  return verb == Verb.Discard ? Phase.Discard : Phase.Keep;
}

/** The cards that a leg by an open lane takes from the seat to move. */
export function paymentOf(position: Position, move: Move): Bag {
  const town = position.mover.town;
  const fares = position.graph.faresFrom(town);
  const lane = laneOfMove(town, move);
  return fares.kind(lane) == ANY ? cardsOf(move) : one(fares.kind(lane)) * <u32>fares.price(lane);
}

function holdsCards(position: Position, cards: Bag): bool {
  for (let kind = 0; kind < KIND_COUNT; kind++) {
    const held = countOf(position.mover.hand, kind);
    if (held < countOf(cards, kind)) return position.report(Fact.TooFewCards, kind, countOf(cards, kind), held);
  }
  return true;
}

function holdsCounter(position: Position, kind: i32): bool {
  return countOf(position.mover.counters, kind) > 0 || position.report(Fact.NoSuchCounter, kind);
}

/** Whether a counter of this kind may lie on this road, whoever holds it. */
export function fitsRoad(position: Position, road: i32, kind: i32): bool {
  const there = position.graph.counterOn(road);
  if (there != ANY) return position.report(Fact.RoadTaken, there, road);
  return ridePrice(kind, road) > 0 || position.report(Fact.WrongTerrain, kind, terrainOf(road));
}

function mayBlock(position: Position, road: i32): bool {
  if (!position.mover.obstacles) return position.report(Fact.ObstacleUsed);
  if (position.graph.counterOn(road) == ANY) return position.report(Fact.RoadEmpty, road);
  return position.stackObstacles || !position.graph.obstaclesOn(road) || position.report(Fact.RoadBlocked, road);
}

function mayTravel(position: Position, move: Move): bool {
  const town = position.mover.town;
  const verb = verbOf(move);
  const lane = laneOfMove(town, move);
  if (lane < 0) return position.report(verb < Verb.Raft ? Fact.NoRoad : Fact.NoWater, town, placeOf(move));
  const price = position.graph.faresFrom(town).price(lane);
  if (price == CLOSED) {
    return position.report(verb == Verb.Boatman ? Fact.NoBoatman : Fact.RoadEmpty, exitsOf(town).route(lane & 7));
  }
  const payment = paymentOf(position, move);
  if (sizeOf(payment) != price) return position.report(Fact.WrongPrice, price, sizeOf(payment));
  return holdsCards(position, payment);
}

export function isLegal(position: Position, move: Move): bool {
  const verb = verbOf(move);
  const kind = kindOf(move);
  if (phaseOf(verb) != position.phase) return position.report(Fact.WrongPhase, position.phase);
  if (verb < Verb.Stop) return mayTravel(position, move);
  switch (verb) {
    case Verb.Place:
      return holdsCounter(position, kind) && fitsRoad(position, placeOf(move), kind);
    case Verb.Block:
      return mayBlock(position, placeOf(move));
    case Verb.Draw:
      return kind == UNKNOWN || position.slotOf(kind) >= 0 || position.report(Fact.NotInRow, kind);
    case Verb.Discard:
      return holdsCards(position, one(kind));
    case Verb.Keep:
      return holdsCounter(position, kind);
    default:
      return true;
  }
}

function writeIfLegal(position: Position, verb: Verb, place: i32 = 0, kind: i32 = 0): void {
  const move = makeMove(verb, place, kind);
  if (isLegal(position, move)) writeMove(move);
}

/** Writes the leg once for each way to add `missing` cards of `hand` to its payment. */
function writePayments(leg: Move, hand: Bag, missing: i32): void {
  if (missing == 0) return writeMove(leg);
  for (; hand; hand = withoutKind(hand, firstKind(hand))) {
    const card = one(firstKind(hand));
    writePayments(leg + makeMove(Verb.Ride, 0, 0, card), hand - card, missing - 1);
  }
}

function writeLegs(position: Position): void {
  const seat = position.mover;
  const fares = position.graph.faresFrom(seat.town);
  for (let lane = 0; lane < LANE_COUNT; lane++) {
    if (fares.price(lane) == CLOSED) continue;
    const verb = verbOfLane(seat.town, lane);
    const town = exitsOf(seat.town).town(lane);
    if (fares.kind(lane) == ANY) writePayments(makeMove(verb, town), known(seat.hand), fares.price(lane));
    else writeIfLegal(position, verb, town);
  }
  writeMove(makeMove(Verb.Stop));
}

function writePlans(position: Position): void {
  for (let road = 0; road < ROAD_COUNT; road++) {
    for (let kind = 0; kind < RAFT; kind++) writeIfLegal(position, Verb.Place, road, kind);
    writeIfLegal(position, Verb.Block, road);
  }
  writeMove(makeMove(Verb.Pass));
}

/** The position must be silent. */
export function writeLegalMoves(position: Position): void {
  if (position.phase == Phase.Travel) return writeLegs(position);
  if (position.phase == Phase.Plan) return writePlans(position);
  for (let verb = Verb.Draw; verb <= Verb.Keep; verb++) {
    for (let kind = 0; kind < KIND_COUNT; kind++) writeIfLegal(position, verb, 0, kind);
  }
  writeIfLegal(position, Verb.Draw, 0, UNKNOWN);
}
