// Highway's words, each at the number by which the core knows it.

import type { HighwayCarType, HighwayMoveKind, HighwayObjectKind, HighwayPhase, HighwayPostKind } from './types.js';

export const EDGE = 120;
export const TALLEST = 10;

export const POST_KINDS: readonly HighwayPostKind[] = ['pillar', 'junction', 'foot'];
export const MOVE_KINDS: readonly HighwayMoveKind[] = ['road', 'junction', 'exit'];
export const PHASES: readonly HighwayPhase[] = ['city', 'car', 'build', 'over'];
export const OBJECT_KINDS: readonly HighwayObjectKind[] = ['building', 'tower', 'airport', 'green', 'rainbow'];
/** The city's objects, in the order in which they are placed. */
export const CITY: readonly HighwayObjectKind[] = ['building', 'building', ...OBJECT_KINDS];
export const CAR_TYPES: readonly HighwayCarType[] = [
  'sedan',
  'taxi',
  'bus',
  'truck',
  'van',
  'coupe',
  'police',
  'ambulance',
  'tanker',
  'camper',
];

/** The items whose bits are set. */
export const itemsIn = <T>(bits: number, items: readonly T[]): T[] => items.filter((_, index) => (bits >> index) & 1);

export const WHY_OUT = ['roads', 'pillars', 'pieces', 'room'] as const;
export const POINTS = { run: 2, loop: 1, area: 2, rainbow: 1, match: 1 };
