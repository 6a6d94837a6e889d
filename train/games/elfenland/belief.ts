// The two networks of `assembly/games/elfenland/search/belief.ts`. The games do not depend on them.

import { Kind, TOWN_CARD_COUNT } from '../../../assembly/games/elfenland/codes.js';
import { BELIEF_UNITS, CLUE_ONE, CLUES, COUNT_CLASSES } from '../../../assembly/games/elfenland/search/codes.js';
import { Reader } from '../../../src/binding/binding.js';
import { compile } from '../../compile.js';
import type { Example } from '../../examples.js';
import { choiceLoss } from '../../losses.js';
import { Network } from '../../network.js';
import type { Recipe } from '../../recipe.js';

const SEATS = [2, 2, 2, 2, 3, 4, 5];
/** The shares of moves after which a seat's cards are guessed, and its town card. */
const CARD_SHARE = 0.05;
const TOWN_CARD_SHARE = 0.1;
/** A view written by hand has no history. */
const WITH_HISTORY = 0.85;

interface WatchedPlayExports {
  memory: WebAssembly.Memory;
  outputAddress: WebAssembly.Global;
  rewind(): void;
  outputLength(): number;
  setUp(seed: number, players: number, amigo: boolean): void;
  playOn(): number;
  writeCards(seat: number, watcher: number, withHistory: boolean): void;
  writeTownCards(seat: number, withHistory: boolean): void;
}

const choose = (n: number, k: number): number => (k < 0 || k > n ? 0 : k === 0 ? 1 : (choose(n - 1, k - 1) * n) / k);

/** For each kind of card, a choice among counts. The network learns only how that differs from a blind deal. */
function cardExamples(words: Reader): Example[] {
  const [size, unseen] = words.ints(2);
  return words.list(Kind.Raft + 1, () => {
    const [ofKind, held] = words.ints(2);
    const classOf = (count: number): number => Math.min(count, COUNT_CLASSES - 1);
    const blind = Array<number>(COUNT_CLASSES).fill(1e-9);
    for (let count = 0; count <= size; count++) {
      blind[classOf(count)] += (choose(ofKind, count) * choose(unseen - ofKind, size - count)) / choose(unseen, size);
    }
    return {
      inputs: words.ints(COUNT_CLASSES * CLUES),
      targets: blind.map((_, count) => Number(count === classOf(held))),
      bases: blind.map(Math.log),
    };
  });
}

function townCardExample(words: Reader): Example {
  const rows = words.list(TOWN_CARD_COUNT, () => ({ isHeld: words.int(), clues: words.ints(CLUES) }));
  return { inputs: rows.flatMap(({ clues }) => clues), targets: rows.map(({ isHeld }) => isHeld) };
}

export const BELIEF_RECIPE: Recipe = {
  game: 'elfenland',
  name: 'belief',
  file: 'assembly/games/elfenland/search/belief-weights.ts',
  defaults: { generations: 5, games: 2400, iterations: 0, passes: 5, memory: 3, rate: 5000 },

  async createNetworks(random) {
    const shape = { inputs: CLUES, units: BELIEF_UNITS, inputStep: 1 / CLUE_ONE, weightStep: 1 / 64, loss: choiceLoss };
    const networks = { cards: await Network.create(shape), 'town card': await Network.create(shape) };
    for (const network of Object.values(networks)) network.randomise(random, 0.4);
    return networks;
  },

  async createSelfPlay() {
    const instance = await WebAssembly.instantiate(await compile('assembly/games/elfenland/watched-play.ts'));
    const core = instance.exports as unknown as WatchedPlayExports;
    const output = new Int32Array(core.memory.buffer, core.outputAddress.value);
    function written(write: () => void): Reader {
      core.rewind();
      write();
      return new Reader(output, core.outputLength());
    }
    return {
      loadWeights() {},
      playGame(_iterations, random, add) {
        const players = random.pick(SEATS);
        core.setUp(random.below(2 ** 31), players, random.next() < 0.15);
        while (core.playOn()) {
          const [seat, withHistory] = [random.below(players), random.next() < WITH_HISTORY];
          if (random.next() < CARD_SHARE) {
            const words = written(() => core.writeCards(seat, (seat + 1) % players, withHistory));
            for (const example of cardExamples(words)) add('cards', example);
          }
          if (random.next() < TOWN_CARD_SHARE)
            add('town card', townCardExample(written(() => core.writeTownCards(seat, withHistory))));
        }
        return {};
      },
    };
  },
};
