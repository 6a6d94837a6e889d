// One traveller's problem in numbers, from which the rivals of the route kernel start.

import { KINDS, ROUTES, TOWN_IDS } from '../../../src/games/elfenland/map.js';
import type { ElfenlandTraveller } from '../../../src/games/elfenland/types.js';
import type { Core } from '../../../src/methods.js';

/** In the place of a kind: any cards will do. */
export const ANY = KINDS.length;

export interface Way {
  from: number;
  to: number;
  kind: number;
  price: number;
  isRoad: boolean;
  canPay: boolean;
}

export interface Problem {
  town: number;
  /** By kind. */
  hand: number[];
  /** One bit for each town whose marker still stands. */
  wanted: number;
  /** By town: what ending there takes off the value. */
  penalties: number[];
  ways: Way[];
}

export function distancesFrom(start: string): number[] {
  const distances = new Map([[start, 0]]);
  for (const [town, distance] of distances) {
    for (const { a, b } of ROUTES) {
      const next = a === town ? b : a;
      if ((a === town || b === town) && !distances.has(next)) distances.set(next, distance + 1);
    }
  }
  return TOWN_IDS.map((town) => distances.get(town) as number);
}

export function problemOf(core: Core, traveller: ElfenlandTraveller): Problem {
  const { town, hand, markers = [], townCard } = traveller;
  const isWanted = (id: (typeof TOWN_IDS)[number]): boolean =>
    id !== TOWN_IDS[0] && id !== town && !markers.includes(id);
  return {
    town: TOWN_IDS.indexOf(town),
    hand: KINDS.map((kind) => hand[kind] ?? 0),
    wanted: TOWN_IDS.reduce((bits, id, index) => bits | (Number(isWanted(id)) << index), 0),
    penalties: townCard ? distancesFrom(townCard) : TOWN_IDS.map(() => 0),
    ways: core.costRoutes(traveller).routes.map(({ from, to, by, kind, price, canPay }) => ({
      from: TOWN_IDS.indexOf(from),
      to: TOWN_IDS.indexOf(to),
      kind: kind ? KINDS.indexOf(kind) : ANY,
      price,
      isRoad: by === 'ride' || by === 'caravan',
      canPay,
    })),
  };
}
