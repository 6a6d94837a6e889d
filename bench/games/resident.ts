// Like its rivals, a kernel finds each position ready in its memory, as it does in a search.

import type { Binding } from '../../src/binding/binding.js';
import type { Position } from '../../src/binding/position.js';

export interface Resident {
  addresses: number[];
  /** Puts the positions at their addresses, in the input buffer, which other work uses between passes. */
  load(): void;
}

export function makeResident(binding: Binding, positions: Position[]): Resident {
  const size = binding.exports.positionSize(positions[0].handle);
  const bytes = new Uint8Array(size * positions.length);
  const addresses = positions.map((position, index) => {
    position.request();
    bytes.set(binding.positionBytes(size), index * size);
    return binding.exports.inputAddress.value + index * size;
  });
  return { addresses, load: () => void binding.request(new Int32Array(bytes.buffer)) };
}
