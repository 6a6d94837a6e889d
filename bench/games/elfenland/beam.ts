// The core's planner for the last round in typed-array JavaScript: the same offers, slots, beam and remembered promises.
// `assembly/games/elfenland/search/offers.ts` explains them.

import { COSTS, COUNTERS, ROUTES, TOWN_IDS } from '../../../src/games/elfenland/map.js';
import type { ElfenlandTerrain } from '../../../src/games/elfenland/types.js';
import { countBits } from './journey.js';
import { ANY, distancesFrom, type Problem } from './problem.js';

const TOWNS = TOWN_IDS.length;
const [WIDTH, SLOT_BITS, HORIZON] = [32, 7, 12];
const [POINT, REACH, CARD, COUNTER, MATCH, ROUTE, TIE_CARD] = [256, 300, 150, 70, 50, 50, 20];
const [CLOSED, CARAVAN] = [100, 3];
const NO_OFFER = -(2 ** 30);

const exitsByTown = TOWN_IDS.map((town) => ROUTES.filter(({ a, b }) => a === town || b === town));
/** A list with eight places for each town. */
const byExit = (of: (route: (typeof ROUTES)[number], from: number, to: number) => number): Int8Array =>
  Int8Array.from({ length: 8 * TOWNS }, (_, at) => {
    const route = exitsByTown[at >> 3][at & 7];
    return route ? of(route, at >> 3, TOWN_IDS.indexOf(route.a === TOWN_IDS[at >> 3] ? route.b : route.a)) : 0;
  });
const EXIT_COUNTS = Int8Array.from(exitsByTown, ({ length }) => length);
const ENDS = byExit((_route, _from, to) => to);
const EXIT_ROUTES = byExit((route) => ROUTES.indexOf(route));
const RIDES = Int8Array.from(
  COUNTERS.flatMap((kind) => [...byExit(({ terrain }) => COSTS[kind][terrain as ElfenlandTerrain] ?? 0)]),
);
const DISTANCES = Int8Array.from(TOWN_IDS.flatMap(distancesFrom));

/** A problem with the prices by exit, as the core keeps them ready. */
export interface Plan {
  town: number;
  goal: number;
  wanted: number;
  /** Bags, with four bits for each kind. */
  hand: number;
  counters: number;
  kinds: Int8Array;
  prices: Int8Array;
  anyPrices: Int8Array;
}

export function planOf({ town, hand, wanted, ways, penalties }: Problem, counters: number): Plan {
  const column = (inAnyCards: boolean, field: 'kind' | 'price'): Int8Array =>
    byExit(({ terrain }, from, to) => {
      const isRoad = terrain in COSTS.dragon;
      const same = ways.filter((way) => way.from === from && way.to === to && way.isRoad === isRoad);
      return same.find(({ kind }) => (kind === ANY) === inAnyCards)?.[field] ?? CLOSED;
    });
  return {
    town,
    goal: penalties.indexOf(0),
    wanted,
    hand: hand.reduce((bag, count, kind) => bag | (count << (4 * kind)), 0),
    counters,
    kinds: column(false, 'kind'),
    prices: column(false, 'price'),
    anyPrices: column(true, 'price'),
  };
}

function routesToFinish(from: number, wanted: number, goal: number): number {
  let routes = 0;
  while (wanted !== 0) {
    let nearest = 1 << 20;
    for (let rest = wanted; rest !== 0; rest &= rest - 1) {
      const next = 31 - Math.clz32(rest & -rest);
      const key = (DISTANCES[from * TOWNS + next] << 8) | ((7 - DISTANCES[goal * TOWNS + next]) << 5) | next;
      nearest = Math.min(nearest, key);
    }
    routes += nearest >> 8;
    from = nearest & 31;
    wanted ^= 1 << from;
  }
  return routes + DISTANCES[goal * TOWNS + from];
}

const ENTRY_BITS = 14;
const keys = new Int32Array(1 << ENTRY_BITS).fill(-1);
/** For each key: the prospects, the promises and the hashes of eight exits. */
const entries = new Int16Array(24 << ENTRY_BITS);

