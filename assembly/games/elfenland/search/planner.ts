// Plans a seat's round by beam search: a journey, and the counters of its own that it lays on the way.

import { afterPaying, ANY, canPay, cardsIn, firstKind, MAX_HAND, one, RAFT, sizeOf, withoutKind } from '../bag';
import { bestJourney, bestPath } from '../routes/journey';
import { exitsOf, MAX_EXITS, ridePrice } from '../map';
import { ANY_CARDS_PRICE, CLOSED, Network } from '../routes/network';
import { withLeg } from '../routes/path';
import { kindOf, placeOf } from '../move';
import { HAND_LIMIT, LAST_ROUND, Phase, Position, Seat } from '../position';
import { EARLY_FINISH, FINISH_COUNTER, focus, frame, prospectAt, TIE_CARD } from './outlook';
import { firstPlacement, PLACEMENT_BITS, placementOf, Tour, TOUR_BYTES, tourAt } from './tour';

/** How hard to plan. */
@unmanaged
export class Style {
  /** The beam holds 2 to this power tours. */
  widthBits: i32;
  /** The most legs to look ahead. */
  horizon: i32;
  /** Whether to judge a tour by what it leaves for later rounds. */
  looksAhead: i32;
}

export const WIDEST_BITS: i32 = 7;
export const WIDE = changetype<Style>(memory.data<i32>([WIDEST_BITS, MAX_HAND, 1]));
export const NARROW = changetype<Style>(memory.data<i32>([4, MAX_HAND, 1]));

/** Rough worths in merit, for one round. */
@unmanaged
export class Worths {
  /** The most that one more card is likely to add to a tour under way. */
  reach: i32;
  /** What a card and a counter promise to a tour under way. */
  card: i32;
  counter: i32;
  /** What they are worth when the round ends. */
  keptCard: i32;
  keptCounter: i32;
}

// prettier-ignore
export const WORTHS = memory.data<i32>([
  160, 120, 80, 62, 69,
  190, 85, 70, 73, 80,
  230, 88, 115, 60, 60,
  300, 166, 110, TIE_CARD, 0,
]);

const WIDEST: i32 = 1 << WIDEST_BITS;
const EMPTY: i32 = i32.MIN_VALUE;
/** Two layers of tours, each with the ranks of its slots. */
const LAYERS = memory.data(2 * WIDEST * TOUR_BYTES, 16);
const RANKS = memory.data(2 * WIDEST * 4, 16);
const BEST = changetype<Tour>(memory.data(TOUR_BYTES, 16));
/** By `placementOf`: the value of the best tour that a wide beam has kept with that placement. */
const PLACEMENT_VALUES = memory.data(1024 * 4, 4);

/** The tours expanded so far: a measure of time that is the same on every machine. */
export let work: i32 = 0;

let worths = changetype<Worths>(WORTHS);
let keptCard: i32 = 0;
let mostKept: i32 = 0;
let nextLayer: i32 = 0;
let slotShift: u32 = 0;
let slotSalt: u32 = 0;

export function forgetPlacements(): void {
  memory.fill(PLACEMENT_VALUES, 0x80, 1024 * 4);
}

/** Far below any merit for a placement that no wide beam has kept since `forgetPlacements`. */
export function placementValue(placement: u64): i32 {
  return load<i32>(PLACEMENT_VALUES + (((<usize>placement) & 1023) << 2));
}

function notePlacements(tour: Tour): void {
  for (let rest = tour.placements; rest; rest >>= PLACEMENT_BITS) {
    store<i32>(PLACEMENT_VALUES + (((<usize>rest) & 1023) << 2), max(placementValue(rest), tour.value));
  }
}

@inline
function valueOf(prospect: i32, cards: i32, counters: i32): i32 {
  if (prospect == EARLY_FINISH) return prospect + counters * FINISH_COUNTER + cards;
  return prospect + min(cards, mostKept) * keptCard + (counters ? worths.keptCounter : 0);
}

/**
 * Offers the next layer a tour with one more leg, on which it lays a counter unless `laid` is `ANY`. Tours that end
 * alike share a slot, and the best of a slot stays: this both drops duplicates and chooses, with no sorting.
 */
function offer(from: Tour, lane: i32, kind: i32, price: i32, laid: i32, prospect: i32): void {
  const exits = exitsOf(from.town);
  const town = exits.town(lane);
  const wanted = from.wanted & ~(1 << town);
  const counters = laid == ANY ? from.counters : from.counters - one(laid);
  const cards = cardsIn(from.purse) - price;
  const counterCount = <i32>((counters * 0x11111111) >> 28);
  const value = valueOf(prospect, cards, counterCount);
  if (value + cards * worths.reach <= BEST.value) return;

  const rank = prospect + cards * worths.card + min(counterCount, cards) * worths.counter;
  const slot = nextLayer + <i32>((((wanted << 5) + town + (counters << 9)) * slotSalt) >> slotShift);
  const isKept = cards > 0 && rank > load<i32>(RANKS + <usize>(slot << 2));
  if (!isKept && value <= BEST.value) return;

  const tour = isKept ? tourAt(LAYERS, slot) : BEST;
  const route = exits.route(lane & (MAX_EXITS - 1));
  tour.purse = afterPaying(from.purse, kind, price);
  tour.path = withLeg(from.path, lane);
  tour.routes = from.routes | ((<u64>1) << u64(route));
  tour.placements = from.placements;
  if (laid != ANY) tour.placements |= placementOf(route, laid) << (64 - clz(from.placements));
  tour.counters = counters;
  tour.wanted = wanted;
  tour.town = town;
  tour.value = value;
  if (isKept) store<i32>(RANKS + <usize>(slot << 2), rank);
  if (value > BEST.value) BEST.copyFrom(tour);
}

