import { LAST_ROUND } from '../../../assembly/games/elfenland/codes.js';
import { INPUT_COUNT, UNITS } from '../../../assembly/games/elfenland/search/codes.js';
import { mean } from '../../../bench/statistics.js';
import { squaredLoss } from '../../losses.js';
import { Network } from '../../network.js';
import type { GameFigures, Recipe } from '../../recipe.js';
import { loadSelfPlayCore } from './core.js';
import { exampleOf, FIRST_COUNT, worthOf } from './examples.js';

const SEATS = [2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 3, 3, 4, 5, 6];
const WEAK_STARTS = 0.25;
const SWAPS = 0.5;
const NARROWEST = 8;
const WIDEST = 256;

/** A place is worth the place that the seat reaches in the next round. `iterations` is the width of the last beams. */
export const OUTLOOK_RECIPE: Recipe = {
  game: 'elfenland',
  name: 'outlook',
  file: 'assembly/games/elfenland/search/weights.ts',
  defaults: { generations: 24, games: 9600, iterations: 56, passes: 12, memory: 8, rate: 4000 },

  async createNetworks(random) {
    const shape = { inputs: INPUT_COUNT, units: UNITS, outputs: LAST_ROUND - 1, inputStep: 1, weightStep: 1 / 64 };
    const outlook = await Network.create({ ...shape, loss: squaredLoss });
    outlook.randomise(random, 0.4);
    for (let at = FIRST_COUNT * UNITS; at < outlook.weights.length; at++) outlook.weights[at] /= 8;
    // The first row belongs to the capital, which has no marker. The core needs it to be zero.
    outlook.weights.fill(0, 0, UNITS);
    return { outlook };
  },

  async createSelfPlay() {
    const core = await loadSelfPlayCore();
    return {
      loadWeights: core.loadWeights,
      playGame(iterations, random, add): GameFigures {
        const width = Math.min(Math.max(iterations, NARROWEST), WIDEST);
        const weakRounds = random.next() < WEAK_STARTS ? 1 + random.below(LAST_ROUND - 1) : 0;
        const swapRound = random.next() < SWAPS ? random.pick([1, 2, 3, 3]) : 0;
        const players = random.pick(SEATS);
        const settings = { players, amigo: random.next() < 0.15, townCards: random.next() < 0.9, width, weakRounds };
        const seats = core.play(random.below(2 ** 31), { ...settings, swapRound });
        for (const places of seats) {
          for (let round = Math.max(weakRounds, 1); round < LAST_ROUND; round++) {
            if (places[round - 1].wanted) add('outlook', exampleOf(places[round - 1], places[round], settings));
          }
        }
        const isUsual = weakRounds + swapRound === 0 && players === 2 && !settings.amigo && settings.townCards;
        return isUsual ? { 'final worth': mean(seats.map((places) => worthOf(places[LAST_ROUND - 1]))) } : {};
      },
    };
  },
};
