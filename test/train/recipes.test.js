import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { hashText } from '../../src/seed.js';
import { RECIPES } from '../../train/games/index.js';
import { train } from '../../train/train.js';
import { weightsFile } from '../../train/weights-file.js';
import { IS_FULL } from '../full.js';

/**
 * What a tiny run of each recipe makes. When one of these changes, the command in that recipe's file no longer makes the
 * file's weights: run the command again, and then change the number.
 */
const FINGERPRINTS = {
  'tradeways duel': 2448699728,
  'tradeways crowd': 116023304,
  'highway one-way': 2421734700,
  'highway both-ways': 733842896,
  'elfenland outlook': 2142486560,
};
const TINY = { generations: 2, games: 4, passes: 20, rate: 20_000 };
const COMPILING_MS = 300_000;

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
      const weights = await train(recipe, settings, 'tiny', (_, bytes) => generations.push(bytes));
      expect(weights).toHaveLength(weightsIn(source).length);
      expect(generations[0]).not.toEqual(weights);
      expect(await train(recipe, settings, 'other')).not.toEqual(weights);
      expect(await train(recipe, settings, 'tiny')).toEqual(weights);
      expect(hashText(weights.join())).toBe(FINGERPRINTS[name]);
    },
  );
});
