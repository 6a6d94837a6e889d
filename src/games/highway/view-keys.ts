import type { OwnKeys } from '../view-keys.js';
import type { HighwayView } from './types.js';

export const VIEW_KEYS = {
  phase: 1,
  city: { kind: 1, x: 1, y: 1, radius: 1 },
  posts: { owner: 1, x: 1, y: 1, height: 1, kind: 1, open: 1 },
  roads: { from: 1, to: 1, owner: 1, cars: 1, carTypes: 1, inRun: 1, overFree: 1, underFree: 1 },
  crossings: 1,
  supplies: 1,
  missions: { runs: 1, loops: 1, airport: 1, green: 1, rainbow: 1, matches: 1 },
  out: 1,
  carsToPick: 1,
} satisfies OwnKeys<HighwayView>;
