import { describe, expect, it } from 'vitest';
import { seededRandom } from '../../bench/random.js';
import { ExampleWriter } from '../../train/examples.js';
import { chanceLoss, choiceLoss, logistic, squaredLoss } from '../../train/losses.js';
import { Network } from '../../train/network.js';

/** Something that no linear model can learn. */
const truth = ([a, b]) => Math.abs(a - b) / 4 - 1;

describe('a network', () => {
  it.each([
    ['a number', squaredLoss, 1, 0.01, ([row]) => [truth(row)]],
    ['a chance', chanceLoss, 1, 0.001, ([row]) => [logistic(truth(row))]],
    [
      'a choice',
      choiceLoss,
      2,
      0.2,
      ([a, b]) => [a, b].map((row) => (1 + Math.sign(2 * truth(row) - truth(a) - truth(b))) / 2),
    ],
  ])('learns %s', async (_, loss, rowCount, bound, targetsOf) => {
    const random = seededRandom('network');
    const network = await Network.create({ inputs: 3, units: 32, inputStep: 1 / 4, weightStep: 1 / 32, loss });
    network.randomise(random, 0.5);
    const examples = new ExampleWriter();
    for (let count = 0; count < 500; count++) {
      const rows = Array.from({ length: rowCount }, () => [random.below(12), random.below(12), 4]);
      examples.add({ inputs: rows.flat(), targets: targetsOf(rows) });
    }
    expect(network.fit([examples.finish()], 500, 0, random)).toBeGreaterThan(2 * bound);
    expect(network.fit([examples.finish()], 60_000, 0.02, random)).toBeLessThan(bound);
  });
});
