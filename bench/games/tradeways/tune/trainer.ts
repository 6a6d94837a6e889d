// Builds and loads `assembly/games/tradeways/self-play.ts`, which plays games with no views or text in between.

import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';

export const INPUT_COUNT = 64;
export const HIDDEN_UNITS = 16;
export const NETWORK_WEIGHTS = (INPUT_COUNT + 1) * HIDDEN_UNITS;
export const SCORE_UNIT = 256;

interface TrainerExports {
  memory: WebAssembly.Memory;
  optionsAddress: WebAssembly.Global;
  inputsAddress: WebAssembly.Global;
  weightsAddress: WebAssembly.Global;
  setUp(players: number, seed: number): void;
  turn(): number;
  winners(): number;
  stalled(): number;
  think(level: number, iterations: number): number;
  race(hoard: number): number;
  searchScore(): number;
  standing(): number;
  searchDepth(): number;
  evaluate(seat: number): number;
  play(move: number): void;
}

export interface Trainer extends TrainerExports {
  /** `columns`, `target`, and 0 or 1 for `push` and `travel`, as the next `setUp` will read them. */
  options: Int32Array;
  inputs: Int16Array;
  /** The network for two seats, then that for more. */
  weights: Int16Array;
}

export const DEFAULT_OPTIONS = [4, 32, 0, 0];

export function buildTrainer(file: string): void {
  const compiler = 'node_modules/assemblyscript/bin/asc.js';
  const config = 'bench/games/tradeways/tune/asconfig.json';
  execFileSync(process.execPath, [compiler, '--config', config, '--outFile', file], { stdio: 'inherit' });
}

export function loadTrainer(file: string): Trainer {
  const instance = new WebAssembly.Instance(new WebAssembly.Module(readFileSync(file)));
  const exports = instance.exports as unknown as TrainerExports;
  const { buffer } = exports.memory;
  return {
    ...exports,
    options: new Int32Array(buffer, exports.optionsAddress.value, DEFAULT_OPTIONS.length),
    inputs: new Int16Array(buffer, exports.inputsAddress.value, INPUT_COUNT),
    weights: new Int16Array(buffer, exports.weightsAddress.value, 2 * NETWORK_WEIGHTS),
  };
}

/** The seat's part of the win, given the winners as one bit a seat. */
export function shareOf(winners: number, seat: number): number {
  const sharers = winners.toString(2).replaceAll('0', '').length;
  return ((winners >> seat) & 1) / sharers;
}

export const logistic = (logOdds: number): number => 1 / (1 + Math.exp(-logOdds));
