// Plays out the rest of a round in one guess at the secrets, with every seat planning for itself.

import { Bag, countOf, known, RAFT, UNKNOWN } from '../bag';
import { ROAD_COUNT } from '../map';
import { isLegal } from '../legal';
import { makeMove, Move, placeOf, Verb, verbOf } from '../move';
import { playMove } from '../play';
import { LAST_ROUND, MAX_PLAYERS, Phase, Position } from '../position';
import { Line } from './line';
import { EARLY_FINISH } from './outlook';
import { planTour, Style } from './planner';
import { firstPlacement, PLACEMENT_BITS, Tour, TOUR_BYTES, tourAt } from './tour';

const TOURS = memory.data(MAX_PLAYERS * TOUR_BYTES, 16);
const MERITS = memory.data(MAX_PLAYERS * 4, 4);

/** How much each kind of counter appeals, whatever the hand: those that cross more terrains are easier to use. */
const COUNTER_APPEAL = memory.data<u8>([0, 1, 0, 2, 1, 3]);
const PILE_APPEAL: i32 = 4;
/** What an unused obstacle is worth in merit, shared among the rivals that it could hurt. */
const OBSTACLE_WORTH: i32 = 70;

/** The seat whose tour is given and not planned here, or -1; and whether it lets the planning end without laying it. */
let givenSeat: i32 = -1;
let givenIsStuck: bool = false;
/** One bit for each seat whose tour still stands. */
let planned: i32 = 0;
/** One bit for each seat that has planned since the board last changed. */
let upToDate: i32 = 0;

export function tourOf(seat: i32): Tour {
  return tourAt(TOURS, seat);
}

/** A seat's merit after the last `finishRound`. */
export function meritOf(seat: i32): i32 {
  return load<i32>(MERITS + <usize>(seat << 2));
}

export function forgetTours(): void {
  givenSeat = -1;
  planned = 0;
  upToDate = 0;
}

/** Has a seat follow this tour for as long as it stands. A stuck seat gets no turn in which to lay its counters. */
export function giveTour(seat: i32, tour: Tour, isStuck: bool): void {
  givenSeat = seat;
  givenIsStuck = isStuck && tour.placements != 0;
  if (givenIsStuck) return;
  tourOf(seat).copyFrom(tour);
  planned = upToDate = 1 << seat;
}

export function usualDraw(position: Position): Move {
  const seat = position.mover;
  const counters: Bag = known(seat.counters);
  let choice = UNKNOWN;
  let best = PILE_APPEAL;
  for (let kind = 0; kind < RAFT; kind++) {
    const spareCards = countOf(seat.hand, kind) * 4 - countOf(counters, kind) * 5;
    const appeal = min(spareCards, 8) + <i32>load<u8>(COUNTER_APPEAL + <usize>kind);
    if (appeal <= best || position.slotOf(kind) < 0) continue;
    best = appeal;
    choice = kind;
  }
  return makeMove(Verb.Draw, 0, choice);
}

function replan(position: Position, index: i32, style: Style, salt: u32): void {
  const seat = position.seat(index);
  if (!((planned >> index) & 1)) tourOf(index).stay(seat);
  planTour(position, seat, style, salt * <u32>(2 * (index + position.phase) + 1), tourOf(index));
  planned |= 1 << index;
  upToDate |= 1 << index;
}

/** If the game is about to end, blocks a road that the best placed rival means to take and the seat itself does not. */
function usualBlock(position: Position, salt: u32): Move {
  let rival = -1;
  for (let index = 0; index < position.players; index++) {
    if (index == position.turn || !((planned >> index) & 1)) continue;
    if (rival < 0 || tourOf(index).value > tourOf(rival).value) rival = index;
  }
  if (rival < 0 || (position.round < LAST_ROUND && tourOf(rival).value < EARLY_FINISH)) return makeMove(Verb.Pass);
  let roads = rotr<u64>(tourOf(rival).routes & ~tourOf(position.turn).routes, salt >> 26);
  for (; roads; roads &= roads - 1) {
    const road = (<i32>ctz(roads) + <i32>(salt >> 26)) & 63;
    if (road < ROAD_COUNT && isLegal(position, makeMove(Verb.Block, road))) return makeMove(Verb.Block, road);
  }
  return makeMove(Verb.Pass);
}

function usualPlan(position: Position, style: Style, salt: u32): Move {
  const turn = position.turn;
  const tour = tourOf(turn);
  if (turn == givenSeat && givenIsStuck) return makeMove(Verb.Pass);
  const mayDoBetter = (style.isAlert != 0 || !tour.placements) && tour.counters && !((upToDate >> turn) & 1);
  if (!((planned >> turn) & 1) || mayDoBetter) replan(position, turn, style, salt);
  if (!tour.placements) {
    return position.mover.obstacles ? usualBlock(position, salt) : makeMove(Verb.Pass);
  }
  const move = firstPlacement(tour.placements);
  tour.placements >>= PLACEMENT_BITS;
  return move;
}

/** The mover's next move in the drawing or the planning. `playPlanned` has to follow. */
export function usualPlanningMove(position: Position, style: Style, salt: u32): Move {
  return position.phase == Phase.Draw ? usualDraw(position) : usualPlan(position, style, salt);
}

/** Plays a move, and notes whose tours it upsets. */
export function playPlanned(position: Position, move: Move): void {
  if (verbOf(move) == Verb.Place || verbOf(move) == Verb.Block) {
    upToDate &= 1 << position.turn;
    for (let index = 0; index < position.players; index++) {
      if (index != position.turn && tourOf(index).takes(placeOf(move))) planned &= ~(1 << index);
    }
  }
  playMove(position, move);
}

/** Plays out the drawing and the planning, adding the moves to `line`. The position must be whole and silent. */
export function finishPlanning(position: Position, style: Style, salt: u32, line: Line): void {
  while (position.phase <= Phase.Plan) {
    const move = usualPlanningMove(position, style, salt);
    line.add(move);
    playPlanned(position, move);
  }
}

/** Whether a seat's journey of this round is over. */
export function hasTravelled(position: Position, index: i32): bool {
  const players = position.players;
  const place = (index + players - position.firstSeat) % players;
  const moverPlace = (position.turn + players - position.firstSeat) % players;
  if (position.phase == Phase.Travel) return place < moverPlace;
  return position.phase == Phase.Discard ? place <= moverPlace : position.phase > Phase.Discard;
}

/** Gives each seat its journey, once the planning is over, and works out its merit. */
export function finishRound(position: Position, style: Style, salt: u32): void {
  for (let index = 0; index < position.players; index++) {
    const seat = position.seat(index);
    if (!((upToDate >> index) & 1)) {
      if (hasTravelled(position, index)) tourOf(index).stay(seat);
      else replan(position, index, style, salt);
    }
    const obstacle = position.round < LAST_ROUND ? (seat.obstacles * OBSTACLE_WORTH) / (position.players - 1) : 0;
    store<i32>(MERITS + <usize>(index << 2), tourOf(index).merit(position, seat) + obstacle);
  }
}
