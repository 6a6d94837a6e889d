import { seededRandom } from '../bench/random.js';
import { mean } from '../bench/statistics.js';
import { countOf } from './examples.js';
import type { Lot, LotOrder } from './lots.js';
import type { Recipe, Settings } from './recipe.js';

const LOTS_A_GENERATION = 8;

export interface Run {
  settings: Settings;
  seed: string;
  play(orders: LotOrder[]): Promise<Lot[]>;
  onGeneration?(summary: string, weights: Int8Array, generation: number): void;
}

function describeGames(lots: Lot[]): string[] {
  const games = lots.flatMap(({ figures }) => figures);
  const names = new Set(games.flatMap(Object.keys));
  return [...names].map((name) => `${name} ${mean(games.flatMap((game) => game[name] ?? [])).toFixed(3)}`);
}

/** Plays and learns by turns, and gives the last weights. The same settings and seed give the same weights. */
export async function train(recipe: Recipe, { settings, seed, play, onGeneration }: Run): Promise<Int8Array> {
  const { generations, games, iterations, passes, memory, rate, stop = generations } = settings;
  const random = seededRandom(seed);
  const networks = await recipe.createNetworks(random);
  const names = Object.keys(networks);
  const currentWeights = (): Int8Array => Int8Array.from(names.flatMap((name) => [...networks[name].bytes()]));
  let recent: Lot[][] = [];

  for (let generation = 1; generation <= Math.min(stop, generations); generation++) {
    const fresh = await play(
      Array.from({ length: LOTS_A_GENERATION }, (_, lot) => ({
        networks: names,
        weights: currentWeights(),
        seed: `${seed} ${generation} ${lot}`,
        games: Math.floor((games + lot) / LOTS_A_GENERATION),
        iterations: Math.round((iterations * generation) / generations),
      })),
    );
    // The first targets come from networks that knew little, so they are soon forgotten.
    recent = [...recent, fresh].slice(-Math.min(memory, Math.ceil(generation / 2)));

    const stride = (rate / 1e6) * (1 - (0.75 * (generation - 1)) / Math.max(generations - 1, 1));
    const losses = names.map((name) => {
      const count = countOf(fresh.map(({ examples }) => examples[name]));
      const lists = recent.flat().map(({ examples }) => examples[name]);
      return `${name}: ${count} examples, loss ${networks[name].fit(lists, passes * count, stride, random).toFixed(4)}`;
    });
    const summary = `Generation ${generation}. ${[...losses, ...describeGames(fresh)].join('; ')}`;
    onGeneration?.(summary, currentWeights(), generation);
  }
  return currentWeights();
}
