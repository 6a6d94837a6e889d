// The best journey, by branch and bound. All the ways out of a town are priced and bounded at once.

import { afterPaying, ANY, canPay, cardsIn, Purse, sumOfBytes } from '../bag';
import { distance, Exits, exitsOf, MARKER_COUNT, MAX_EXITS, NO_TOWN, TOWN_COUNT } from '../map';
import { BOTTOM_FORK, Fork, List } from './forks';
import { LANE_COUNT, RouteGraph } from './graph';
import { Path, STAY, withLeg } from './path';

/** A journey's score is its value times this, plus the cards left. */
export const SCORE_PER_POINT: i32 = 16;
/** Below the score of any journey. */
export const NO_SCORE: i32 = -16 * SCORE_PER_POINT;

/** Row n, column c: the most routes that c cards pay for, when at most n routes cost one card and the rest two. */
const MOST_ROUTES = memory.data(16 * 16, 16);
for (let cell = 0; cell < 16 * 16; cell++) {
  store<u8>(MOST_ROUTES + <usize>cell, min(cell & 15, ((cell & 15) + (cell >> 4)) >> 1));
}

/** For each town card and town, the distance to the card after each lane. */
const LANE_DISTANCES = memory.data((NO_TOWN + 1) * TOWN_COUNT * LANE_COUNT, 16);
if (ASC_FEATURE_SIMD) {
  for (let cell = 0; cell < NO_TOWN * TOWN_COUNT * LANE_COUNT; cell++) {
    const next = exitsOf((cell / LANE_COUNT) % TOWN_COUNT).town(cell % LANE_COUNT);
    store<u8>(cell, distance(cell / (TOWN_COUNT * LANE_COUNT), next), LANE_DISTANCES);
  }
}

export let graph: RouteGraph = changetype<RouteGraph>(0);
let townCard: i32 = 0;
export let bestScore: i32 = 0;
export let bestPath: Path = STAY;

/** Forgets the last search. `card` is the town whose distance comes off the value, or `NO_TOWN`. */
export function beginJourneys(routes: RouteGraph, card: i32): void {
  graph = routes;
  townCard = card;
  bestScore = NO_SCORE;
  bestPath = STAY;
}

@inline
function scoreOfStop(wanted: u32, toCard: i32, purse: Purse): i32 {
  return (MARKER_COUNT - <i32>popcnt(wanted) - toCard) * SCORE_PER_POINT + cardsIn(purse);
}

/** Considers stopping here. `wanted` holds the towns whose marker still stands. */
@inline
export function considerStop(town: i32, purse: Purse, wanted: u32, path: Path): void {
  const score = scoreOfStop(wanted, distance(townCard, town), purse);
  if (score > bestScore) {
    bestScore = score;
    bestPath = path;
  }
}

/** The most value that `routes` more routes can add, in each lane. `fresh` is -1 where the lane itself takes a marker. */
@inline
function mostGains(routes: v128, fresh: v128, markers: v128, distances: v128): v128 {
  return i8x16.sub(i8x16.min_s(i8x16.sub(routes, fresh), markers), i8x16.sub_sat_u(distances, routes));
}

@inline
function mostGain(routes: i32, fresh: i32, markers: i32, toCard: i32): i32 {
  return min(routes + fresh, markers) - max(toCard - routes, 0);
}

/** Orders the lanes to try: bits 0 to 7 are rides and rafts to a marker, and bits 16 to 31 the other lanes. */
@inline
function inOrder(lanes: u32, fresh: u32): u32 {
  const first = lanes & fresh & 0xff;
  return first | ((lanes ^ first) << LANE_COUNT);
}

/**
 * Walks the journeys with a stack of its own. Whether a town has a way on, and whether that is its last, are too
 * irregular to branch on, so they only move the top of the stack. `towns` holds `wanted` and above it the trail.
 */
