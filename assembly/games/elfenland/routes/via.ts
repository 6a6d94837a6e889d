// The best journey that arrives in given towns in order.

import {
  afterPaying,
  ANY,
  Bag,
  canPay,
  cardsIn,
  countOf,
  KIND_COUNT,
  MAX_HAND,
  one,
  Purse,
  sizeOf,
  toPurse,
} from '../bag';
import { beginJourneys, bestScore, considerStop, extendJourney, graph, NO_SCORE, SCORE_PER_POINT } from './journey';
import { distance, exitsOf, MARKER_COUNT } from '../map';
import { LANE_COUNT, RouteGraph } from './graph';
import { Path, STAY, withLeg } from './path';

@unmanaged
export class Waypoint {
  town: i32;
  /** The cards that the leg to it must cost; 0 for the best. */
  payment: Bag;
  /** The fewest routes from here through the later waypoints. */
  routesAfter: i32;
}

const WAYPOINTS = memory.data(MAX_HAND * offsetof<Waypoint>(), 4);
let waypointCount: i32 = 0;
let exact: bool = false;

/** There is room for `MAX_HAND` of them, as no journey has more legs. */
export function waypoint(index: i32): Waypoint {
  return changetype<Waypoint>(WAYPOINTS + <usize>index * offsetof<Waypoint>());
}

function isPayment(payment: Bag, purse: Purse, kind: i32, price: i32): bool {
  if (kind != ANY) return payment == one(kind) * <u32>price;
  for (let paid = 0; paid < KIND_COUNT; paid++) if (!canPay(purse, paid, countOf(payment, paid))) return false;
  return sizeOf(payment) == price;
}

function follow(reached: i32, town: i32, purse: Purse, wanted: u32, trail: u32, path: Path): void {
  if (reached == waypointCount) {
    if (exact) considerStop(town, purse, wanted, path);
    else extendJourney(town, purse, wanted, trail, path);
    return;
  }
  const target = waypoint(reached);
  const cards = cardsIn(purse);
  const standing = <i32>popcnt(wanted);
  const gain = min(cards, standing);
  const routes = distance(town, target.town) + target.routesAfter;
  if (routes > cards) return;
  if ((MARKER_COUNT - standing + gain) * SCORE_PER_POINT + cards - max(gain, routes) <= bestScore) return;

  const fares = graph.faresFrom(town);
  for (let lane = 0; lane < LANE_COUNT; lane++) {
    const kind = fares.kind(lane);
    const price = fares.price(lane);
    const next = exitsOf(town).town(lane);
    const bit: u32 = 1 << next;
    const arrives = next == target.town;
    if (!canPay(purse, kind, price) || (!arrives && (exact || trail & bit))) continue;
    if (target.payment && !isPayment(target.payment, purse, kind, price)) continue;
    const rest = target.payment ? purse - toPurse(target.payment) : afterPaying(purse, kind, price);
    const nextTrail = arrives || wanted & bit ? bit : trail | bit;
    follow(reached + <i32>arrives, next, rest, wanted & ~bit, nextTrail, withLeg(path, lane));
  }
}

/**
 * Finds the best journey through as many of the first `count` waypoints as can be paid for, and gives how many that
 * is. The journey is left in `bestScore` and `bestPath`. With `onlyThese` it goes nowhere else.
 */
export function bestJourneyVia(
  routes: RouteGraph,
  town: i32,
  purse: Purse,
  wanted: u32,
  card: i32,
  count: i32,
  onlyThese: bool,
): i32 {
  beginJourneys(routes, card);
  exact = onlyThese;
  for (waypointCount = count; ; waypointCount--) {
    let routesAfter = 0;
    for (let index = waypointCount - 1; index >= 0; index--) {
      waypoint(index).routesAfter = routesAfter;
      if (index > 0) routesAfter += distance(waypoint(index - 1).town, waypoint(index).town);
    }
    follow(0, town, purse, wanted, 1 << town, STAY);
    if (bestScore != NO_SCORE) break;
  }
  return waypointCount;
}
