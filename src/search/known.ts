// An earlier review of a game, which a later one builds on.

import type { Field } from '../field.js';
import { MAX_MOVES } from '../records/check.js';
import type { ReviewedMove } from '../types.js';

/** The moves of the option `known`, up to the first that the record lacks. */
export function checkKnown(options: Field, moves: readonly string[]): ReviewedMove[] {
  const field = options.get('known');
  const known = field.isMissing ? [] : field.list(0, MAX_MOVES).map((item) => item.object() as unknown as ReviewedMove);
  const end = known.findIndex(({ index, move }, place) => index !== place || move !== moves[place]);
  return end < 0 ? known : known.slice(0, end);
}

/** The moves of the known turn that begins there. */
export const knownTurn = (known: ReviewedMove[], index: number): ReviewedMove[] =>
  known.slice(index, index + (known[index]?.turn?.length ?? 0));