/** Offers the ways to pay for one exit. A caravan is pointless where one card pays for a ride. */
@inline
function offerPayments(from: Tour, exit: i32, kind: i32, price: i32, anyPrice: i32, laid: i32, prospect: i32): void {
  const canRide = canPay(from.purse, kind, price);
  if (canRide) offer(from, exit, kind, price, laid, prospect);
  if (anyPrice <= cardsIn(from.purse) && !(canRide && price == 1 && kind != RAFT)) {
    offer(from, exit + MAX_EXITS, ANY, anyPrice, laid, prospect);
  }
}

function expand(network: Network, from: Tour, mayLay: bool): void {
  const exits = exitsOf(from.town);
  const fares = network.faresFrom(from.town);
  work++;
  focus(from.wanted);
  for (let exit = 0; exit < exits.count; exit++) {
    const road = exits.route(exit);
    const price = fares.price(exit);
    if (price != CLOSED) {
      const anyPrice = fares.price(exit + MAX_EXITS);
      if (!canPay(from.purse, fares.kind(exit), price) && anyPrice > cardsIn(from.purse)) continue;
      offerPayments(from, exit, fares.kind(exit), price, anyPrice, ANY, prospectAt(exits.town(exit)));
    } else if (from.takes(road)) {
      let placements = from.placements;
      while (placeOf(firstPlacement(placements)) != road) placements >>= PLACEMENT_BITS;
      const kind = kindOf(firstPlacement(placements));
      offerPayments(from, exit, kind, ridePrice(kind, road), ANY_CARDS_PRICE, ANY, prospectAt(exits.town(exit)));
    } else if (mayLay && from.counters) {
      const prospect = prospectAt(exits.town(exit));
      for (let rest = from.counters; rest; rest = withoutKind(rest, firstKind(rest))) {
        const kind = firstKind(rest);
        if (ridePrice(kind, road))
          offerPayments(from, exit, kind, ridePrice(kind, road), ANY_CARDS_PRICE, kind, prospect);
      }
    }
  }
}

function rate(tour: Tour): void {
  focus(tour.wanted);
  tour.value = valueOf(prospectAt(tour.town), cardsIn(tour.purse), sizeOf(tour.counters));
}

/** Replaces `best` if it finds a better tour. It lays counters only while planning. Each `salt` loses different tours. */
export function planTour(position: Position, seat: Seat, style: Style, salt: u32, best: Tour): void {
  const isLast = position.round == LAST_ROUND;
  const mayLay = position.phase == Phase.Plan && seat.counters != 0;
  worths = changetype<Worths>(WORTHS + <usize>(position.round - 1) * offsetof<Worths>());
  // When hands are refilled, a kept card is only a better choice of cards.
  keptCard = position.amigo && !isLast ? worths.keptCard >> 3 : worths.keptCard;
  mostKept = isLast ? MAX_HAND : HAND_LIMIT;
  slotShift = 32 - style.widthBits;
  slotSalt = salt | 1;
  frame(position, seat, position.round, style.looksAhead != 0);

  const start = tourAt(LAYERS, 0);
  start.stay(seat);
  rate(start);
  BEST.copyFrom(start.value > best.value ? start : best);
  // A game can end in these rounds, so the provably best journey must never be lost.
  const isSolved = position.round >= LAST_ROUND - 1 && style.horizon == MAX_HAND;
  if (isSolved) {
    const solved = tourAt(LAYERS, 1);
    bestJourney(position.network, seat.town, start.purse, seat.wanted, position.goalOf(seat));
    solved.walk(position, seat, bestPath);
    rate(solved);
    work += 8;
    if (solved.value > BEST.value) BEST.copyFrom(solved);
  }

  let depth = isSolved && isLast && !mayLay ? style.horizon : 0;
  let width = 1;
  store<i32>(RANKS, 0);
  for (nextLayer = 0; depth < style.horizon; depth++) {
    const layer = nextLayer;
    const before = work;
    nextLayer ^= WIDEST;
    for (let slot = 0; slot < 1 << style.widthBits; slot++) store<i32>(RANKS + <usize>((nextLayer + slot) << 2), EMPTY);
    for (let slot = layer; slot < layer + width; slot++) {
      if (load<i32>(RANKS + <usize>(slot << 2)) == EMPTY) continue;
      if (style == WIDE) notePlacements(tourAt(LAYERS, slot));
      expand(position.network, tourAt(LAYERS, slot), mayLay);
    }
    if (work == before) break;
    width = 1 << style.widthBits;
  }
  if (style == WIDE) notePlacements(BEST);
  best.copyFrom(BEST);
}