function entryFor(town: number, wanted: number, goal: number): number {
  const key = (((wanted << 5) | town) << 5) | goal;
  const index = Math.imul(key, 0x9e3779b1) >>> (32 - ENTRY_BITS);
  if (keys[index] === key) return 24 * index;
  keys[index] = key;
  for (let exit = 0, at = 24 * index; exit < EXIT_COUNTS[town]; exit++, at++) {
    const next = ENDS[8 * town + exit];
    const left = wanted & ~(1 << next);
    const markers = (TOWNS - 1 - countBits(left)) * POINT;
    entries[at] = markers - DISTANCES[goal * TOWNS + next] * POINT;
    entries[at + 8] = markers - routesToFinish(next, left, goal) * ROUTE;
    entries[at + 16] = Math.imul((left << 5) | next, 0x9e3779b1) >>> 16;
  }
  return 24 * index;
}

// A tour is a run of these fields. Every layer is kept, so a tour's parents give its path and its placements.
const [TOWN, WANTED, HAND, CARDS, STOCK, VALUE, PARENT, LAID, LOW_ROADS, HIGH_ROADS, FIELDS] = Array(11).keys();
const tours = new Int32Array((HORIZON + 1) * WIDTH * FIELDS);
const slots = new Int32Array(1 << SLOT_BITS);
const offers = new Int32Array(1 << SLOT_BITS);
const values = new Int16Array(WIDTH * 64);
const payments = new Int16Array(WIDTH * 64);

const countOf = (bag: number, kind: number): number => (bag >> (kind << 2)) & 15;
const sizeOf = (bag: number): number => Math.imul(bag, 0x11111111) >>> 28;

/** The kind of counter that the tour lays on that route, or -1. */
function laidOn(tour: number, route: number): number {
  if (((tours[tour + LOW_ROADS + (route >> 5)] >> route) & 1) === 0) return -1;
  while (tours[tour + LAID] >> 3 !== route) tour = tours[tour + PARENT];
  return tours[tour + LAID] & 7;
}

/** Gives the highest value among the tour's ways on. */
function expand(plan: Plan, tour: number, index: number, salt: number, bar: number): number {
  const town = tours[tour + TOWN];
  const hand = tours[tour + HAND];
  const cards = tours[tour + CARDS];
  const stock = tours[tour + STOCK];
  const stockSize = sizeOf(stock);
  const entry = entryFor(town, tours[tour + WANTED], plan.goal);
  let allMatches = 0;
  for (let kind = 0; kind < 6; kind++) allMatches += Math.min(countOf(hand, kind), countOf(stock, kind));

  let best = NO_OFFER;
  for (let exit = 0, at = 8 * town; exit < EXIT_COUNTS[town]; exit++, at++) {
    const isOpen = plan.prices[at] !== CLOSED;
    const own = isOpen ? -1 : laidOn(tour, EXIT_ROUTES[at]);
    const isFree = !isOpen && own < 0;
    let rest = isFree ? stock : 1 << (4 * ANY);
    while (rest !== 0) {
      const laid = (31 - Math.clz32(rest & -rest)) >> 2;
      rest &= ~(15 << (laid << 2));
      const kind = isOpen ? plan.kinds[at] : isFree ? laid : own;
      const ride = isOpen ? plan.prices[at] : RIDES[8 * TOWNS * kind + at];
      const held = countOf(hand, kind);
      const price = ride <= held ? ride : isOpen ? plan.anyPrices[at] : CARAVAN;
      const left = cards - price;
      if (ride === 0 || left < 0) continue;

      const value = entries[entry + exit] + left * TIE_CARD;
      if (value > best) best = value;
      if (left === 0 || value + left * REACH <= bar) continue;
      const way = (index << 6) | (laid << 3) | exit;
      values[way] = value;
      payments[way] = (price << 3) | (ride <= held ? kind : ANY);

      const counters = isFree ? stock - (1 << (laid << 2)) : stock;
      const matched = Math.min(ride <= held ? held - ride : held, countOf(counters, kind));
      const matches = allMatches - Math.min(held, countOf(stock, kind)) + matched;
      const usable = Math.min(left, isFree ? stockSize - 1 : stockSize);
      const rank = entries[entry + exit + 8] + left * CARD + usable * COUNTER + Math.min(left, matches) * MATCH;
      const hash = entries[entry + exit + 16] + (Math.imul(counters, 0x85ebca6b) >>> 16);
      const slot = (Math.imul(hash, salt) & 0xffff) >> (16 - SLOT_BITS);
      slots[slot] = Math.max(slots[slot], (rank << 16) | way);
    }
  }
  return best;
}

