// A generation's games are played in lots. A lot depends on its order alone, so any process may play it, or an earlier run.

import { seededRandom } from '../bench/random.js';
import { ExampleWriter, type Examples } from './examples.js';
import type { GameFigures, SelfPlay } from './recipe.js';

export interface LotOrder {
  /** The names of the networks. */
  networks: string[];
  weights: Int8Array;
  seed: string;
  games: number;
  iterations: number;
}

export interface Lot {
  examples: Record<string, Examples>;
  figures: GameFigures[];
}

export function playLot(selfPlay: SelfPlay, { networks, weights, seed, games, iterations }: LotOrder): Lot {
  const random = seededRandom(seed);
  const writers = new Map(networks.map((name) => [name, new ExampleWriter()]));
  selfPlay.loadWeights(weights);
  const figures = Array.from({ length: games }, () =>
    selfPlay.playGame(iterations, random, (name, example) => writers.get(name)!.add(example)),
  );
  return { examples: Object.fromEntries([...writers].map(([name, writer]) => [name, writer.finish()])), figures };
}
