import type { SeededRandom } from '../../../bench/random.js';
import { chanceLoss } from '../../losses.js';
import { Network } from '../../network.js';
import type { Recipe, Settings } from '../../recipe.js';
import { loadSelfPlayCore } from './core.js';
import { playGame } from './self-play.js';

/** In `features.ts`, each of the two seats has this many inputs, and these are the points that it lacks. */
const SEAT_INPUTS = 40;
const GAP_INPUTS = [0, 20, 21, 22, 23, 24, 25, 26];

/** Starts from noise and one idea, that small gaps are good. From noise alone, self-play settles for ties. */
function begin(network: Network, random: SeededRandom): void {
  const { weights, shape } = network;
  network.randomise(random, 0.1);
  for (const [unit, sign] of [1, -1].entries()) {
    for (let input = 0; input < shape.inputs; input++) weights[input * shape.units + unit] = 0;
    for (const gap of GAP_INPUTS) {
      weights[gap * shape.units + unit] = -sign / 2;
      weights[(SEAT_INPUTS + gap) * shape.units + unit] = sign / 2;
    }
    weights[shape.inputs * shape.units + unit] = sign;
  }
}

const recipe = (name: string, seats: number[], defaults: Settings): Recipe => ({
  game: 'tradeways',
  name,
  file: `assembly/games/tradeways/search/${name}-weights.ts`,
  defaults,

  async createNetworks(random) {
    const { inputCount, unitCount } = await loadSelfPlayCore();
    const shape = { inputs: inputCount.value, units: unitCount.value, inputStep: 1 / 16, weightStep: 1 / 64 };
    const value = await Network.create({ ...shape, loss: chanceLoss });
    begin(value, random);
    return { value };
  },

  async createSelfPlay() {
    const core = await loadSelfPlayCore();
    return {
      loadWeights(weights) {
        new Int8Array(core.memory.buffer, core.weightsAddress.value).set(weights);
        core.loadWeights(seats[0], core.weightsAddress.value);
      },
      playGame(iterations, random, add) {
        const moves = playGame(core, random.pick(seats), iterations, random, (example) => add('value', example));
        return { moves, idle: core.stalled() };
      },
    };
  },
});

export const TRADEWAYS_RECIPES = [
  recipe('duel', [2], { generations: 28, games: 1600, iterations: 8, passes: 10, memory: 8, rate: 5000 }),
  recipe('crowd', [3, 4], { generations: 20, games: 1600, iterations: 2, passes: 4, memory: 7, rate: 4000 }),
];
