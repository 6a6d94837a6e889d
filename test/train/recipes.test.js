import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { hashText } from '../../src/seed.js';
import { Crew } from '../../train/crew.js';
import { RECIPES } from '../../train/games/index.js';
import { playLot } from '../../train/lots.js';
import { train } from '../../train/train.js';
import { weightsFile } from '../../train/weights-file.js';
import { IS_FULL } from '../full.js';

/**
 * What a tiny run of each recipe makes. When one of these changes, the command in that recipe's file no longer makes the
 * file's weights: run the command again, and then change the number.
 */
const FINGERPRINTS = {
  'tradeways duel': 64073305,
  'tradeways crowd': 806282466,
  'highway networks': 2517352667,
  'elfenland outlook': 3175743586,
  'elfenland belief': 3187161677,
};
const TINY = { generations: 2, games: 8, passes: 20, rate: 20_000 };
const COMPILING_MS = 300_000;

async function alone(recipe) {
  const selfPlay = await recipe.createSelfPlay();
  return async (orders) => orders.map((order) => playLot(selfPlay, order));
}

const weightsIn = (source) => source.slice(source.indexOf('([')).match(/-?\d+/g).map(Number);

describe.each(RECIPES.map((recipe) => [`${recipe.game} ${recipe.name}`, recipe]))('the recipe %s', (name, recipe) => {
  const source = readFileSync(recipe.file, 'utf8');

  it('made its file, with its default settings', () => {
    const [, seed] = /--seed (\S+)/.exec(source);
    expect(source).toBe(weightsFile(recipe, recipe.defaults, seed, Int8Array.from(weightsIn(source))));
  });

  it.runIf(IS_FULL)(
    'trains a tiny network, which depends on the seed and on nothing else',
    { timeout: COMPILING_MS },
    async () => {
      const settings = { ...recipe.defaults, ...TINY };
      const generations = [];
      const run = { settings, seed: 'tiny', play: await alone(recipe) };
      const weights = await train(recipe, { ...run, onGeneration: (_, bytes) => generations.push(bytes) });
      expect(weights).toHaveLength(weightsIn(source).length);
      expect(generations[0]).not.toEqual(weights);
      expect(await train(recipe, { ...run, seed: 'other' })).not.toEqual(weights);
      expect(await train(recipe, run)).toEqual(weights);
      expect(hashText(weights.join())).toBe(FINGERPRINTS[name]);
    },
  );
});

it.runIf(IS_FULL)(
  'gives the same weights on two processes, and plays no game twice',
  { timeout: COMPILING_MS },
  async () => {
    const [recipe] = RECIPES;
    const folder = mkdtempSync(join(tmpdir(), 'crossways-examples-'));
    const crew = new Crew(recipe, 2, folder);
    onTestFinished(() => {
      crew.dismiss();
      rmSync(folder, { recursive: true });
    });
    const run = { settings: { ...recipe.defaults, ...TINY }, seed: 'tiny', play: (orders) => crew.play(orders) };
    await train(recipe, { ...run, settings: { ...run.settings, stop: 1 } });
    expect(crew.reused).toBe(0);
    expect(await train(recipe, run)).toEqual(await train(recipe, { ...run, play: await alone(recipe) }));
    expect(crew.reused).toBe(8);
  },
);
