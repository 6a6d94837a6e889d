// The planner's kernel: every way to add a leg to a tour, valued and offered to the next layer of the beam.
//
// A *way* is an exit in bits 0 to 2, and above them the kind of counter that is laid on it, or `ANY` for none. It is paid
// in cards of its kind if the hand can, and otherwise in any cards. Tours that end alike share a *slot*, and the best
// offer for a slot stays, which drops duplicates with no sorting. An *offer* is one number: its rank in the high half,
// and in the low half which tour it extends and by which way. So the best of some offers is their maximum.

import { ANY, Bag, cardsIn, countOf, firstKind, one, Purse, RAFT, sumOfBytes, toPurse, withoutKind } from '../bag';
import { exitsOf, MAX_EXITS, ridePrice, ROAD_COUNT, TOWN_COUNT } from '../map';
import { ANY_CARDS_PRICE, CLOSED, LANE_COUNT, RouteGraph } from '../routes/graph';
import { withLeg } from '../routes/path';
import { splat } from '../../../kernels/lanes';
import { EARLY_FINISH, FINISH_COUNTER } from './outlook';
import { prospectsFrom } from './prospects';
import { setTerms, Term, term } from './terms';
import { placementOf, Tour } from './tour';
import { mostKept, worths } from './worths';

export const WIDEST: i32 = 256;
export const MOST_SLOTS: i32 = 4 * WIDEST;
export const NO_OFFER: i32 = i32.MIN_VALUE;
const WAYS: i32 = 64;

/** A tour in the beam. A byte for each road follows it: the price above the kind of the counter that it lays there. */
const LAID_OFFSET: i32 = 48;
const LAID_BYTES: i32 = 48;
export const BRANCH_BYTES: i32 = LAID_OFFSET + LAID_BYTES;
if (<i32>offsetof<Tour>() > LAID_OFFSET || ROAD_COUNT > LAID_BYTES) ERROR('A branch is too small');

/** The best offer for each slot. */
export const SLOTS: usize = memory.data(MOST_SLOTS * 4, 16);
// By the low half of an offer, in 16 bits: its value, and its price above the kind of card that pays it.
const VALUES: usize = memory.data(WIDEST * WAYS * 2, 16);
const PAYMENTS: usize = memory.data(WIDEST * WAYS * 2, 16);
// By way, for the tour in hand, in 16 bits.
const RANKS: usize = memory.data(WAYS * 2, 16);
const SLOT_NUMBERS: usize = memory.data(WAYS * 2, 16);

/**
 * For each town, vectors with a 16-bit lane for each exit: for each kind of counter the price of a ride, and then its
 * road's index in each third of the bytes after a branch.
 */
const TOWN_BYTES: i32 = (RAFT + 3) * 16;
const ROADS_OUT: usize = memory.data(TOWN_COUNT * TOWN_BYTES, 16);
for (let index = 0; index < TOWN_COUNT * MAX_EXITS; index++) {
  const exits = exitsOf(index / MAX_EXITS);
  const exit = index % MAX_EXITS;
  const road = exits.route(exit);
  const isRoad = exit < exits.count && road < ROAD_COUNT;
  const lane = ROADS_OUT + <usize>((index / MAX_EXITS) * TOWN_BYTES + exit * 2);
  for (let kind = 0; kind < RAFT; kind++) {
    store<i16>(lane + <usize>(kind * 16), isRoad && ridePrice(kind, road) ? ridePrice(kind, road) : CLOSED);
  }
  for (let third = 0; third < 3; third++) {
    store<i16>(lane + <usize>((RAFT + third) * 16), isRoad && road >> 4 == third ? 0xff00 | (road & 15) : 0xffff);
  }
}

let slotShift: i32 = 0;
let slotSalt: i32 = 0;
/** A tour that is unlikely ever to be worth more than this is not offered. */
let bar: i32 = 0;

/** Empties 2 to the power `slotBits` slots, and at least four. Each `salt` makes different tours share a slot. */
export function beginLayer(slotBits: i32, salt: u32, valueToBeat: i32): void {
  slotShift = 16 - slotBits;
  slotSalt = (salt >> 16) | 1;
  bar = valueToBeat;
  if (ASC_FEATURE_SIMD) setTerms(bar, slotSalt);
  for (let at: usize = 0; at < <usize>max(4 << slotBits, 16); at += ASC_FEATURE_SIMD ? 16 : 4) {
    if (ASC_FEATURE_SIMD) v128.store(SLOTS + at, i32x4.splat(NO_OFFER));
    else store<i32>(SLOTS + at, NO_OFFER);
  }
}

