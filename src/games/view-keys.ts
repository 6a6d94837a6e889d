// The keys of each game's views, which the compiler holds to their types. Importing this loads no rules.

import type { View } from '../types.js';
import type { ElfenlandView } from './elfenland/types.js';
import type { HighwayView } from './highway/types.js';
import type { TradewaysView } from './tradeways/types.js';

/** Every key of a part of a view: 1 for one whose value needs no closer look. */
export type Keys<Part> = { [Key in keyof Part]-?: 1 | KeysWithin<NonNullable<Part[Key]>> };
type KeysWithin<Value> = Value extends (infer Item)[]
  ? KeysWithin<NonNullable<Item>>
  : Value extends object
    ? Keys<Value>
    : never;

export interface AnyKeys {
  [key: string]: AnyKeys | 1;
}

export const VIEW_KEYS: Record<string, AnyKeys> = {
  tradeways: {
    columns: { id: 1, exits: 1, cubes: 1, bottom: 1 },
    pawns: { column: 1, row: 1 },
    goods: 1,
    faceUp: { id: 1, exits: 1, cubes: 1 },
    deck: 1,
    idleMoves: 1,
    idleLimit: 1,
    prices: 1,
    paths: 1,
    arrivalCards: 1,
  } satisfies Keys<Omit<TradewaysView, keyof View>>,
  highway: {
    phase: 1,
    city: { kind: 1, x: 1, y: 1, radius: 1 },
    posts: { owner: 1, x: 1, y: 1, height: 1, kind: 1, open: 1 },
    roads: { from: 1, to: 1, owner: 1, cars: 1, carTypes: 1, inRun: 1, overFree: 1, underFree: 1 },
    crossings: 1,
    supplies: 1,
    missions: { runs: 1, loops: 1, airport: 1, green: 1, rainbow: 1, matches: 1 },
    out: 1,
    carsToPick: 1,
  } satisfies Keys<Omit<HighwayView, keyof View>>,
  elfenland: {
    round: 1,
    phase: 1,
    first: 1,
    drawsLeft: 1,
    passes: 1,
    row: 1,
    counters: 1,
    obstacles: 1,
    seats: {
      town: 1,
      markers: 1,
      hand: 1,
      hiddenCards: 1,
      paid: 1,
      discarded: 1,
      hiddenDiscards: 1,
      openCounters: 1,
      secretCounters: 1,
      obstacle: 1,
      townCard: 1,
    },
  } satisfies Keys<Omit<ElfenlandView, keyof View>>,
};
