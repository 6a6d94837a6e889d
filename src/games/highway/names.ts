// Highway's words, each at the number by which the core knows it, and the measures that boards draw by.

import {
  AIRPORT,
  AREA_MARK,
  CarType,
  GREEN,
  MATCH_POINTS,
  ObjectKind,
  Phase,
  PostKind,
  RAINBOW_MARK,
  RUN_POINTS,
  Verb,
  WhyOut,
} from '../../../assembly/games/highway/codes.js';
import { namesOf } from '../../binding/codes.js';
import type { HighwayCarType, HighwayMoveKind, HighwayObjectKind, HighwayPhase, HighwayPostKind } from './types.js';

export {
  ABSENT,
  CITY_FURTHEST,
  CITY_NEAREST,
  EDGE,
  RADII,
  RAINBOW,
  RAINBOW_SPAN,
  SOLIDS,
  TALLEST,
} from '../../../assembly/games/highway/codes.js';
export { LONGEST, SHORTEST } from '../../../assembly/kernels/codes.js';

export const VERBS = namesOf(Verb);
export const MOVE_KINDS = VERBS.slice(0, Verb.Place) as readonly HighwayMoveKind[];
export const POST_KINDS: readonly HighwayPostKind[] = namesOf(PostKind);
export const PHASES: readonly HighwayPhase[] = namesOf(Phase);
export const OBJECT_KINDS: readonly HighwayObjectKind[] = namesOf(ObjectKind);
/** The city's objects, in the order in which they are placed. */
export const CITY: readonly HighwayObjectKind[] = ['building', 'building', ...OBJECT_KINDS];
export const CAR_TYPES: readonly HighwayCarType[] = namesOf(CarType);
export const WHY_OUT = namesOf(WhyOut);

/** The places in `CITY` that a view's indexes stand for: those of the objects that it lists, and then the rest. */
export const cityOrder = (listed: number[]): number[] => [...new Set([...listed, ...CITY.keys()])];

/** The items whose bits are set. */
export const itemsIn = <T>(bits: number, items: readonly T[]): T[] => items.filter((_, index) => (bits >> index) & 1);
export const countBits = (bits: number): number => bits.toString(2).replaceAll('0', '').length;

/** The bits of the missions that are done once. Those below the rainbow's are the loops. */
export const MARKS = { rainbow: RAINBOW_MARK, airport: AREA_MARK << (2 * AIRPORT), green: AREA_MARK << (2 * GREEN) };
export const POINTS = {
  run: RUN_POINTS,
  loop: 1,
  area: countBits(AREA_MARK),
  rainbow: countBits(RAINBOW_MARK),
  match: MATCH_POINTS,
};
