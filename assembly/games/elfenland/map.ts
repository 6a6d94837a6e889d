// The Elfenland board as tables, made from the lists in `codes.ts`.

import { RIDE_PRICE_LIST, ROUTE_LIST, Terrain, Town, TOWN_CARD_COUNT, TOWN_CARD_LIST, TOWN_COUNT } from './codes';

export { ROAD_COUNT, Terrain, TOWN_CARD_COUNT, TOWN_COUNT } from './codes';

/** Stands for no town card. Every town is at distance 0 from it. */
export const NO_TOWN: i32 = TOWN_COUNT;
export const MARKER_COUNT: i32 = 20;
/** One bit for each town but the capital. */
export const ALL_MARKERS: u32 = (1 << TOWN_COUNT) - 2;
export const ROUTE_COUNT: i32 = 48;
/** No town has more routes than this. */
export const MAX_EXITS: i32 = 8;

const ROAD_TERRAINS: i32 = 4;

// Copies of the map's lists at fixed addresses, which are quicker to reach.
const ROUTES = memory.data(ROUTE_COUNT * 12, 4);
const RIDE_PRICES = memory.data(8 * ROAD_TERRAINS);

/**
 * The routes out of one town. Each takes two of 16 lanes: lane `exit` is paid in one kind of card, and lane
 * `exit + MAX_EXITS` in any cards.
 */
@unmanaged
export class Exits {
  /** By lane: the town at the far end. */
  towns: u64;
  townsAgain: u64;
  /** By exit: which byte of a set of towns holds that town, then the same for a set in the next word; and which bit. */
  townBytes: u64;
  townBytesInNext: u64;
  townBits: u64;
  townBitsAgain: u64;
  routes: u64;
  count: i32;

  @inline
  town(lane: i32): i32 {
    return load<u8>(changetype<usize>(this) + <usize>lane, offsetof<Exits>('towns'));
  }

  @inline
  route(exit: i32): i32 {
    return load<u8>(changetype<usize>(this) + <usize>exit, offsetof<Exits>('routes'));
  }

  add(route: i32, town: i32): i32 {
    const shift = <u64>(this.count << 3);
    this.townsAgain = this.towns |= (<u64>town) << shift;
    this.townBytes |= (<u64>(town >> 3)) << shift;
    this.townBytesInNext = this.townBytes + 0x0404040404040404;
    this.townBitsAgain = this.townBits |= (<u64>(1 << (town & 7))) << shift;
    this.routes |= (<u64>route) << shift;
    return this.count++;
  }
}

if (offsetof<Exits>() > 1 << 6) ERROR('The exits of a town overrun the next');

const EXITS = memory.data(TOWN_COUNT << 6, 16);
/** For each end of each route, its place among that town's exits. */
const EXIT_AT_END = memory.data(ROUTE_COUNT * 2);
const DISTANCES = memory.data((TOWN_COUNT + 1) << 5, 16);

@inline
export function exitsOf(town: i32): Exits {
  return changetype<Exits>(EXITS + <usize>(town << 6));
}

@inline
export function terrainOf(route: i32): Terrain {
  return load<i32>(ROUTES + <usize>(route * 12));
}

@inline
export function townOfCard(card: i32): i32 {
  return TOWN_CARD_LIST[card];
}

/** `end` is 0 or 1. */
@inline
export function townAt(route: i32, end: i32): i32 {
  return load<i32>(ROUTES + <usize>(route * 12 + end * 4), 4);
}

@inline
export function exitAt(route: i32, end: i32): i32 {
  return load<u8>(EXIT_AT_END + <usize>(route * 2 + end));
}

/** 0 if that kind of counter cannot lie on that road. */
@inline
export function ridePrice(kind: i32, road: i32): i32 {
  return load<u8>(RIDE_PRICES + <usize>(kind * ROAD_TERRAINS + terrainOf(road)));
}

/** The address of 32 bytes that hold each town's distance from this one. */
@inline
function distancesFrom(town: i32): usize {
  return DISTANCES + <usize>(town << 5);
}

/** The fewest routes between two towns, whatever lies on them. */
@inline
export function distance(from: i32, to: i32): i32 {
  return load<u8>(distancesFrom(from) + <usize>to);
}

function spreadDistances(from: i32, town: i32, routes: i32): void {
  if (distance(from, town) <= routes) return;
  store<u8>(distancesFrom(from) + <usize>town, routes);
  const exits = exitsOf(town);
  for (let exit = 0; exit < exits.count; exit++) spreadDistances(from, exits.town(exit), routes + 1);
}

function buildTables(): void {
  if (ROUTE_LIST.length != ROUTE_COUNT * 3 || TOWN_CARD_LIST.length != TOWN_CARD_COUNT) unreachable();
  memory.copy(ROUTES, ROUTE_LIST.dataStart, ROUTE_COUNT * 12);
  for (let index = 0; index < RIDE_PRICE_LIST.length; index++) store<u8>(RIDE_PRICES + index, RIDE_PRICE_LIST[index]);
  for (let index = 0; index < ROUTE_COUNT * 2; index++) {
    const route = index >> 1;
    const end = index & 1;
    store<u8>(EXIT_AT_END + <usize>index, exitsOf(townAt(route, end)).add(route, townAt(route, 1 - end)));
  }
  // No two towns are this far apart.
  memory.fill(DISTANCES, 7, TOWN_COUNT << 5);
  for (let town = 0; town < TOWN_COUNT; town++) spreadDistances(town, town, 0);
}

if (Town.Yttar + 1 != TOWN_COUNT) ERROR('TOWN_COUNT is not the number of towns');
buildTables();