/** Makes a branch of a tour that lays nothing. */
export function plant(branch: Tour): void {
  memory.fill(changetype<usize>(branch) + LAID_OFFSET, 0, LAID_BYTES);
}

/** The rough merit of ending the round with that prospect, and so many cards and counters. */
@inline
export function valueOf(prospect: i32, cards: i32, counters: i32): i32 {
  const kept = min(cards, mostKept) * worths.keptCard + min(counters, 1) * worths.keptCounter;
  return prospect + kept + (prospect == EARLY_FINISH ? counters * FINISH_COUNTER : 0);
}

@inline
function hashOf(counters: Bag): i32 {
  return <i32>((counters * 0x85ebca6b) >> 16);
}

@inline
function heldIn(purse: Purse, kind: i32): i32 {
  return (<i32>(purse >> u64(kind << 3))) & 0xff;
}

/**
 * Offers the next layer every way to go on from the layer's tour with that index. Gives the way of highest value as an
 * offer with its value in the place of its rank, or else less than any value.
 */
@inline
export function expand(graph: RouteGraph, from: Tour, index: i32, mayLay: bool): i32 {
  return ASC_FEATURE_SIMD ? expandAtOnce(graph, from, index, mayLay) : expandOneByOne(graph, from, index, mayLay);
}

/** Values the eight ways that lay one kind of counter, or none. Lanes that cannot be paid for get the least value. */
@inline
function rateWays(
  first: i32,
  laid: i32,
  entry: usize,
  cards: v128,
  counters: i32,
  kinds: v128,
  rides: v128,
  caravans: v128,
  held: v128,
  otherMatches: v128,
  suited: v128,
): v128 {
  const prospects = v128.load(entry);
  const cannotRide = i16x8.gt_s(rides, held);
  const prices = v128.bitselect(caravans, rides, cannotRide);
  const left = i16x8.sub(cards, prices);
  const matches = i16x8.add(otherMatches, i16x8.min_s(i16x8.sub(held, v128.andnot(rides, cannotRide)), suited));

  let values = i16x8.add(prospects, splat(min(counters, 1) * worths.keptCounter));
  values = i16x8.add(values, i16x8.mul(i16x8.min_s(left, term(Term.MostKept)), term(Term.KeptCard)));
  values = i16x8.add(values, v128.and(i16x8.eq(prospects, term(Term.EarlyFinish)), splat(counters * FINISH_COUNTER)));
  let ranks = i16x8.add(v128.load(entry, 32), i16x8.mul(left, term(Term.Card)));
  ranks = i16x8.add(ranks, i16x8.mul(i16x8.min_s(left, splat(counters)), term(Term.Counter)));
  ranks = i16x8.add(ranks, i16x8.mul(i16x8.min_s(left, matches), term(Term.Match)));

  const at = <usize>((first + (laid << 3)) << 1);
  v128.store(VALUES + at, values);
  v128.store(PAYMENTS + at, v128.or(i16x8.shl(prices, 3), v128.or(kinds, v128.and(cannotRide, term(Term.Any)))));
  v128.store(RANKS + <usize>(laid << 4), ranks);
  const hopes = i16x8.add(values, i16x8.mul(left, term(Term.Reach)));
  worthOffering = i16x8.bitmask(v128.and(i16x8.gt_s(hopes, term(Term.Bar)), i16x8.gt_s(left, splat(0))));
  return v128.bitselect(splat(i16.MIN_VALUE), values, i16x8.shr_s(left, 15));
}

/** One bit for each exit, from the last `rateWays`. */
let worthOffering: i32 = 0;

@inline
function noteSlots(laid: i32, hashes: v128, counters: Bag): void {
  const slots = i16x8.shr_u(i16x8.mul(i16x8.add(hashes, splat(hashOf(counters))), term(Term.SlotSalt)), slotShift);
  v128.store(SLOT_NUMBERS + <usize>(laid << 4), slots);
}

/** Four offers, of which the best is the best of these eight ways by value. */
@inline
function bestOf(values: v128, firstWay: i32): v128 {
  const ways = i16x8.add(splat(firstWay), term(Term.Exits));
  const low = i16x8.shuffle(ways, values, 0, 8, 1, 9, 2, 10, 3, 11);
  return i32x4.max_s(low, i16x8.shuffle(ways, values, 4, 12, 5, 13, 6, 14, 7, 15));
}

