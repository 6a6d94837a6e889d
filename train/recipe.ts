// What training asks of a game.

import type { SeededRandom } from '../bench/random.js';
import type { Example } from './examples.js';
import type { Network } from './network.js';

/** Each is a flag of the command. */
export interface Settings {
  /** How many times to play games and then learn from them. */
  generations: number;
  /** In each generation. */
  games: number;
  /** The effort of each move in the last generation. It rises to that, since early networks learn as much from quick games. */
  iterations: number;
  /** How many examples are drawn for each new one. */
  passes: number;
  /** How many of the latest generations they are drawn from. */
  memory: number;
  /** The learning rate of the first generation, in millionths. That of the last is a quarter of it. */
  rate: number;
  /** Ends after this generation, with the rate and the effort still on their way to the last. Default: the last. */
  stop?: number;
}

/** Figures of one game, such as its length. A generation's summary gives the mean of each. */
export type GameFigures = Record<string, number>;

/** A build of the core that plays itself. No game depends on those that it played before. */
export interface SelfPlay<Name extends string = string> {
  /** In the order of the weights file. */
  loadWeights(weights: Int8Array): void;
  /** Plays one game, with chance from `random` alone, and adds what each network should learn from it. */
  playGame(iterations: number, random: SeededRandom, add: (network: Name, example: Example) => void): GameFigures;
}

/** How one weights file is made, from nothing. */
export interface Recipe {
  game: string;
  /** Tells a game's recipes apart. */
  name: string;
  /** From the project's root. The file exports `WEIGHTS`. */
  file: string;
  defaults: Settings;
  /** The networks before they have learnt anything, in the order of the weights file. */
  createNetworks(random: SeededRandom): Promise<Record<string, Network>>;
  createSelfPlay(): Promise<SelfPlay>;
}