function extendAtOnce(town: i32, purse: Purse, towns: u64, path: Path): void {
  const routes = graph;
  const served = routes.served;
  const limits = v128.load64_zero(changetype<usize>(routes));
  const distancesToCard = LANE_DISTANCES + <usize>(townCard * TOWN_COUNT * LANE_COUNT);
  let bargains = sumOfBytes(i64x2.extract_lane(i8x16.min_u(i64x2.splat(purse), limits), 0)) << 4;
  let toCard = distance(townCard, town);
  let best = bestScore;
  let top = BOTTOM_FORK;
  while (true) {
    const wanted = <u32>towns;
    const score = scoreOfStop(wanted, toCard, purse);
    bestPath = select<Path>(path, bestPath, score > best);
    best = max(best, score);

    // 1. What each lane costs, and where it leads.
    const exits = changetype<usize>(exitsOf(town));
    const fares = changetype<usize>(routes.faresFrom(town));
    const kinds = v128.load(fares);
    const prices = v128.load(fares, LANE_COUNT);
    const held = i8x16.swizzle(i64x2.splat(purse), kinds);
    const kept = i8x16.sub(held, prices);
    const left = i8x16.sub(i8x16.splat(<i8>cardsIn(purse)), prices);
    const short = v128.or(left, kept);
    const bits = v128.load(exits, offsetof<Exits>('townBits'));
    const bytes = i8x16.swizzle(i64x2.splat(towns), v128.load(exits, offsetof<Exits>('townBytes')));
    const freshThenPassed = i8x16.eq(v128.and(bytes, bits), bits);
    const fresh = i64x2.shuffle(freshThenPassed, freshThenPassed, 0, 0);
    const passed = i64x2.shuffle(freshThenPassed, freshThenPassed, 1, 1);

    // 2. Whether it might beat the best journey, by more value or by more cards at the same value. A negative lane means no.
    const mostRoutes = v128.load(<usize>bargains, MOST_ROUTES);
    const distances = v128.load(distancesToCard + <usize>(town * LANE_COUNT));
    const markers = i8x16.splat(<i8>popcnt(wanted & served));
    const toMatch = i8x16.splat(<i8>((best >> 4) - MARKER_COUNT + <i32>popcnt(wanted)));
    const spare = i8x16.add(left, i8x16.splat(<i8>(~best | ~15)));
    const mayPass = i8x16.sub(toMatch, mostGains(i8x16.swizzle(mostRoutes, left), fresh, markers, distances));
    const matchMargin = i8x16.sub(mostGains(i8x16.swizzle(mostRoutes, spare), fresh, markers, distances), toMatch);
    const refused = v128.or(v128.or(short, passed), v128.andnot(v128.or(spare, matchMargin), mayPass));
    const allowed = ~((routes.cheapRides(town) & ~i8x16.bitmask(short)) << MAX_EXITS) & 0xffff;
    const lanes = inOrder(~i8x16.bitmask(refused) & allowed, i8x16.bitmask(fresh));

    // 3. The town goes on the stack, and stays there if any lane is left.
    const laneLimits = i8x16.swizzle(limits, kinds);
    const spent = i8x16.sub(i8x16.min_u(held, laneLimits), i8x16.min_u(i8x16.sub_sat_u(held, prices), laneLimits));
    const pushed = top.above;
    pushed.setList(List.Towns, v128.load(exits));
    pushed.setList(List.Kinds, kinds);
    pushed.setList(List.Prices, prices);
    pushed.setList(List.Distances, distances);
    pushed.setList(List.Bargains, i8x16.sub(i8x16.splat(<i8>bargains), i16x8.shl(spent, 4)));
    pushed.purse = purse;
    pushed.towns = towns;
    pushed.path = path;
    const untried = select<u32>(lanes, top.untried, lanes);
    top = select<Fork>(pushed, top, lanes);
    if (!untried) break;

    // 4. The next lane of the top town, which leaves the stack with its last.
    const lane = (<i32>ctz(untried)) & 15;
    town = top.of(List.Towns, lane);
    toCard = top.of(List.Distances, lane);
    bargains = top.of(List.Bargains, lane);
    purse = afterPaying(top.purse, top.of(List.Kinds, lane), top.of(List.Prices, lane));
    path = withLeg(top.path, lane);
    const before = top.towns;
    const bit = (<u64>1) << u64(town);
    towns = select<u64>((<u64>(<u32>before)) ^ bit, before, before & bit) | (bit << 32);
    const rest = untried & (untried - 1);
    top.untried = rest;
    top = select<Fork>(top, top.below, rest);
  }
  bestScore = best;
}

