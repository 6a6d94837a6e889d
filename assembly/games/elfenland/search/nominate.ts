// Chooses the few moves that deserve to be tried.

import { BEGINNER, SHORTLIST } from '../../../search/request';
import { canPay, countOf, KIND_COUNT, RAFT, toPurse, UNKNOWN } from '../bag';
import { exitsOf, MAX_EXITS, ridePrice, ROAD_COUNT } from '../map';
import { laneOf, Path, STAY, withoutFirstLeg } from '../routes/path';
import { isLegal } from '../legal';
import { makeMove, Move, Verb, verbOf, withoutImpliedCards } from '../move';
import { playMove } from '../play';
import { Phase, Position } from '../position';
import { chanceOf } from './chances';
import { addItinerary, bestPathBy } from './itinerary';
import { spareLine } from './line';
import { POINT } from './outlook';
import { keptCounter } from './settle';
import { forgetPlacements, placementValue, planTour, WIDE } from './planner';
import { tourOf, usualDraw } from './rollout';
import { Search } from './state';
import { firstPlacement, PLACEMENT_BITS, placementOf, Tour, TOUR_BYTES } from './tour';
import { tryInWorld } from './trial';
import { nextWorld, WORLD } from './worlds';

const BEST = changetype<Tour>(memory.data(TOUR_BYTES, 16));
/** By road: how much the rivals that matter want it. */
const DEMAND = memory.data(ROAD_COUNT * 4, 4);

/** Wide beams with different salts, for the best tour of all. */
const SCOUTS: i32 = 3;
const PLACEMENTS_TRIED: i32 = 7;
/** A placement whose best tour is further behind than this is tried only to fill the shortlist. */
const PLACEMENT_MARGIN: i32 = POINT / 2;
/** The pass counts as one. */
const WAITING_MOVES_TRIED: i32 = 3;
const BLOCKS_TRIED: i32 = 5;
const SPOILERS_TRIED: i32 = 3;

function firstMoveOf(root: Position, path: Path): Move {
  const line = spareLine();
  addItinerary(line, root, root.mover, path);
  return withoutImpliedCards(line.move(<i32>(root.phase == Phase.Discard)));
}

/** The move that starts the best tour found, which it leaves in `BEST`. */
function usualMove(search: Search): Move {
  const root = search.root;
  if (root.phase == Phase.Draw) return usualDraw(root);
  BEST.stay(root.mover);
  if (root.phase == Phase.Keep) {
    BEST.merit(root, root.mover);
    return makeMove(Verb.Keep, 0, keptCounter);
  }
  for (let scout = root.phase == Phase.Discard ? 0 : search.style == WIDE ? SCOUTS : 1; scout > 0; scout--) {
    planTour(root, root.mover, search.style, search.request.random.next(), BEST);
  }
  if (root.phase != Phase.Plan) return firstMoveOf(root, BEST.path);
  return BEST.placements ? firstPlacement(BEST.placements) : makeMove(Verb.Pass);
}

/** Starts a placement of the best tour off with the rest of that tour, so that the order alone tells them apart. */
function shareBestTour(search: Search): void {
  for (let index = 0; index < search.count; index++) {
    const candidate = search.candidate(index);
    let others: u64 = 0;
    let isShared = candidate.move == makeMove(Verb.Pass) && search.root.passes + 1 < search.root.players;
    for (let rest = BEST.placements; rest; rest >>= PLACEMENT_BITS) {
      if (firstPlacement(rest) == candidate.move) isShared = true;
      else others |= (rest & 1023) << (64 - clz(others));
    }
    if (!isShared) continue;
    candidate.tour.copyFrom(BEST);
    candidate.tour.placements = others;
  }
}

function nominatePlacements(search: Search): void {
  let ceiling: i64 = i64.MAX_VALUE;
  const most = BEST.placements ? PLACEMENTS_TRIED : WAITING_MOVES_TRIED;
  while (search.count < most) {
    // The value and the placement in one number, so that each is found once.
    let best: i64 = -1;
    for (let placement = placementOf(0, 0); placement < placementOf(0, RAFT); placement++) {
      const ranked = ((<i64>placementValue(placement)) << 10) | placement;
      if (ranked < ceiling) best = max(best, ranked);
    }
    const isFarBehind = best >> 10 < <i64>(BEST.value - PLACEMENT_MARGIN);
    if (best < 0 || (isFarBehind && search.count >= SHORTLIST)) return;
    search.nominate(firstPlacement(best));
    ceiling = best;
  }
}

function measureDemand(search: Search): void {
  const root = search.root;
  const first = search.candidate(0);
  memory.fill(DEMAND, 0, ROAD_COUNT * 4);
  for (let worlds = 24 / root.players; worlds > 0; worlds--) {
    nextWorld(search);
    tryInWorld(search, first.move, first.tour, spareLine());
    for (let rival = 0; rival < root.players; rival++) {
      const weight: f32 = rival == root.turn ? 0 : chanceOf(root, rival) + 0.1;
      for (let road = 0; road < ROAD_COUNT; road++) {
        const demand = DEMAND + <usize>(road << 2);
        if (tourOf(rival).takes(road)) store<f32>(demand, load<f32>(demand) + weight);
      }
    }
  }
}

