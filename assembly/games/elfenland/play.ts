// What a legal move does, and how one phase leads to the next.

import { NOBODY } from '../../game';
import { Bag, countOf, one, sizeOf, UNKNOWN } from './bag';
import { distance, NO_TOWN, ridePrice } from './map';
import { beginRound } from './deal';
import { Fact } from './codes';
import { paymentOf } from './legal';
import { kindOf, Move, placeOf, Verb, verbOf } from './move';
import { HAND_LIMIT, LAST_ROUND, Phase, Position, ROW_LENGTH, Seat } from './position';

/** Hands the turn on, and gives whether it has come round to the round's first seat. */
function nextSeat(position: Position): bool {
  position.turn = (position.turn + 1) % position.players;
  return position.turn == position.firstSeat;
}

function draw(position: Position, kind: i32): void {
  if (position.hasHistory) {
    let row: Bag = 0;
    for (let slot = 0; slot < ROW_LENGTH; slot++) row += one(position.row(slot));
    position.history(position.turn).noteDraw(kind, row);
  }
  const next = position.takeFromPile();
  if (kind == UNKNOWN) {
    position.report(Fact.DrewPile, position.turn, next);
  } else {
    const slot = position.slotOf(kind);
    position.setRow(slot, next);
    position.report(Fact.Drew, position.turn, kind, slot);
    position.report(Fact.TurnedUp, next, slot);
  }
  position.mover.openCounters += one(kind == UNKNOWN ? next : kind);
  if (nextSeat(position) && --position.drawsLeft == 0) position.phase = Phase.Plan;
}

function plan(position: Position, verb: Verb, road: i32, kind: i32): void {
  const seat = position.mover;
  position.passes = verb == Verb.Pass ? position.passes + 1 : 0;
  if (verb == Verb.Place) {
    if (countOf(seat.openCounters, kind)) seat.openCounters -= one(kind);
    else seat.secretCounters -= one(kind);
    position.graph.lay(road, kind);
    if (position.hasHistory) position.history(position.turn).noteLaid(road);
    position.report(Fact.Placed, position.turn, kind, ridePrice(kind, road), road);
  } else if (verb == Verb.Block) {
    seat.obstacles = 0;
    position.graph.block(road);
    position.report(Fact.Blocked, position.turn, road);
  } else {
    position.report(Fact.Passed, position.turn);
  }
  nextSeat(position);
  if (position.passes < position.players) return;
  position.passes = 0;
  position.phase = Phase.Travel;
  position.turn = position.firstSeat;
}

function travel(position: Position, move: Move): void {
  const seat = position.mover;
  const town = placeOf(move);
  const payment = paymentOf(position, move);
  position.report(Fact.Travelled, position.turn, seat.town, town, verbOf(move), payment);
  seat.hand -= payment;
  seat.paid += payment;
  seat.town = town;
  if (position.hasHistory) position.history(position.turn).noteLeg(position.round, town);
  if (!((seat.wanted >> town) & 1)) return;
  seat.wanted ^= 1 << town;
  position.report(Fact.Marker, position.turn, town, seat.markers);
}

/** Finds the next seat that has to choose a counter, from the one to move on. After the last, a round begins. */
function findKeeper(position: Position): void {
  position.phase = Phase.Keep;
  do {
    if (sizeOf(position.mover.counters) > 1) return;
  } while (!nextSeat(position));
  beginRound(position);
  position.report(Fact.Round, position.round);
}

function keep(position: Position, kind: i32): void {
  const seat = position.mover;
  const isSecret = countOf(seat.secretCounters, kind) > 0;
  seat.secretCounters = isSecret ? one(kind) : 0;
  seat.openCounters = isSecret ? 0 : one(kind);
  position.report(Fact.Kept, position.turn, isSecret ? UNKNOWN : kind);
  findKeeper(position);
}

function endRound(position: Position): void {
  let isOver = position.round == LAST_ROUND;
  for (let index = 0; index < position.players; index++) {
    const seat = position.seat(index);
    const goal = position.goalOf(seat);
    if (position.round == LAST_ROUND - 1 && !seat.wanted) isOver = true;
    if (goal != NO_TOWN) position.report(Fact.TownCard, index, goal, distance(goal, seat.town));
  }
  if (!isOver) return findKeeper(position);
  position.phase = Phase.Over;
  position.turn = NOBODY;
}

function endJourney(position: Position): void {
  const mustDiscard = position.round < LAST_ROUND && sizeOf(position.mover.hand) > HAND_LIMIT;
  position.phase = mustDiscard ? Phase.Discard : Phase.Travel;
  if (!mustDiscard && nextSeat(position)) endRound(position);
}

export function playMove(position: Position, move: Move): void {
  const seat = position.mover;
  const verb = verbOf(move);
  const kind = kindOf(move);
  if (verb < Verb.Stop) return travel(position, move);
  switch (verb) {
    case Verb.Stop:
      position.report(Fact.Stopped, position.turn, seat.town);
      return endJourney(position);
    case Verb.Draw:
      return draw(position, kind);
    case Verb.Discard:
      seat.hand -= one(kind);
      seat.discarded += one(kind);
      position.report(Fact.Discarded, position.turn);
      return endJourney(position);
    case Verb.Keep:
      return keep(position, kind);
    default:
      plan(position, verb, placeOf(move), kind);
  }
}

/** The score, and then what breaks a tie. */
function standing(position: Position, seat: Seat): i32 {
  return position.scoreOf(seat) * 16 + sizeOf(position.cardsScored ? seat.hand : seat.counters);
}

/** One bit a seat. It is 0 before the end, and in a view that lacks a town card which counts. */
export function winnersOf(position: Position): i32 {
  if (position.phase != Phase.Over) return 0;
  let winners = 0;
  let best = i32.MIN_VALUE;
  for (let index = 0; index < position.players; index++) {
    const seat = position.seat(index);
    if (position.cardsScored && position.townCards && seat.townCard == NO_TOWN) return 0;
    const rank = standing(position, seat);
    if (rank > best) winners = 0;
    best = max(best, rank);
    if (rank == best) winners |= 1 << index;
  }
  return winners;
}
