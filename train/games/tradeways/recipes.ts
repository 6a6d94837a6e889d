import type { SeededRandom } from '../../../bench/random.js';
import { chanceLoss } from '../../losses.js';
import { Network } from '../../network.js';
import type { Recipe, SelfPlay, Settings } from '../../recipe.js';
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

async function prepare(seats: number[], settings: Settings, random: SeededRandom): Promise<SelfPlay<'value'>> {
  const core = await loadSelfPlayCore();
  const [inputs, units] = [core.inputCount.value, core.unitCount.value];
  const value = await Network.create({ inputs, units, inputStep: 1 / 16, weightStep: 1 / 64, loss: chanceLoss });
  begin(value, random);
  let [played, moves, idle] = [0, 0, 0];
  return {
    networks: { value },
    loadWeights() {
      const bytes = value.bytes();
      new Int8Array(core.memory.buffer, core.weightsAddress.value).set(bytes);
      core.loadWeights(seats[0], core.weightsAddress.value);
      return bytes;
    },
    playGame(add) {
      // A network that knows little learns as much from shallow games, so the effort rises as it learns.
      const progress = played++ / (settings.generations * settings.games);
      const iterations = Math.ceil(settings.iterations * progress);
      moves += playGame(core, random.pick(seats), iterations, random, (example) => add('value', example));
      idle += core.stalled();
    },
    report() {
      const summary = `${Math.round(moves / settings.games)} moves a game, ${idle} idle endings`;
      moves = idle = 0;
      return summary;
    },
  };
}

const recipe = (name: string, seats: number[], defaults: Settings): Recipe => ({
  game: 'tradeways',
  name,
  file: `assembly/games/tradeways/search/${name}-weights.ts`,
  defaults,
  prepare: (settings, random) => prepare(seats, settings, random),
});

export const TRADEWAYS_RECIPES = [
  recipe('duel', [2], { generations: 22, games: 900, iterations: 4, passes: 10, memory: 5, rate: 5000 }),
  recipe('crowd', [3, 4], { generations: 14, games: 1500, iterations: 0, passes: 3, memory: 4, rate: 4000 }),
];
