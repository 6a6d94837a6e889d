// Drives `assembly/games/tradeways/self-play.ts`, which plays games with no views or text in between.

import { encodeOptions, newGameOptions, resolveOptions } from '../../../src/binding/options.js';
import { tradewaysInfo as info } from '../../../src/games/tradeways/info.js';
import { compile } from '../../compile.js';

/** A score is the log of the odds, in parts of this. */
export const SCORE_UNIT = 256;
export const DEFAULT_OPTIONS = encodeOptions(info, newGameOptions(info, {}));
export const LEFT_OUT_OPTIONS = encodeOptions(info, resolveOptions(info, {}));

interface SelfPlayExports {
  memory: WebAssembly.Memory;
  optionsAddress: WebAssembly.Global;
  inputsAddress: WebAssembly.Global;
  weightsAddress: WebAssembly.Global;
  inputCount: WebAssembly.Global;
  unitCount: WebAssembly.Global;
  loadWeights(players: number, address: number): void;
  setUp(players: number, seed: number): void;
  turn(): number;
  winners(): number;
  stalled(): number;
  think(misjudgement: number, iterations: number): number;
  race(hoard: number): number;
  searchScore(): number;
  searchChance(seat: number): number;
  describeSeat(seat: number): void;
  play(move: number): void;
}

export interface SelfPlayCore extends SelfPlayExports {
  /** `columns`, `target`, and 0 or 1 for `push` and `travel`, as the next `setUp` will read them. */
  options: Int32Array;
  /** As the last `describeSeat` left them. */
  inputs: Int16Array;
}

export async function loadSelfPlayCore(): Promise<SelfPlayCore> {
  const instance = await WebAssembly.instantiate(await compile('assembly/games/tradeways/self-play.ts'));
  const exports = instance.exports as unknown as SelfPlayExports;
  const { buffer } = exports.memory;
  return {
    ...exports,
    options: new Int32Array(buffer, exports.optionsAddress.value, DEFAULT_OPTIONS.length),
    inputs: new Int16Array(buffer, exports.inputsAddress.value, exports.inputCount.value),
  };
}

/** The seat's part of the win, given the winners as one bit a seat. */
export function shareOf(winners: number, seat: number): number {
  const sharers = winners.toString(2).replaceAll('0', '').length;
  return ((winners >> seat) & 1) / sharers;
}