/** The lanes that can be paid for and might beat the best journey, without SIMD. */
function promisingLanes(town: i32, purse: Purse, wanted: u32, trail: u32): u32 {
  const exits = exitsOf(town);
  const fares = graph.faresFrom(town);
  let bargains = 0;
  for (let shift: u64 = 0; shift < <u64>(ANY << 3); shift += 8) {
    bargains += min((<i32>(purse >> shift)) & 0xff, (<i32>(graph.bargains >> shift)) & 0xff);
  }
  const mostRoutes = MOST_ROUTES + <usize>(bargains << 4);
  const markers = <i32>popcnt(wanted & graph.served);
  const toMatch = (bestScore >> 4) - MARKER_COUNT + <i32>popcnt(wanted);
  let promising: u32 = 0;
  let freshLanes: u32 = 0;
  let oneCardRides: u32 = 0;
  for (let index = 0; index < exits.count * 2; index++) {
    const lane = (index >> 1) + (index & 1) * MAX_EXITS;
    const price = fares.price(lane);
    const next = exits.town(lane);
    if (!canPay(purse, fares.kind(lane), price) || (trail >> next) & 1) continue;
    oneCardRides |= graph.cheapRides(town) & (1 << lane);
    const fresh = (<i32>(wanted >> next)) & 1;
    const toCard = distance(townCard, next);
    const left = cardsIn(purse) - price;
    const spare = left - (bestScore & 15) - 1;
    freshLanes |= fresh << lane;
    if (
      mostGain(load<u8>(mostRoutes + <usize>left), fresh, markers, toCard) > toMatch ||
      (spare >= 0 && mostGain(load<u8>(mostRoutes + <usize>spare), fresh, markers, toCard) >= toMatch)
    ) {
      promising |= 1 << lane;
    }
  }
  return inOrder(promising & ~(oneCardRides << MAX_EXITS), freshLanes);
}

/**
 * Searches every way to go on from a town, and leaves the best so far in `bestScore` and `bestPath`. `trail` holds the
 * towns passed since the last marker, this one included: coming back to one of them would only waste cards. A caravan is
 * left out where one card pays for a ride, since keeping that card could at best save another caravan.
 */
export function extendJourney(town: i32, purse: Purse, wanted: u32, trail: u32, path: Path): void {
  if (ASC_FEATURE_SIMD) {
    extendAtOnce(town, purse, ((<u64>trail) << 32) | (<u64>wanted), path);
  } else {
    extendOneByOne(town, purse, wanted, trail, path);
  }
}

function extendOneByOne(town: i32, purse: Purse, wanted: u32, trail: u32, path: Path): void {
  considerStop(town, purse, wanted, path);
  let lanes = promisingLanes(town, purse, wanted, trail);
  const fares = graph.faresFrom(town);
  for (; lanes; lanes &= lanes - 1) {
    const lane = (<i32>ctz(lanes)) & 15;
    const next = exitsOf(town).town(lane);
    const bit: u32 = 1 << next;
    const rest = afterPaying(purse, fares.kind(lane), fares.price(lane));
    extendOneByOne(next, rest, wanted & ~bit, select<u32>(0, trail, wanted & bit) | bit, withLeg(path, lane));
  }
}

/** Gives the score of the best journey, and leaves its legs in `bestPath`. */
export function bestJourney(routes: RouteGraph, town: i32, purse: Purse, wanted: u32, card: i32): i32 {
  beginJourneys(routes, card);
  extendJourney(town, purse, wanted, 1 << town, STAY);
  return bestScore;
}
