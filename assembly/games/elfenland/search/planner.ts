// Plans a seat's round by beam search: a journey, and the counters of its own that it lays on the way.

import { cardsIn, MAX_HAND, sizeOf, toBag } from '../bag';
import { LAST_ROUND, Phase, Position, Seat } from '../position';
import { bestJourney, bestPath } from '../routes/journey';
import {
  accept,
  beginLayer,
  BRANCH_BYTES,
  expand,
  MOST_SLOTS,
  NO_OFFER,
  plant,
  SLOTS,
  valueOf,
  WIDEST,
} from './offers';
import { focus, foresight, frame, prospectAt } from './outlook';
import { settle } from './settle';
import { PLACEMENT_BITS, Tour } from './tour';
import { chooseWorths, worths } from './worths';

/** How hard to plan. */
@unmanaged
export class Style {
  /** The most tours in the beam. */
  width: i32;
  /** They are the best of 2 to this power slots. It is 1 to 10. */
  slotBits: i32;
  /** The most legs to look ahead. */
  horizon: i32;
  /** Whether to judge a tour by what it leaves for later rounds. */
  looksAhead: i32;
  /** In a rollout, whether to plan again after every counter of a rival, and not only once its own are laid. */
  isAlert: i32;
}

export const WIDE = changetype<Style>(memory.data<i32>([WIDEST, 10, MAX_HAND, 1, 0]));
export const NARROW = changetype<Style>(memory.data<i32>([32, 7, MAX_HAND, 1, 0]));
export const ALERT = changetype<Style>(memory.data<i32>([32, 7, MAX_HAND, 1, 1]));

/** Two layers of branches. */
const LAYERS: usize = memory.data(2 * WIDEST * BRANCH_BYTES, 16);
const SPARE = changetype<Tour>(memory.data(BRANCH_BYTES, 16));
const OFFERS: usize = memory.data((MOST_SLOTS + 4) * 4, 16);
/** By `placementOf`: the value of the best tour that a wide beam has kept with that placement. */
const PLACEMENT_VALUES: usize = memory.data(1024 * 4, 4);
/** A tour that ranks this far behind the best of its layer is dropped, however wide the beam. */
const RANK_RANGE: i32 = 1024;
/** About what an exact journey costs, in tours expanded. */
const JOURNEY_WORK: i32 = 30;

/** The tours expanded so far: a measure of time that is the same on every machine. */
export let work: i32 = 0;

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
function branchAt(layer: usize, index: i32): Tour {
  return changetype<Tour>(layer + <usize>(index * BRANCH_BYTES));
}

/** For each set of four words, the bytes that bring them to the front of their vector. */
const GATHERINGS: usize = memory.data(16 * 16, 16);
for (let set = 0; set < 16; set++) {
  for (let rest = set, at = set << 4; rest; rest &= rest - 1, at += 4)
    store<u32>(at, 0x03020100 + ctz(rest) * 0x04040404, GATHERINGS);
}

/** Moves the offers above `floor` to the front of `OFFERS`, in order, and gives the address after them. */
@inline
function gatherAbove(floor: i32, from: usize, to: usize): usize {
  let end = OFFERS;
  if (ASC_FEATURE_SIMD) {
    do {
      const offers = v128.load(from);
      const above = i32x4.bitmask(i32x4.gt_s(offers, i32x4.splat(floor)));
      v128.store(end, i8x16.swizzle(offers, v128.load(above << 4, GATHERINGS)));
      end += popcnt(above) << 2;
    } while ((from += 16) < to);
  } else {
    for (; from < to; from += 4) {
      const offer = load<i32>(from);
      store<i32>(end, offer);
      end += (<usize>(offer > floor)) << 2;
    }
  }
  return end;
}

/** The offers are followed by four that are none. */
@inline
function countAbove(floor: i32, end: usize): i32 {
  if (ASC_FEATURE_SIMD) {
    let counts = i32x4.splat(0);
    let at = OFFERS;
    do counts = i32x4.sub(counts, i32x4.gt_s(v128.load(at), i32x4.splat(floor)));
    while ((at += 16) < end);
    counts = i32x4.add(counts, i32x4.shuffle(counts, counts, 2, 3, 0, 1));
    return i32x4.extract_lane(counts, 0) + i32x4.extract_lane(counts, 1);
  } else {
    let count = 0;
    for (let at = OFFERS; at < end; at += 4) count += i32(load<i32>(at) > floor);
    return count;
  }
}

