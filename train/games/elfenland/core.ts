// Drives `assembly/games/elfenland/self-play.ts`.

import { LAST_ROUND } from '../../../assembly/games/elfenland/codes.js';
import { POINT } from '../../../assembly/games/elfenland/search/codes.js';
import { Reader } from '../../../src/binding/binding.js';
import { compile } from '../../compile.js';

interface SelfPlayExports {
  memory: WebAssembly.Memory;
  outputAddress: WebAssembly.Global;
  weightsAddress: WebAssembly.Global;
  worthsAddress: WebAssembly.Global;
  worthColumns: WebAssembly.Global;
  rewind(): void;
  outputLength(): number;
  reloadWeights(): void;
  playGame(
    seed: number,
    players: number,
    amigo: boolean,
    cards: boolean,
    width: number,
    weakRounds: number,
    swapRound: number,
  ): void;
}

export interface GameSettings {
  players: number;
  amigo: boolean;
  townCards: boolean;
  /** Of the planner's beam. */
  width: number;
  /** How many rounds are played short-sightedly at first. */
  weakRounds: number;
  /** The round after which each seat gives back one marker and gets another, at random. */
  swapRound?: number;
}

/** Where one seat ended one round, and its merit there in points. */
export interface RoundEnd {
  round: number;
  merit: number;
  wanted: number;
  town: number;
  townCard: number;
  /** The bag of cards and the kind of counter that it keeps. */
  cards: number;
  counter: number;
  /** Before any are discarded. */
  cardsLeft: number;
}

export interface SelfPlayCore {
  /** The planner's `WORTHS`, in place, and the memory after them. A change needs `loadWeights`. */
  worths: Int32Array;
  /** How many of them each round has. */
  worthColumns: number;
  /** With no argument, it keeps the weights that it has. */
  loadWeights(weights?: Int8Array): void;
  /** Each seat's place after each round. */
  play(seed: number, settings: GameSettings): RoundEnd[][];
}

export async function loadSelfPlayCore(): Promise<SelfPlayCore> {
  const instance = await WebAssembly.instantiate(await compile('assembly/games/elfenland/self-play.ts'));
  const core = instance.exports as unknown as SelfPlayExports;
  const { buffer } = core.memory;
  const output = new Int32Array(buffer, core.outputAddress.value);
  return {
    worths: new Int32Array(buffer, core.worthsAddress.value),
    worthColumns: core.worthColumns.value,
    loadWeights(weights = new Int8Array()) {
      new Int8Array(buffer, core.weightsAddress.value).set(weights);
      core.reloadWeights();
    },
    play(seed, { players, amigo, townCards, width, weakRounds, swapRound = 0 }) {
      core.rewind();
      core.playGame(seed, players, amigo, townCards, width, weakRounds, swapRound);
      const words = new Reader(output, core.outputLength());
      const places: RoundEnd[][] = Array.from({ length: players }, () => []);
      for (let index = 0; index < LAST_ROUND * players; index++) {
        places[index % players].push({
          round: 1 + Math.floor(index / players),
          merit: words.int() / POINT,
          wanted: words.int(),
          town: words.int(),
          townCard: words.int(),
          cards: words.int(),
          counter: words.int(),
          cardsLeft: words.int(),
        });
      }
      return places;
    },
  };
}