/** The spare counter that makes a free road dearest. */
function spoilerFor(road: i32): Move {
  let choice = UNKNOWN;
  let dearest = 0;
  for (let kind = 0; kind < RAFT; kind++) {
    if (!countOf(BEST.counters, kind) || ridePrice(kind, road) <= dearest) continue;
    choice = kind;
    dearest = ridePrice(kind, road);
  }
  return dearest ? makeMove(Verb.Place, road, choice) : makeMove(Verb.Stop);
}

/** Nominates obstacles, or else spare counters, for the roads that rivals want most. */
function nominateHindrances(search: Search, areBlocks: bool, count: i32): void {
  for (; count > 0; count--) {
    let choice: Move = 0;
    let chosenDemand: usize = 0;
    for (let road = 0; road < ROAD_COUNT; road++) {
      const demand = DEMAND + <usize>(road << 2);
      const move = areBlocks ? makeMove(Verb.Block, road) : spoilerFor(road);
      if (load<f32>(demand) <= (choice ? load<f32>(chosenDemand) : 0) || !isLegal(search.root, move)) continue;
      choice = move;
      chosenDemand = demand;
    }
    if (!choice) return;
    store<f32>(chosenDemand, 0);
    search.nominate(choice);
  }
}

function nominatePlans(search: Search): void {
  nominatePlacements(search);
  search.nominate(makeMove(Verb.Pass));
  shareBestTour(search);
  // An obstacle can wait until the seat's own roads are safe.
  const mayBlock = search.root.mover.obstacles && !BEST.placements;
  const maySpoil = BEST.counters != 0;
  if (mayBlock || maySpoil) measureDemand(search);
  if (mayBlock) nominateHindrances(search, true, BLOCKS_TRIED);
  if (maySpoil) nominateHindrances(search, false, SPOILERS_TRIED);
}

/** Nominates one way to each town next door, paid as suits the best tour that starts there. */
function nominateLegs(search: Search): void {
  const root = search.root;
  const exits = exitsOf(root.mover.town);
  const fares = root.graph.faresFrom(root.mover.town);
  let towns = BEST.path == STAY ? 0 : 1 << exits.town(laneOf(BEST.path, 0));
  for (let lane = 0; lane < 2 * MAX_EXITS; lane++) {
    const town = exits.town(lane);
    if ((towns >> town) & 1 || !canPay(toPurse(root.mover.hand), fares.kind(lane), fares.price(lane))) continue;
    towns |= 1 << town;
    search.nominate(firstMoveOf(root, bestPathBy(root, root.mover, lane)));
  }
  search.nominate(makeMove(Verb.Stop));
}

/** Starts the first leg of the best tour off with the rest of it. */
function shareBestJourney(search: Search, first: Move): void {
  if (BEST.path == STAY) return;
  for (let index = 0; index < search.count; index++) {
    const candidate = search.candidate(index);
    if (candidate.move != first) continue;
    WORLD.copyFrom(search.root);
    playMove(WORLD, first);
    candidate.tour.walk(WORLD, WORLD.mover, withoutFirstLeg(BEST.path));
    candidate.tour.value = BEST.value;
  }
}

/** A view that hides some of its own seat's cards or counters can leave the usual discard or keep with nothing to name. */
function legalOrFirst(root: Position, move: Move): Move {
  if (root.phase < Phase.Discard) return move;
  const verb = root.phase == Phase.Keep ? Verb.Keep : Verb.Discard;
  for (let kind = 0; kind < KIND_COUNT && !isLegal(root, move); kind++) move = makeMove(verb, 0, kind);
  return move;
}

/** When the best tour needs no counter, placements are waiting moves, which are all one idea. */
export function areWaitingMoves(position: Position, one: Move, other: Move): bool {
  if (verbOf(one) != Verb.Place || verbOf(other) != Verb.Place) return false;
  BEST.stay(position.mover);
  planTour(position, position.mover, WIDE, 0, BEST);
  return !BEST.placements;
}

/** Fills a new search with candidates, the likeliest first. */
export function nominateMoves(search: Search): void {
  const root = search.root;
  const request = search.request;
  for (let index = 0; index < request.moveCount; index++) search.nominate(request.move(index));
  forgetPlacements();
  const usual = legalOrFirst(root, usualMove(search));
  if (!request.moveCount) search.nominate(usual);
  if (root.phase == Phase.Travel) shareBestJourney(search, usual);

  const weighsOthers = !request.moveCount && request.role != BEGINNER;
  if (root.phase == Phase.Plan) {
    if (weighsOthers) nominatePlans(search);
    else shareBestTour(search);
    return;
  }
  if (!weighsOthers) return;
  if (root.phase == Phase.Travel) return nominateLegs(search);
  for (let verb = Verb.Draw; verb <= Verb.Keep; verb++) {
    for (let kind = 0; kind < (verb == Verb.Draw ? UNKNOWN + 1 : KIND_COUNT); kind++) {
      if (isLegal(root, makeMove(verb, 0, kind))) search.nominate(makeMove(verb, 0, kind));
    }
  }
}