function gatherAbove(floor: number, from: Int32Array, length: number): number {
  let count = 0;
  for (let at = 0; at < length; at++) if (from[at] > floor) offers[count++] = from[at];
  return count;
}

function chooseOffers(): number {
  const count = gatherAbove(NO_OFFER, slots, slots.length);
  if (count <= WIDTH) return count;
  let floor = NO_OFFER;
  for (let at = 0; at < count; at++) floor = Math.max(floor, offers[at]);
  for (let step = 512 << 16; step >= 4 << 16; step >>= 1) {
    let above = 0;
    for (let at = 0; at < count; at++) above += Number(offers[at] > floor - step);
    if (above <= WIDTH) floor -= step;
  }
  return Math.min(gatherAbove(floor - 1, offers, count), WIDTH);
}

function accept(offer: number, layer: number, to: number): void {
  const way = offer & 0xffff;
  const from = layer + (way >> 6) * FIELDS;
  const laid = (way >> 3) & 7;
  const at = 8 * tours[from + TOWN] + (way & 7);
  const price = payments[way] >> 3;
  const kind = payments[way] & 7;
  tours[to + TOWN] = ENDS[at];
  tours[to + WANTED] = tours[from + WANTED] & ~(1 << ENDS[at]);
  tours[to + HAND] = tours[from + HAND] - (kind === ANY ? 0 : price << (kind << 2));
  tours[to + CARDS] = tours[from + CARDS] - price;
  tours[to + STOCK] = tours[from + STOCK] - (laid === ANY ? 0 : 1 << (laid << 2));
  tours[to + VALUE] = values[way];
  tours[to + PARENT] = from;
  tours[to + LAID] = (EXIT_ROUTES[at] << 3) | laid | (laid === ANY ? 1 << 9 : 0);
  tours[to + LOW_ROADS] = tours[from + LOW_ROADS];
  tours[to + HIGH_ROADS] = tours[from + HIGH_ROADS];
  if (laid !== ANY) tours[to + LOW_ROADS + (EXIT_ROUTES[at] >> 5)] |= 1 << EXIT_ROUTES[at];
}

/** The value of the best tour found, in 256ths of a point. */
export function bestValue(plan: Plan, salt: number): number {
  const { town, wanted, hand, counters, goal } = plan;
  let best = (TOWNS - 1 - countBits(wanted) - DISTANCES[goal * TOWNS + town]) * POINT + sizeOf(hand) * TIE_CARD;
  tours[TOWN] = town;
  tours[WANTED] = wanted;
  tours[HAND] = hand;
  tours[CARDS] = sizeOf(hand);
  tours[STOCK] = counters;
  for (let depth = 0, layer = 0, width = 1; depth < HORIZON && width > 0; depth++, layer += WIDTH * FIELDS) {
    const bar = best;
    slots.fill(NO_OFFER);
    for (let index = 0, tour = layer; index < width; index++, tour += FIELDS) {
      if (depth > 0 && tours[tour + VALUE] + tours[tour + CARDS] * REACH <= bar) continue;
      best = Math.max(best, expand(plan, tour, index, (salt >>> 16) | 1, bar));
    }
    width = chooseOffers();
    for (let index = 0; index < width; index++) accept(offers[index], layer, layer + (WIDTH + index) * FIELDS);
  }
  return best;
}
