// Cards, counters, towns and roads, between their names and the core's numbers.

import { MAX_HAND, Phase } from '../../../assembly/games/elfenland/codes.js';
import { namesOf } from '../../binding/codes.js';
import { foldName, type Field } from '../../field.js';
import { KINDS, ROADS, TOWN_IDS } from './map.js';
import type { ElfenlandCards, ElfenlandKind, ElfenlandPhase, ElfenlandTown } from './types.js';

export {
  CARDS_DEALT,
  DRAWS,
  LAST_ROUND,
  MAX_COUNTERS,
  MAX_HAND,
  ROW_LENGTH,
} from '../../../assembly/games/elfenland/codes.js';

export const PHASES: readonly ElfenlandPhase[] = namesOf(Phase);
export const MAX_SECRET_COUNTERS = 2;
/** The kind of a thing that is not known, or not there. */
export const UNKNOWN = KINDS.length;
export const NO_TOWN = TOWN_IDS.length;
export const ALL_MARKERS = 2 ** NO_TOWN - 2;

// A bag holds four bits for each kind, and four for the unknown.
export const one = (kind: number): number => 16 ** kind;
export const countOf = (bag: number, kind: number): number => (bag >>> (4 * kind)) & 15;
export const bagOf = (kinds: number[]): number => kinds.reduce((bag, kind) => bag + one(kind), 0);

/** The things in a bag one by one, in kind order. */
export const listOf = <Kind = ElfenlandKind>(bag: number): Kind[] =>
  [...KINDS, null].flatMap((name, kind) => Array<Kind>(countOf(bag, kind)).fill(name as Kind));

export const sizeOf = (bag: number): number => listOf(bag).length;

export const cardsOf = (bag: number): ElfenlandCards =>
  Object.fromEntries(KINDS.map((name, kind) => [name, countOf(bag, kind)]).filter(([, count]) => count));

/** The towns whose marker is taken, given a bit for each that still stands. */
export const markersOf = (wanted: number): ElfenlandTown[] =>
  TOWN_IDS.filter((_, town) => ((ALL_MARKERS ^ wanted) >> town) & 1);

/** The road's place in `ROADS`, with its towns in either order; or -1. */
export const roadIndex = (name: string): number =>
  ROADS.findIndex(({ id, a, b }) => name === id || name === `${b}-${a}`);

export function checkRoad(field: Field, name: string = field.text()): number {
  const road = roadIndex(foldName(name).replace(/[\u2010-\u2015]/, '-'));
  return road < 0 ? field.impossible('elfenland.problem.no-road') : road;
}

export function checkCards(field: Field): number {
  const counts = field.or({}).byName(KINDS);
  const bag = counts.reduce((sum, count, kind) => sum + one(kind) * count.or(0).int(0, MAX_HAND), 0);
  return sizeOf(bag) > MAX_HAND ? field.impossible('elfenland.problem.hand', { max: MAX_HAND }) : bag;
}