/** Leaves the best offers at the front of `OFFERS`, and gives their number. It finds their least rank by halving. */
function chooseOffers(style: Style): i32 {
  let end = gatherAbove(NO_OFFER, SLOTS, SLOTS + <usize>(4 << style.slotBits));
  if (<i32>((end - OFFERS) >> 2) > style.width) {
    let floor = NO_OFFER;
    for (let at = OFFERS; at < end; at += 4) floor = max(floor, load<i32>(at));
    for (let at: usize = 0; at < 16; at += 4) store<i32>(end + at, NO_OFFER);
    for (let step = RANK_RANGE << 15; step >= 4 << 16; step >>= 1) {
      floor -= step & -i32(countAbove(floor - step, end) <= style.width);
    }
    end = gatherAbove(floor - 1, OFFERS, end);
  }
  return min(<i32>((end - OFFERS) >> 2), style.width);
}

/** Gives a tour its rough value. */
function rate(tour: Tour): void {
  focus(tour.wanted);
  tour.value = valueOf(prospectAt(tour.town), cardsIn(tour.purse), sizeOf(tour.counters));
}

/** Replaces `best` if the tour is better, going by the very cards and counter that it would keep. */
function weigh(tour: Tour, best: Tour): void {
  const merit = foresight
    ? settle(tour.town, tour.wanted, toBag(tour.purse), cardsIn(tour.purse), tour.counters)
    : tour.value;
  if (merit <= best.value) return;
  best.copyFrom(tour);
  best.value = merit;
}

/** Replaces `best` if the beam finds a better tour. It lays counters only while planning. */
export function searchBeam(position: Position, seat: Seat, style: Style, salt: u32, best: Tour): void {
  const mayLay = position.phase == Phase.Plan;
  // A wider beam also weighs more of the tours whose rough value falls a little short.
  const doubt = foresight ? style.width >> 2 : 0;
  let layer = LAYERS;
  let width = 1;
  branchAt(layer, 0).stay(seat);
  plant(branchAt(layer, 0));
  for (let depth = 0; depth < style.horizon && width > 0; depth++) {
    beginLayer(style.slotBits, salt, best.value);
    let bestWay = NO_OFFER;
    for (let index = 0; index < width; index++) {
      const branch = branchAt(layer, index);
      if (style == WIDE) notePlacements(branch);
      if (depth > 0 && branch.value > best.value - doubt) weigh(branch, best);
      if (branch.value + cardsIn(branch.purse) * worths.reach <= best.value && depth > 0) continue;
      bestWay = max(bestWay, expand(position.graph, branch, index, mayLay));
      work++;
    }
    if (bestWay >> 16 > best.value - doubt) {
      accept(bestWay, layer, SPARE);
      weigh(SPARE, best);
    }
    const next = layer == LAYERS ? LAYERS + <usize>(WIDEST * BRANCH_BYTES) : LAYERS;
    width = chooseOffers(style);
    for (let index = 0; index < width; index++) accept(load<i32>(index << 2, OFFERS), layer, branchAt(next, index));
    layer = next;
  }
  if (style == WIDE) notePlacements(best);
}

/** Readies the planner for that seat, and replaces `best` if staying is better. */
export function beginPlan(position: Position, seat: Seat, style: Style, best: Tour): void {
  chooseWorths(position);
  frame(position, seat, position.round, style.looksAhead != 0);
  SPARE.stay(seat);
  rate(SPARE);
  weigh(SPARE, best);
}

/** Replaces `best` if it finds a better tour. Each `salt` loses different tours. */
export function planTour(position: Position, seat: Seat, style: Style, salt: u32, best: Tour): void {
  beginPlan(position, seat, style, best);
  const isLast = position.round == LAST_ROUND;
  const mayFinish = position.round == LAST_ROUND - 1 && <i32>popcnt(seat.wanted) <= sizeOf(seat.hand);
  // Where the game can end, the provably best journey must never be lost.
  if ((isLast || mayFinish) && style.horizon == MAX_HAND) {
    bestJourney(position.graph, seat.town, SPARE.purse, seat.wanted, position.goalOf(seat));
    SPARE.walk(position, seat, bestPath);
    rate(SPARE);
    work += JOURNEY_WORK;
    weigh(SPARE, best);
    if (isLast && (position.phase != Phase.Plan || !seat.counters)) return;
  }
  searchBeam(position, seat, style, salt, best);
}
