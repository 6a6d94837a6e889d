// The best journey, by branch and bound. All the ways out of a town are priced and bounded at once.

import { afterPaying, ANY, canPay, cardsIn, Purse, RAFT, sumOfBytes } from '../bag';
import { distance, distancesFrom, Exits, exitsOf, MARKER_COUNT, MAX_EXITS } from '../map';
import { LANE_COUNT, Network } from './network';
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

export let network: Network = changetype<Network>(0);
let townCard: i32 = 0;
export let bestScore: i32 = 0;
export let bestPath: Path = STAY;

/** Forgets the last search. `card` is the town whose distance comes off the value, or `NO_TOWN`. */
export function beginJourneys(routes: Network, card: i32): void {
  network = routes;
  townCard = card;
  bestScore = NO_SCORE;
  bestPath = STAY;
}

/** Considers stopping here. `wanted` holds the towns whose marker still stands. */
@inline
export function considerStop(town: i32, purse: Purse, wanted: u32, path: Path): void {
  const value = MARKER_COUNT - <i32>popcnt(wanted) - distance(townCard, town);
  const score = value * SCORE_PER_POINT + cardsIn(purse);
  if (score > bestScore) {
    bestScore = score;
    bestPath = path;
  }
}

/** All ones in each lane that leads to a town of the set. */
@inline
function leadsInto(exits: Exits, towns: u32): v128 {
  const bits = v128.load(changetype<usize>(exits), offsetof<Exits>('townBits'));
  const bytes = i8x16.swizzle(i32x4.splat(towns), v128.load(changetype<usize>(exits), offsetof<Exits>('townBytes')));
  return i8x16.eq(v128.and(bytes, bits), bits);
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

/**
 * Orders the lanes to try: bits 0 to 7 are rides and rafts to a marker, and bits 16 to 31 the other lanes. A caravan
 * is left out where one card pays for a ride, since keeping that card could at best save another caravan.
 */
@inline
function inOrder(promising: u32, fresh: u32, oneCardRides: u32): u32 {
  const lanes = promising & ~(oneCardRides << MAX_EXITS);
  const first = lanes & fresh & 0xff;
  return first | ((lanes ^ first) << LANE_COUNT);
}

/** The lanes that can be paid for and might beat the best journey, by more value or by more cards at the same value. */
@inline
function promisingLanes(town: i32, purse: Purse, wanted: u32, trail: u32): u32 {
  const exits = exitsOf(town);
  const fares = changetype<usize>(network.faresFrom(town));
  const kinds = v128.load(fares);
  const prices = v128.load(fares, LANE_COUNT);
  const cards = i64x2.splat(purse);
  const left = i8x16.sub(i8x16.splat(<i8>cardsIn(purse)), prices);
  const short = v128.or(left, i8x16.sub(i8x16.swizzle(cards, kinds), prices));

  const bargains = sumOfBytes(i64x2.extract_lane(i8x16.min_u(cards, v128.load64_zero(changetype<usize>(network))), 0));
  const mostRoutes = v128.load(MOST_ROUTES + <usize>(bargains << 4));
  const towns = v128.load(changetype<usize>(exits));
  const distances = v128.or(
    i8x16.swizzle(v128.load(distancesFrom(townCard)), towns),
    i8x16.swizzle(v128.load(distancesFrom(townCard), 16), i8x16.sub(towns, i8x16.splat(16))),
  );
  const fresh = leadsInto(exits, wanted);
  const markers = i8x16.splat(<i8>popcnt(wanted & network.served));
  const toMatch = i8x16.splat(<i8>((bestScore >> 4) - MARKER_COUNT + <i32>popcnt(wanted)));
  const spare = i8x16.sub(left, i8x16.splat(<i8>((bestScore & 15) + 1)));

  // From here on only the sign of a lane counts: negative means no.
  const cannotPass = i8x16.le_s(mostGains(i8x16.swizzle(mostRoutes, left), fresh, markers, distances), toMatch);
  const matchMargin = i8x16.sub(mostGains(i8x16.swizzle(mostRoutes, spare), fresh, markers, distances), toMatch);
  const hopeless = v128.and(cannotPass, v128.or(spare, matchMargin));
  const refused = v128.or(v128.or(short, hopeless), leadsInto(exits, trail));
  const oneCard = v128.and(i8x16.eq(prices, i8x16.splat(1)), i8x16.lt_s(kinds, i8x16.splat(<i8>RAFT)));
  return inOrder(i8x16.bitmask(refused) ^ 0xffff, i8x16.bitmask(fresh), i8x16.bitmask(v128.andnot(oneCard, short)));
}

/** The same without SIMD. */
function promisingLanesOneByOne(town: i32, purse: Purse, wanted: u32, trail: u32): u32 {
  const exits = exitsOf(town);
  const fares = network.faresFrom(town);
  let bargains = 0;
  for (let shift: u64 = 0; shift < <u64>(ANY << 3); shift += 8) {
    bargains += min((<i32>(purse >> shift)) & 0xff, (<i32>(network.bargains >> shift)) & 0xff);
  }
  const mostRoutes = MOST_ROUTES + <usize>(bargains << 4);
  const markers = <i32>popcnt(wanted & network.served);
  const toMatch = (bestScore >> 4) - MARKER_COUNT + <i32>popcnt(wanted);
  let promising: u32 = 0;
  let freshLanes: u32 = 0;
  let oneCardRides: u32 = 0;
  for (let index = 0; index < exits.count * 2; index++) {
    const lane = (index >> 1) + (index & 1) * MAX_EXITS;
    const price = fares.price(lane);
    const next = exits.town(lane);
    if (!canPay(purse, fares.kind(lane), price) || (trail >> next) & 1) continue;
    if (price == 1 && fares.kind(lane) < RAFT) oneCardRides |= 1 << lane;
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
  return inOrder(promising, freshLanes, oneCardRides);
}

/**
 * Searches every way to go on from a town, and leaves the best so far in `bestScore` and `bestPath`. `trail` holds the
 * towns passed since the last marker, this one included: coming back to one of them would only waste cards.
 */
export function extendJourney(town: i32, purse: Purse, wanted: u32, trail: u32, path: Path): void {
  considerStop(town, purse, wanted, path);
  let lanes = ASC_FEATURE_SIMD
    ? promisingLanes(town, purse, wanted, trail)
    : promisingLanesOneByOne(town, purse, wanted, trail);
  const fares = network.faresFrom(town);
  for (; lanes; lanes &= lanes - 1) {
    const lane = (<i32>ctz(lanes)) & 15;
    const next = exitsOf(town).town(lane);
    const bit: u32 = 1 << next;
    const rest = afterPaying(purse, fares.kind(lane), fares.price(lane));
    extendJourney(next, rest, wanted & ~bit, select<u32>(0, trail, wanted & bit) | bit, withLeg(path, lane));
  }
}

/** Gives the score of the best journey, and leaves its legs in `bestPath`. */
export function bestJourney(routes: Network, town: i32, purse: Purse, wanted: u32, card: i32): i32 {
  beginJourneys(routes, card);
  extendJourney(town, purse, wanted, 1 << town, STAY);
  return bestScore;
}
