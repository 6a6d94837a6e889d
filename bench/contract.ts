// What the benchmark and the arena ask of a game.

import type { Binding } from '../src/binding/binding.js';
import type { Build } from '../src/core/core.js';
import type { Core } from '../src/methods.js';
import type { Bot, GameRecord } from '../src/types.js';

export type { Build };

/** One pass over a workload's fixed positions. It returns a digest of its answers, on which all sides must agree. */
export type Pass = () => number;

/** Another way to do a workload. */
export interface Rival {
  name: string;
  /** Where the two sides are not like for like, a sentence that says how. It is shown with the ratio. */
  note?: string;
  /** Does all the set-up, which is not timed. */
  prepare(build: Build): Pass | Promise<Pass>;
}

/** Templates by code, and then by language. A game's own are the default export of `bench/games/<game>/texts.ts`. */
export type Texts = Record<string, Record<string, string>>;

export interface Workload {
  /** Its title is the text `<game>.<id>`. */
  id: string;
  /** What one operation is, in the plural, such as "positions". A chart shows the text `rate.<unit>`. */
  unit: string;
  /** It times a call that no player waits for, so a visitor's page leaves it out. */
  isForProgrammers?: boolean;
  /** The core's side, with the number of operations in a pass. A pass takes from 1 ms to about 300 ms on every side. */
  prepare(build: Build): { pass: Pass; operations: number };
  rivals: Rival[];
}

/** A kernel at its usual size and at ten times that. */
export interface Growth {
  /** Its title is the text `growth.<id>`. */
  id: string;
  prepare(build: Build, scale: 1 | 10): Pass;
}

/** The default export of `bench/games/<game>/suite.ts`. It runs in browsers too, and imports no peer. */
export interface GameSuite {
  game: string;
  /** Unfinished positions from real games, for the search figures and the signature. */
  positions: GameRecord[];
  workloads: Workload[];
  growth: Growth[];
}

/** The default export of `bench/games/<game>/peers.ts`: rivals that need a development dependency, by workload. */
export type Peers = Record<string, Rival[]>;

/** The default export of `bench/games/<game>/players.ts`: the baseline players, by name. */
export type Players = Record<string, (core: Core, binding: Binding) => Bot>;
