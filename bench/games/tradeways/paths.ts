// The path kernel's workload: the ends and prices of the four start paths after each legal move of many positions.

import type { Binding } from '../../../src/binding/binding.js';
import { openView } from '../../../src/queries/views.js';
import type { TradewaysExports } from '../../../src/games/tradeways/index.js';
import type { TradewaysView } from '../../../src/games/tradeways/types.js';
import type { Pass, Workload } from '../../contract.js';
import { seededRandom } from '../../random.js';
import { everyView, fold } from './positions.js';
import { tableOf } from './rules.js';
import { Tracer } from './tracer.js';

/** A pass resolves each position this many times, so that loading positions and reading answers count for little. */
const ROUNDS = 200;

// The layout of `MoveList` in `assembly/games/tradeways/moves.ts`, in words.
const MAX_MOVES = 224;
const ENDS_AT = 4 + MAX_MOVES;
const PRICES_AT = ENDS_AT + MAX_MOVES;
const LIST_WORDS = PRICES_AT + MAX_MOVES;

/** The positions and their lists of moves lie side by side in the core's input buffer. */
export function resolveInCore(binding: Binding, views: TradewaysView[]): { pass: Pass; operations: number } {
  const core = binding.request<TradewaysExports>();
  const positionWords = core.positionSize(binding.handleOf('tradeways')) / 4;
  const stride = positionWords + LIST_WORDS;
  const first: number = core.inputAddress.value;
  const words = new Int32Array(core.memory.buffer, first, views.length * stride);
  const [positionBytes, strideBytes, end] = [4 * positionWords, 4 * stride, first + words.byteLength];

  const positions = views.map((view) => {
    openView(binding, view).request();
    return new Int32Array(binding.positionBytes(positionBytes).slice().buffer);
  });
  const counts = positions.map((position, index) => {
    words.set(position, index * stride);
    return core.tradewaysList(first + index * strideBytes, first + index * strideBytes + positionBytes);
  });
  const loaded = words.slice();

  const pass = (): number => {
    words.set(loaded);
    for (let round = 0; round < ROUNDS; round++) core.tradewaysResolve(first, end);
    let digest = 0;
    for (const [index, count] of counts.entries()) {
      const list = index * stride + positionWords;
      for (let at = list; at < list + count; at++)
        digest = fold(fold(digest, words[at + ENDS_AT]), words[at + PRICES_AT]);
    }
    return digest;
  };
  return { pass, operations: ROUNDS * views.length };
}

export function resolveInJavaScript(views: TradewaysView[]): Pass {
  const tracers = views.map((view) => new Tracer(tableOf(view, seededRandom(0)), view.turn as number));
  return () => {
    for (let round = 0; round < ROUNDS; round++) {
      for (let index = 0; index < tracers.length; index++) tracers[index].resolve();
    }
    let digest = 0;
    for (const { ends, prices } of tracers) {
      for (let move = 0; move < ends.length; move++) digest = fold(fold(digest, ends[move]), prices[move]);
    }
    return digest;
  };
}

export const paths: Workload = {
  id: 'paths',
  unit: 'positions',
  prepare: ({ core, binding }) => resolveInCore(binding, everyView(core)),
  rivals: [{ name: 'typed-array JavaScript', prepare: ({ core }) => resolveInJavaScript(everyView(core)) }],
};
