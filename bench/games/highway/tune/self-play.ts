// Games of the search against itself, as examples for the networks.

import { main as compile } from 'assemblyscript/asc';
import { Binding } from '../../../../src/binding/binding.js';
import { Position } from '../../../../src/binding/position.js';
import { highway } from '../../../../src/games/highway/index.js';
import type { SeededRandom } from '../../../random.js';
import { POLICY_INPUTS, VALUE_INPUTS, type Example } from './network.js';

/** How often a turn is played at random, so that the value network meets poor positions too. */
const EXPLORATION = 0.03;
/** How much of a position's target comes from later in the game, rather than from its own search. */
const HINDSIGHT = 0.85;
/** How many other candidates the policy learns to rank the best move above. */
const RIVALS = 11;

interface TuningExports {
  weightsAddress: WebAssembly.Global;
  selfPlayTurn(position: number, seed: number, iterations: number, explore: boolean, rivals: number): void;
}

export interface Lessons {
  basic: Example[];
  missions: Example[];
  policy: Example[];
}

/** Compiles the core with its tuning exports, and gives it with the weights that it reads. */
export async function loadTuningCore(weightCount: number): Promise<{ binding: Binding; weights: Float32Array }> {
  let wasm = new Uint8Array();
  const flags = '--config none.json --runtime stub -O3 --noAssert --uncheckedBehavior always --enable simd';
  const { error, stderr } = await compile(
    ['assembly/games/highway/tuning.ts', '-o', 'tuning.wasm', '-u', 'abort=', '-u', 'TUNING=1', ...flags.split(' ')],
    { writeFile: (_name, contents) => void (wasm = new Uint8Array(contents as Uint8Array)) },
  );
  if (error) throw new Error(stderr.toString());
  const binding = new Binding((await WebAssembly.instantiate(wasm)).instance);
  const { memory, weightsAddress } = binding.request<TuningExports>();
  return { binding, weights: new Float32Array(memory.buffer, weightsAddress.value, weightCount) };
}

export function playGame(binding: Binding, iterations: number, random: SeededRandom, lessons: Lessons): void {
  const players = random.pick([2, 2, 2, 2, 2, 3, 4]);
  const mode = random.pick(['basic', 'missions'] as const);
  const city = random.pick([0, 0, 0, 0, 0, 0, 1, 2]);
  const word = (): number => random.below(2 ** 31);
  const input = [word(), word(), word(), word(), Number(mode === 'missions'), city, 0];
  // From here on the game is played in the core's own position buffer.
  Position.setUp(binding, highway, { players, options: {} }, input);
  const status = (): number[] => {
    binding.request().writeStatus(highway.coreIndex);
    return binding.output().ints(2);
  };

  const turns: { explored: boolean; seats: number[][] }[] = [];
  while (status()[0] >= 0) {
    const explored = random.next() < EXPLORATION;
    binding.request<TuningExports>().selfPlayTurn(binding.positionAddress, word(), iterations, explored, RIVALS);
    const output = binding.output();
    turns.push({ explored, seats: output.list(players, () => output.ints(2 + VALUE_INPUTS)) });
    if (output.done) continue;
    const inputs = Int8Array.from(output.ints((RIVALS + 1) * POLICY_INPUTS));
    lessons.policy.push({ inputs, shares: [1, ...Array.from({ length: RIVALS }, () => 0)] });
  }

  const winners = status()[1];
  let later = Array.from({ length: players }, (_, seat) => (winners >> seat) & 1);
  for (const { explored, seats } of turns.toReversed()) {
    const hindsight = explored ? 0 : HINDSIGHT;
    const total = later.reduce((sum, share) => sum + share);
    later = seats.map(([, value], seat) => ((1 - hindsight) * value) / 1e6 + (hindsight * later[seat]) / total);
    const running = [...seats.keys()].filter((seat) => seats[seat][0]);
    const sum = running.reduce((all, seat) => all + later[seat], 0);
    if (running.length < 2 || sum === 0) continue;
    const inputs = Int8Array.from(running.flatMap((seat) => seats[seat].slice(2)));
    lessons[mode].push({ inputs, shares: running.map((seat) => later[seat] / sum) });
  }
}
