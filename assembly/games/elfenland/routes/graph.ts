import { ANY, RAFT } from '../bag';
import { exitAt, MAX_EXITS, ridePrice, ROAD_COUNT, ROUTE_COUNT, Terrain, terrainOf, TOWN_COUNT, townAt } from '../map';

/** The price of a way that cannot be taken. */
export const CLOSED: i32 = 100;
/** The cards for a caravan without obstacles, or for the boatman. */
export const ANY_CARDS_PRICE: i32 = 3;
export const LANE_COUNT: i32 = 2 * MAX_EXITS;
/** The fields, and then a byte for each town. */
const HEADER_BYTES: i32 = 48;
const FARES_BYTES: i32 = 2 * LANE_COUNT;
export const GRAPH_BYTES: i32 = HEADER_BYTES + TOWN_COUNT * FARES_BYTES;

/** What each way out of one town costs, by the lanes of its `Exits`: 16 kinds, and then 16 prices. */
@unmanaged
export class Fares {
  @inline
  kind(lane: i32): i32 {
    return load<u8>(changetype<usize>(this) + <usize>lane);
  }

  @inline
  price(lane: i32): i32 {
    return load<u8>(changetype<usize>(this) + <usize>lane, LANE_COUNT);
  }

  set(lane: i32, kind: i32, price: i32): void {
    store<u8>(changetype<usize>(this) + <usize>lane, kind);
    store<u8>(changetype<usize>(this) + <usize>lane, price, LANE_COUNT);
  }
}

/** The price of every route, as counters and obstacles have set it. It takes `GRAPH_BYTES`, and suits any hand. */
@unmanaged
export class RouteGraph {
  /** A byte for each kind: how many routes take just one card of it. */
  bargains: u64;
  /** The towns that have an open route. */
  served: u32;

  @inline
  faresFrom(town: i32): Fares {
    return changetype<Fares>(changetype<usize>(this) + <usize>(HEADER_BYTES + town * FARES_BYTES));
  }

  /** One bit for each exit of the town whose ride takes just one card. */
  @inline
  cheapRides(town: i32): u32 {
    return load<u8>(changetype<usize>(this) + <usize>town, offsetof<RouteGraph>());
  }

  /** Clears the roads, and opens the water. */
  reset(nebulaePrice: i32, boatman: bool): void {
    memory.fill(changetype<usize>(this), 0, HEADER_BYTES);
    for (let town = 0; town < TOWN_COUNT; town++) {
      const fares = changetype<usize>(this.faresFrom(town));
      memory.fill(fares, <u8>ANY, LANE_COUNT);
      memory.fill(fares + LANE_COUNT, <u8>CLOSED, LANE_COUNT);
    }
    for (let route = ROAD_COUNT; route < ROUTE_COUNT; route++) {
      const water = terrainOf(route);
      const price = water == Terrain.Nebulae ? nebulaePrice : 2;
      const hasBoatman = boatman && water == Terrain.Nebulae;
      this.open(route, RAFT, water == Terrain.River ? 1 : price, price, hasBoatman ? ANY_CARDS_PRICE : CLOSED);
    }
  }

  /** `ANY` on a road with no counter. */
  counterOn(road: i32): i32 {
    return this.faresFrom(townAt(road, 0)).kind(exitAt(road, 0));
  }

  obstaclesOn(road: i32): i32 {
    const caravan = this.faresFrom(townAt(road, 0)).price(exitAt(road, 0) + MAX_EXITS);
    return caravan == CLOSED ? 0 : caravan - ANY_CARDS_PRICE;
  }

  /** Puts a counter on a free road that suits it. */
  lay(road: i32, kind: i32): void {
    const price = ridePrice(kind, road);
    this.open(road, kind, price, price, ANY_CARDS_PRICE);
  }

  /** Adds an obstacle to a road that has a counter. */
  block(road: i32): void {
    const kind = this.counterOn(road);
    const obstacles = this.obstaclesOn(road) + 1;
    const price = ridePrice(kind, road) + obstacles;
    if (price == 2) this.bargains -= (<u64>1) << u64(kind << 3);
    this.open(road, kind, price, price, ANY_CARDS_PRICE + obstacles);
  }

  private open(route: i32, kind: i32, priceThere: i32, priceBack: i32, priceInAnyCards: i32): void {
    if (priceThere == 1) this.bargains += (<u64>1) << u64(kind << 3);
    for (let end = 0; end < 2; end++) {
      const town = townAt(route, end);
      const exit = exitAt(route, end);
      this.served |= 1 << town;
      const cheapRides = (this.cheapRides(town) & ~(1 << exit)) | (i32(priceThere == 1 && kind != RAFT) << exit);
      store<u8>(changetype<usize>(this) + <usize>town, cheapRides, offsetof<RouteGraph>());
      this.faresFrom(town).set(exit, kind, end ? priceBack : priceThere);
      this.faresFrom(town).set(exit + MAX_EXITS, ANY, priceInAnyCards);
    }
  }
}

if (<i32>offsetof<RouteGraph>() + TOWN_COUNT > HEADER_BYTES) ERROR('The header of a graph overruns its fares');
