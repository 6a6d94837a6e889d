import { seededRandom } from '../bench/random.js';
import { Examples } from './examples.js';
import type { Recipe, Settings } from './recipe.js';

/** Plays and learns by turns, and gives the last weights. The same arguments give the same weights. */
export async function train(
  recipe: Recipe,
  settings: Settings,
  seed: string,
  onGeneration: (summary: string, weights: Int8Array, generation: number) => void = () => {},
): Promise<Int8Array> {
  const { generations, games, passes, memory, rate, stop = generations } = settings;
  const random = seededRandom(seed);
  const selfPlay = await recipe.prepare(settings, random);
  const names = Object.keys(selfPlay.networks);
  let recent: Record<string, Examples>[] = [];
  let weights = selfPlay.loadWeights();

  for (let generation = 0; generation < Math.min(stop, generations); generation++) {
    const fresh = Object.fromEntries(names.map((name) => [name, new Examples()]));
    for (let game = 0; game < games; game++) selfPlay.playGame((name, example) => fresh[name].add(example));
    // The first targets come from networks that knew little, so they are soon forgotten.
    recent = [...recent, fresh].slice(-Math.min(memory, 1 + (generation >> 1)));

    const stride = (rate / 1e6) * (1 - (0.75 * generation) / Math.max(generations - 1, 1));
    const losses = names.map((name) => {
      const examples = recent.map((earlier) => earlier[name]);
      const loss = selfPlay.networks[name].fit(examples, passes * fresh[name].count, stride, random);
      return `${name}: ${fresh[name].count} examples, loss ${loss.toFixed(4)}`;
    });
    weights = selfPlay.loadWeights();
    const notes = [...losses, ...(selfPlay.report ? [selfPlay.report()] : [])];
    onGeneration(`Generation ${generation + 1}. ${notes.join('; ')}`, weights, generation + 1);
  }
  return weights;
}
