// The board as plain data, for drawing and naming. The lists are in the order of the core's own tables.

import {
  Kind,
  RIDE_PRICE_LIST,
  ROAD_COUNT,
  ROUTE_LIST,
  Terrain,
  Town,
  TOWN_CARD_LIST,
} from '../../../assembly/games/elfenland/codes.js';
import { namesOf } from '../../binding/codes.js';
import type { ElfenlandCounter, ElfenlandKind, ElfenlandTerrain, ElfenlandTown, ElfenlandWater } from './types.js';

/** The kinds of travel card, in the order that payments are written. */
export const KINDS: readonly ElfenlandKind[] = namesOf(Kind);
export const COUNTERS = KINDS.slice(0, Kind.Raft) as readonly ElfenlandCounter[];
export const TERRAINS: readonly (ElfenlandTerrain | ElfenlandWater)[] = namesOf(Terrain);

/** Each town's place on a board of 1000 by 750, with y down. The first is the capital. `messages.ts` has the names. */
export const TOWNS: Readonly<Record<ElfenlandTown, { x: number; y: number }>> = {
  elvenhold: { x: 768, y: 413 },
  albaran: { x: 384, y: 313 },
  beata: { x: 932, y: 537 },
  dagamura: { x: 377, y: 464 },
  ergeren: { x: 914, y: 281 },
  feodor: { x: 542, y: 352 },
  grangor: { x: 98, y: 482 },
  ixara: { x: 355, y: 639 },
  jaccaranda: { x: 430, y: 102 },
  kihromah: { x: 239, y: 426 },
  lapphalya: { x: 551, y: 512 },
  mahdavikia: { x: 110, y: 635 },
  parundia: { x: 250, y: 247 },
  rivinia: { x: 719, y: 277 },
  strykhaven: { x: 814, y: 603 },
  throtmanni: { x: 601, y: 192 },
  tichih: { x: 779, y: 122 },
  usselen: { x: 88, y: 152 },
  virst: { x: 627, y: 651 },
  wylhien: { x: 256, y: 62 },
  yttar: { x: 77, y: 310 },
};
export const TOWN_IDS: readonly ElfenlandTown[] = namesOf(Town);

/** The towns that have a town card. */
export const TOWN_CARDS: readonly ElfenlandTown[] = TOWN_CARD_LIST.map((town) => TOWN_IDS[town]);

/** A road, a river or a lake crossing. A river flows from `a` to `b`. */
export interface Route {
  /** `a-b`. A road and a water route between the same towns may share it. */
  id: string;
  a: ElfenlandTown;
  b: ElfenlandTown;
  terrain: ElfenlandTerrain | ElfenlandWater;
}

/** The 35 roads, then the 7 rivers, then the 6 lake crossings. */
export const ROUTES: readonly Route[] = Array.from({ length: ROUTE_LIST.length / 3 }, (_, route) => {
  const [terrain, ...towns] = ROUTE_LIST.slice(route * 3, route * 3 + 3);
  const [a, b] = towns.map((town) => TOWN_IDS[town]);
  return { id: `${a}-${b}`, a, b, terrain: TERRAINS[terrain] };
});
export const ROADS: readonly Route[] = ROUTES.slice(0, ROAD_COUNT);

function pricesOf(kind: number): Partial<Record<ElfenlandTerrain, number>> {
  const prices = RIDE_PRICE_LIST.slice(kind * Terrain.River, (kind + 1) * Terrain.River);
  return Object.fromEntries(prices.flatMap((price, terrain) => (price ? [[TERRAINS[terrain], price]] : [])));
}

/** The cards that a ride costs. A kind cannot cross a terrain that it does not list. */
export const COSTS = Object.fromEntries(COUNTERS.map((counter, kind) => [counter, pricesOf(kind)])) as Readonly<
  Record<ElfenlandCounter, Partial<Record<ElfenlandTerrain, number>>>
>;
