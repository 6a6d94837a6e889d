// The Elfenland board, in the order of `src/games/elfenland/map.ts`.

export const TOWN_COUNT: i32 = 21;
/** Stands for no town card. Every town is at distance 0 from it. */
export const NO_TOWN: i32 = TOWN_COUNT;
export const MARKER_COUNT: i32 = 20;
/** One bit for each town but the capital. */
export const ALL_MARKERS: u32 = (1 << TOWN_COUNT) - 2;
/** Roads come first among the routes. */
export const ROAD_COUNT: i32 = 35;
export const ROUTE_COUNT: i32 = 48;
/** No town has more routes than this. */
export const MAX_EXITS: i32 = 8;

export const enum Terrain {
  Plains,
  Woods,
  Desert,
  Mountains,
  River,
  Magnum,
  Nebulae,
}

const enum Town {
  Elvenhold,
  Albaran,
  Beata,
  Dagamura,
  Ergeren,
  Feodor,
  Grangor,
  Ixara,
  Jaccaranda,
  Kihromah,
  Lapphalya,
  Mahdavikia,
  Parundia,
  Rivinia,
  Strykhaven,
  Throtmanni,
  Tichih,
  Usselen,
  Virst,
  Wylhien,
  Yttar,
}

/** A river flows from its first town to its second. */
// prettier-ignore
const ROUTES = memory.data<i32>([
  Terrain.Plains, Town.Beata, Town.Elvenhold,
  Terrain.Plains, Town.Beata, Town.Strykhaven,
  Terrain.Plains, Town.Elvenhold, Town.Lapphalya,
  Terrain.Plains, Town.Ixara, Town.Virst,
  Terrain.Plains, Town.Lapphalya, Town.Virst,
  Terrain.Plains, Town.Parundia, Town.Wylhien,
  Terrain.Plains, Town.Throtmanni, Town.Tichih,
  Terrain.Plains, Town.Usselen, Town.Wylhien,
  Terrain.Woods, Town.Dagamura, Town.Ixara,
  Terrain.Woods, Town.Dagamura, Town.Kihromah,
  Terrain.Woods, Town.Dagamura, Town.Lapphalya,
  Terrain.Woods, Town.Elvenhold, Town.Ergeren,
  Terrain.Woods, Town.Ergeren, Town.Tichih,
  Terrain.Woods, Town.Feodor, Town.Lapphalya,
  Terrain.Woods, Town.Feodor, Town.Rivinia,
  Terrain.Woods, Town.Ixara, Town.Lapphalya,
  Terrain.Woods, Town.Lapphalya, Town.Rivinia,
  Terrain.Woods, Town.Parundia, Town.Usselen,
  Terrain.Woods, Town.Rivinia, Town.Throtmanni,
  Terrain.Woods, Town.Usselen, Town.Yttar,
  Terrain.Desert, Town.Albaran, Town.Dagamura,
  Terrain.Desert, Town.Albaran, Town.Feodor,
  Terrain.Desert, Town.Albaran, Town.Parundia,
  Terrain.Desert, Town.Albaran, Town.Throtmanni,
  Terrain.Desert, Town.Albaran, Town.Wylhien,
  Terrain.Desert, Town.Dagamura, Town.Feodor,
  Terrain.Desert, Town.Feodor, Town.Throtmanni,
  Terrain.Mountains, Town.Dagamura, Town.Mahdavikia,
  Terrain.Mountains, Town.Grangor, Town.Mahdavikia,
  Terrain.Mountains, Town.Grangor, Town.Yttar,
  Terrain.Mountains, Town.Ixara, Town.Mahdavikia,
  Terrain.Mountains, Town.Jaccaranda, Town.Throtmanni,
  Terrain.Mountains, Town.Jaccaranda, Town.Tichih,
  Terrain.Mountains, Town.Jaccaranda, Town.Wylhien,
  Terrain.Mountains, Town.Strykhaven, Town.Virst,
  Terrain.River, Town.Beata, Town.Elvenhold,
  Terrain.River, Town.Elvenhold, Town.Rivinia,
  Terrain.River, Town.Rivinia, Town.Tichih,
  Terrain.River, Town.Virst, Town.Ixara,
  Terrain.River, Town.Ixara, Town.Mahdavikia,
  Terrain.River, Town.Mahdavikia, Town.Grangor,
  Terrain.River, Town.Wylhien, Town.Usselen,
  Terrain.Magnum, Town.Elvenhold, Town.Strykhaven,
  Terrain.Magnum, Town.Elvenhold, Town.Virst,
  Terrain.Magnum, Town.Strykhaven, Town.Virst,
  Terrain.Nebulae, Town.Grangor, Town.Parundia,
  Terrain.Nebulae, Town.Grangor, Town.Yttar,
  Terrain.Nebulae, Town.Parundia, Town.Yttar,
]);

export const TOWN_CARD_COUNT: i32 = 12;
const TOWN_CARDS = memory.data<i32>([
  Town.Beata,
  Town.Ergeren,
  Town.Grangor,
  Town.Ixara,
  Town.Jaccaranda,
  Town.Mahdavikia,
  Town.Strykhaven,
  Town.Tichih,
  Town.Usselen,
  Town.Virst,
  Town.Wylhien,
  Town.Yttar,
]);

/** The cards for a ride over plains, woods, desert and mountains; 0 where the kind cannot go. */
// prettier-ignore
const RIDE_PRICES = memory.data<u8>([
  1, 1, 0, 0, // pig
  1, 1, 0, 2, // cycle
  2, 2, 0, 1, // cloud
  0, 1, 2, 1, // unicorn
  1, 2, 2, 2, // troll
  1, 2, 1, 1, // dragon
]);

/**
 * The routes out of one town. Each takes two of 16 lanes: lane `exit` is paid in one kind of card, and lane
 * `exit + MAX_EXITS` in any cards.
 */
@unmanaged
export class Exits {
  /** By lane: the town at the far end. */
  towns: u64;
  townsAgain: u64;
  /** By lane: which byte of a set of towns holds that town, and which bit of the byte. */
  townBytes: u64;
  townBytesAgain: u64;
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
    this.townBytesAgain = this.townBytes |= (<u64>(town >> 3)) << shift;
    this.townBitsAgain = this.townBits |= (<u64>(1 << (town & 7))) << shift;
    this.routes |= (<u64>route) << shift;
    return this.count++;
  }
}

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
  return load<i32>(TOWN_CARDS + <usize>(card << 2));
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
  return load<u8>(RIDE_PRICES + <usize>(kind * 4 + terrainOf(road)));
}

/** The address of 32 bytes that hold each town's distance from this one. */
@inline
export function distancesFrom(town: i32): usize {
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
  for (let index = 0; index < ROUTE_COUNT * 2; index++) {
    const route = index >> 1;
    const end = index & 1;
    store<u8>(EXIT_AT_END + <usize>index, exitsOf(townAt(route, end)).add(route, townAt(route, 1 - end)));
  }
  // No two towns are this far apart.
  memory.fill(DISTANCES, 7, TOWN_COUNT << 5);
  for (let town = 0; town < TOWN_COUNT; town++) spreadDistances(town, town, 0);
}

buildTables();