@inline
function laidOn(branch: usize, town: usize, third: i32): v128 {
  return i8x16.swizzle(v128.load(branch + third * 16, LAID_OFFSET), v128.load(town + third * 16, RAFT * 16));
}

@inline
function expandAtOnce(graph: RouteGraph, from: Tour, index: i32, mayLay: bool): i32 {
  const entry = changetype<usize>(prospectsFrom(from.town, from.wanted));
  const hashes = v128.load(entry, 16);
  const town = ROADS_OUT + <usize>(from.town * TOWN_BYTES);
  const fares = changetype<usize>(graph.faresFrom(from.town));
  const first = index * WAYS;
  const purse = from.purse;
  const stock = toPurse(from.counters);
  const cards = splat(cardsIn(purse));
  const paired = i8x16.min_u(i64x2.splat(purse), i64x2.splat(stock));
  const matches = splat(sumOfBytes((<u64>i64x2.extract_lane(paired, 0)) << 8));

  // 1. The routes that are open, by the board or by the tour's own counters.
  const branch = changetype<usize>(from);
  const laid = v128.or(v128.or(laidOn(branch, town, 0), laidOn(branch, town, 1)), laidOn(branch, town, 2));
  const isLaid = i16x8.gt_s(laid, splat(0));
  const kinds = v128.bitselect(v128.and(laid, term(Term.Any)), v128.load8x8_u(fares), isLaid);
  const rides = v128.bitselect(i16x8.shr_u(laid, 3), v128.load8x8_u(fares, LANE_COUNT), isLaid);
  const caravans = v128.bitselect(term(Term.Caravan), v128.load8x8_u(fares, LANE_COUNT + MAX_EXITS), isLaid);
  const byKind = v128.or(kinds, splat(0xff00));
  const held = i8x16.swizzle(i64x2.splat(purse), byKind);
  const suited = i8x16.swizzle(i64x2.splat(stock), byKind);
  const others = i16x8.sub(matches, i16x8.min_s(held, suited));
  const values = rateWays(first, ANY, entry, cards, cardsIn(stock), kinds, rides, caravans, held, others, suited);
  let best = bestOf(values, first + (ANY << 3));
  let ways = (<u64>worthOffering) << (ANY << 3);
  noteSlots(ANY, hashes, from.counters);

  // 2. The free roads, with each kind of counter in hand.
  const taken = v128.and(i16x8.ne(rides, term(Term.Closed)), term(Term.Closed));
  for (let rest = mayLay ? from.counters : 0; rest; rest = withoutKind(rest, firstKind(rest))) {
    const kind = firstKind(rest);
    const prices = i16x8.max_s(v128.load(town + <usize>(kind << 4)), taken);
    const own = splat(heldIn(purse, kind));
    const spare = splat(heldIn(stock, kind));
    const layValues = rateWays(
      first,
      kind,
      entry,
      cards,
      cardsIn(stock) - 1,
      splat(kind),
      prices,
      i16x8.max_s(prices, term(Term.Caravan)),
      own,
      i16x8.sub(matches, i16x8.min_s(own, spare)),
      i16x8.sub(spare, splat(1)),
    );
    best = i32x4.max_s(best, bestOf(layValues, first + (kind << 3)));
    ways |= (<u64>worthOffering) << u64(kind << 3);
    noteSlots(kind, hashes, from.counters - one(kind));
  }

  // 3. The offers.
  for (; ways; ways &= ways - 1) {
    const way = <i32>ctz(ways);
    offer(load<u16>(way << 1, SLOT_NUMBERS), load<i16>(way << 1, RANKS), first + way);
  }
  best = i32x4.max_s(best, i32x4.shuffle(best, best, 2, 3, 0, 1));
  return max(i32x4.extract_lane(best, 0), i32x4.extract_lane(best, 1));
}

@inline
function offer(slot: i32, rank: i32, way: i32): void {
  store<i32>(slot << 2, max(load<i32>(slot << 2, SLOTS), (rank << 16) | way), SLOTS);
}

