// Random playouts in the core. `peers.ts` plays the very same ones.

import type { TradewaysExports } from '../../../src/games/tradeways/index.js';
import { seedWords } from '../../../src/seed.js';
import type { Workload } from '../../contract.js';
import { fold, POSITIONS, wholePosition } from './positions.js';

/** MCTSBot's own default. */
export const PLAYOUT_DEPTH = 50;
export const PLAYOUTS_EACH = 4;
export const PLAYOUT_SEED = 'playouts';
export const PLAYOUT_POSITIONS = POSITIONS.filter((_, index) => index % 2 === 0);

export const playouts: Workload = {
  id: 'playouts',
  unit: 'playouts',
  prepare({ binding }) {
    const positions = PLAYOUT_POSITIONS.map((record) => wholePosition(binding, record));
    const seed = seedWords(PLAYOUT_SEED);
    const pass = (): number => {
      let digest = 0;
      for (const position of positions) {
        position.request<TradewaysExports>(seed).tradewaysPlayouts(position.address, PLAYOUTS_EACH, PLAYOUT_DEPTH);
        for (const scores = binding.output(); !scores.done;) digest = fold(digest, scores.int());
      }
      return digest;
    };
    return { pass, operations: positions.length * PLAYOUTS_EACH };
  },
  rivals: [],
};
