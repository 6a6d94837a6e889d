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
  /** The effort of each move in those games. */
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

/** A build of the core that plays itself, and the networks that it plays by. */
export interface SelfPlay<Name extends string = string> {
  networks: Record<Name, Network>;
  /** Hands the core the networks' present weights, and gives them in the order of the weights file. */
  loadWeights(): Int8Array;
  /** Plays one game, and adds what each network should learn from it. */
  playGame(add: (network: Name, example: Example) => void): void;
  /** A few words on the games played since the last call. */
  report?(): string;
}

/** How one weights file is made, from nothing. */
export interface Recipe {
  game: string;
  /** Tells a game's recipes apart. */
  name: string;
  /** From the project's root. The file exports `WEIGHTS`. */
  file: string;
  defaults: Settings;
  /** All chance must come from `random`. */
  prepare(settings: Settings, random: SeededRandom): Promise<SelfPlay>;
}
