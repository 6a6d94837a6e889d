import { LAST_ROUND } from '../../../assembly/games/elfenland/codes.js';
import { INPUT_COUNT } from '../../../assembly/games/elfenland/search/codes.js';
import { squaredLoss } from '../../losses.js';
import { Network } from '../../network.js';
import type { Recipe } from '../../recipe.js';
import { loadSelfPlayCore } from './core.js';
import { exampleOf, FIRST_COUNT, worthOf } from './examples.js';

const SEATS = [2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 3, 3, 4, 5, 6];
const WEAK_STARTS = 0.25;
const NARROWEST = 8;
const WIDEST = 256;

/** A place is worth the place that the seat reaches in the next round. `iterations` is the width of the last beams. */
export const ELFENLAND_RECIPE: Recipe = {
  game: 'elfenland',
  name: 'outlook',
  file: 'assembly/games/elfenland/search/weights.ts',
  defaults: { generations: 24, games: 9000, iterations: 64, passes: 12, memory: 6, rate: 4000, stop: 22 },

  async prepare({ generations, games, iterations }, random) {
    const core = await loadSelfPlayCore();
    const { units } = core;
    const shape = { inputs: INPUT_COUNT, units, outputs: LAST_ROUND - 1, inputStep: 1, weightStep: 1 / 64 };
    const outlook = await Network.create({ ...shape, loss: squaredLoss });
    outlook.randomise(random, 0.4);
    for (let at = FIRST_COUNT * units; at < outlook.weights.length; at++) outlook.weights[at] /= 8;
    // The first row belongs to the capital, which has no marker. The core needs it to be zero.
    outlook.weights.fill(0, 0, units);

    let [played, total, counted] = [0, 0, 0];
    return {
      networks: { outlook },
      loadWeights() {
        const bytes = outlook.bytes();
        core.loadWeights(bytes);
        return bytes;
      },
      playGame(add) {
        const width = Math.min(Math.max(Math.ceil((iterations * ++played) / (generations * games)), NARROWEST), WIDEST);
        const weakRounds = random.next() < WEAK_STARTS ? 1 + random.below(LAST_ROUND - 1) : 0;
        const players = random.pick(SEATS);
        const settings = { players, amigo: random.next() < 0.15, townCards: random.next() < 0.9, width, weakRounds };
        for (const places of core.play(random.below(2 ** 31), settings)) {
          for (let round = Math.max(weakRounds, 1); round < LAST_ROUND; round++) {
            if (places[round - 1].wanted) add('outlook', exampleOf(places[round - 1], places[round], settings));
          }
          if (weakRounds > 0 || players > 2 || settings.amigo || !settings.townCards) continue;
          total += worthOf(places[LAST_ROUND - 1]);
          counted++;
        }
      },
      report() {
        const summary = `a two-seat game ends with a worth of ${(total / counted).toFixed(3)}`;
        total = counted = 0;
        return summary;
      },
    };
  },
};