function expandOneByOne(graph: RouteGraph, from: Tour, index: i32, mayLay: bool): i32 {
  const prospects = prospectsFrom(from.town, from.wanted);
  const exits = exitsOf(from.town);
  const fares = graph.faresFrom(from.town);
  const stock = toPurse(from.counters);
  let allMatches = 0;
  for (let kind = 0; kind < RAFT; kind++) allMatches += min(heldIn(from.purse, kind), heldIn(stock, kind));

  let best = NO_OFFER;
  for (let exit = 0; exit < exits.count; exit++) {
    const road = exits.route(exit);
    const own = <i32>load<u8>(changetype<usize>(from) + <usize>road, LAID_OFFSET);
    const isFree = !own && fares.price(exit) == CLOSED;
    let rest = isFree ? (mayLay ? from.counters : 0) : one(ANY);
    for (; rest; rest = withoutKind(rest, firstKind(rest))) {
      const laid = firstKind(rest);
      const kind = isFree ? laid : own ? own & 7 : fares.kind(exit);
      const ride = isFree ? ridePrice(laid, road) : own ? own >> 3 : fares.price(exit);
      const held = heldIn(from.purse, kind);
      const price = ride <= held ? ride : isFree || own ? ANY_CARDS_PRICE : fares.price(exit + MAX_EXITS);
      const left = cardsIn(from.purse) - price;
      if (ride == 0 || left < 0) continue;

      const counters = isFree ? from.counters - one(laid) : from.counters;
      const counterCount = cardsIn(stock) - i32(isFree);
      const way = index * WAYS + (laid << 3) + exit;
      const value = valueOf(prospects.prospect(exit), left, counterCount);
      store<i16>(way << 1, value, VALUES);
      store<i16>(way << 1, (price << 3) | (ride <= held ? kind : ANY), PAYMENTS);
      best = max(best, (value << 16) | way);
      if (left == 0 || value + left * worths.reach <= bar) continue;

      const heldAfter = ride <= held ? held - ride : held;
      const matches = allMatches - min(held, heldIn(stock, kind)) + min(heldAfter, countOf(counters, kind));
      const promise = left * worths.card + min(left, counterCount) * worths.counter + min(left, matches) * worths.match;
      const slot = (((prospects.hash(exit) + hashOf(counters)) * slotSalt) & 0xffff) >> slotShift;
      offer(slot, prospects.promise(exit) + promise, way);
    }
  }
  return best;
}

/** Makes `to` the branch that an offer stands for. `layer` holds the branches that were expanded. */
@inline
export function accept(taken: i32, layer: usize, to: Tour): void {
  const way = taken & 0xffff;
  const from = changetype<Tour>(layer + <usize>((way >>> 6) * BRANCH_BYTES));
  const exit = way & 7;
  const laid = (way >> 3) & 7;
  const payment = <i32>load<u16>(way << 1, PAYMENTS);
  const price = <u64>(payment >> 3);
  const route = exitsOf(from.town).route(exit);
  const town = exitsOf(from.town).town(exit);
  // All ones if a counter is laid. That is too irregular to branch on.
  const lays = -i32(laid != ANY);

  const ride = <i32>load<u8>(from.town * TOWN_BYTES + laid * 16 + exit * 2, ROADS_OUT);
  const before = <i32>load<u8>(changetype<usize>(from) + <usize>route, LAID_OFFSET);
  const placements = from.placements;

  to.purse = from.purse - ((price << u64((payment & 7) << 3)) | (price << 56));
  to.path = withLeg(from.path, exit + i32((payment & 7) == ANY) * MAX_EXITS);
  to.routes = from.routes | ((<u64>1) << u64(route));
  to.placements = placements | ((placementOf(route, laid) & (<u64>(<i64>lays))) << (64 - clz(placements)));
  to.counters = from.counters - (one(laid) & lays);
  to.wanted = from.wanted & ~(1 << town);
  to.town = town;
  to.value = load<i16>(way << 1, VALUES);
  copyLaid(changetype<usize>(to), changetype<usize>(from));
  store<u8>(changetype<usize>(to) + <usize>route, before | (((ride << 3) | laid) & lays), LAID_OFFSET);
}

@inline
function copyLaid(to: usize, from: usize): void {
  if (ASC_FEATURE_SIMD) {
    v128.store(to, v128.load(from, LAID_OFFSET), LAID_OFFSET);
    v128.store(to, v128.load(from, LAID_OFFSET + 16), LAID_OFFSET + 16);
    v128.store(to, v128.load(from, LAID_OFFSET + 32), LAID_OFFSET + 32);
  } else {
    for (let at = <usize>LAID_OFFSET; at < <usize>BRANCH_BYTES; at += 8) store<u64>(to + at, load<u64>(from + at));
  }
}
