// Emits broken rules and effects.

import { emit } from '../../exchange';
import { Fact } from './codes';

export { Fact, Part, Piece, WhyOut } from './codes';

let narrating = false;

/** The search plays by the same rules, but in silence. */
export function narrate(on: bool): void {
  narrating = on;
}

/** Emits a fact, unless silent. It gives false, so that a check can return it. */
export function tell(
  fact: Fact,
  a: i32 = 0,
  b: i32 = 0,
  c: i32 = 0,
  d: i32 = 0,
  e: i32 = 0,
  f: i32 = 0,
  g: i32 = 0,
): bool {
  if (narrating) emit(fact, a, b, c, d, e, f, g);
  return false;
}
