// Elfenland's part of the core's exports: the game, and the route kernel for one seat of a position.
// `src/games/elfenland/kernel.ts` is the other end.

import { read, write, writeMove } from '../../exchange';
import { Game } from '../../game';
import { Random } from '../../random';
import { Elfenland } from './index';
import { canPay, toPurse } from './bag';

import { bestJourney, bestPath, bestScore } from './routes/journey';
import { exitsOf, NO_TOWN, ridePrice, TOWN_COUNT } from './map';
import { CLOSED, LANE_COUNT } from './routes/graph';
import { Path } from './routes/path';
import { bestJourneyVia, waypoint } from './routes/via';
import { fitsRoad } from './legal';
import { makeMove, verbOfLane } from './move';
import { Position, Seat } from './position';
import { Belief, BELIEF_BYTES } from './search/belief';
import { addItinerary, bestPathBy } from './search/itinerary';
import { spareLine } from './search/line';
import { beginPlan, NARROW, planTour, searchBeam, WIDE } from './search/planner';
import { tourOf } from './search/rollout';
import { WORLD } from './search/worlds';

export const elfenlandGame: Game = new Elfenland();

/** Writes the score, the number of moves, and the moves with their cards, as far as the last discard. */
function writeJourney(position: Position, seat: Seat, score: i32, path: Path, waypoints: i32 = 0): void {
  const line = spareLine();
  addItinerary(line, position, seat, path, waypoints);
  write(score);
  write(line.length);
  for (let index = 0; index < line.length; index++) writeMove(line.move(index));
}

/** Lays a counter from nowhere and gives the price of a ride, or emits the broken rule and gives 0. */
export function elfenlandLay(address: usize, road: i32, kind: i32): i32 {
  const position = changetype<Position>(address);
  if (!fitsRoad(position, road, kind)) return 0;
  position.graph.lay(road, kind);
  return ridePrice(kind, road);
}

/** The score of the best journey. */
export function elfenlandScore(address: usize, index: i32): i32 {
  const position = changetype<Position>(address);
  const seat = position.seat(index);
  return bestJourney(position.graph, seat.town, toPurse(seat.hand), seat.wanted, position.goalOf(seat));
}

/**
 * Input: each waypoint's town and payment. Writes the best journey, and gives how many waypoints it reaches. A thrifty
 * journey wants no marker and has no town card, so it is the cheapest.
 */
export function elfenlandJourney(address: usize, index: i32, count: i32, exact: bool, thrifty: bool): i32 {
  const position = changetype<Position>(address);
  const seat = position.seat(index);
  for (let stop = 0; stop < count; stop++) {
    waypoint(stop).town = read();
    waypoint(stop).payment = read();
  }
  const goal = thrifty ? NO_TOWN : position.goalOf(seat);
  const wanted: u32 = thrifty ? 0 : seat.wanted;
  const reached = bestJourneyVia(position.graph, seat.town, toPurse(seat.hand), wanted, goal, count, exact);
  writeJourney(position, seat, bestScore, bestPath, exact ? reached : 0);
  return reached;
}

/** Writes the best journey that starts with each way which the seat can pay for. */
export function elfenlandOnward(address: usize, index: i32): void {
  const position = changetype<Position>(address);
  const seat = position.seat(index);
  const fares = position.graph.faresFrom(seat.town);
  for (let lane = 0; lane < LANE_COUNT; lane++) {
    if (!canPay(toPurse(seat.hand), fares.kind(lane), fares.price(lane))) continue;
    const path = bestPathBy(position, seat, lane);
    writeJourney(position, seat, bestScore, path);
  }
}

/** Writes each open way: its town, its move with the kind that pays, its price, and whether the seat can pay. */
export function elfenlandPrices(address: usize, index: i32): void {
  const position = changetype<Position>(address);
  for (let way = 0; way < TOWN_COUNT * LANE_COUNT; way++) {
    const town = way / LANE_COUNT;
    const lane = way % LANE_COUNT;
    const fares = position.graph.faresFrom(town);
    if (fares.price(lane) == CLOSED) continue;
    write(town);
    writeMove(makeMove(verbOfLane(town, lane), exitsOf(town).town(lane), fares.kind(lane)));
    write(fares.price(lane));
    write(<i32>canPay(toPurse(position.seat(index).hand), fares.kind(lane), fares.price(lane)));
  }
}

/** Plans the seat's round as the bots do, with its own counters, and writes the markers taken and the routes used. */
export function elfenlandTour(address: usize, index: i32): void {
  const position = changetype<Position>(address);
  const seat = position.seat(index);
  const tour = tourOf(index);
  tour.stay(seat);
  for (let salt: u32 = 1; salt <= 2; salt++) planTour(position, seat, WIDE, salt * 0x9e3779b1, tour);
  write(<i32>popcnt(seat.wanted ^ tour.wanted));
  writeMove(tour.routes);
}

const BELIEF = changetype<Belief>(memory.data(BELIEF_BYTES, 4));
const RANDOM = changetype<Random>(memory.data(offsetof<Random>(), 4));

/** Input: a seed. Writes each seat's hand and town card in that many deals from the belief. */
export function elfenlandDeals(address: usize, deals: i32): void {
  const position = changetype<Position>(address);
  RANDOM.seed(read(), read(), read(), read());
  BELIEF.weigh(position);
  for (; deals > 0; deals--) {
    WORLD.copyFrom(position);
    BELIEF.deal(WORLD, RANDOM);
    for (let index = 0; index < position.players; index++) {
      write(WORLD.seat(index).hand);
      write(WORLD.seat(index).townCard);
    }
  }
}

/** For the benchmark: the value of the tour that a rollout's beam finds by itself. */
export function elfenlandBeam(address: usize, index: i32, salt: u32): i32 {
  const position = changetype<Position>(address);
  const seat = position.seat(index);
  const tour = tourOf(index);
  tour.stay(seat);
  beginPlan(position, seat, NARROW, tour);
  searchBeam(position, seat, NARROW, salt, tour);
  return tour.value;
}
