import type { Engine } from '../../src/methods.js';
import type { Hint, View } from '../../src/types.js';

export interface Weighed {
  /** Its `move` is the first of those weighed, and its `line` begins with the rest. */
  hint: Hint;
  /** How much more chance the best move has. */
  loss: number;
}

/** Sets moves that are chosen together, such as a journey's legs, beside the best move. */
export async function weigh(
  engine: Engine,
  view: View,
  moves: readonly string[],
  best: string,
  signal?: AbortSignal,
): Promise<Weighed> {
  const [first, ...rest] = moves;
  // Chances from one search can be compared, and only then can it say what a move does worse.
  const { hints } = await engine.analyse(view, { moves: rest.length ? [best] : [best, first], signal });
  let hint = hints.find(({ move }) => move === first) ?? hints[0];
  if (rest.length > 0) {
    const before = await engine.preview(view, moves.slice(0, -1));
    const [last] = (await engine.analyse(before.view, { moves: moves.slice(-1), signal })).hints;
    hint = { ...last, move: first, line: [...rest, ...last.line] };
  }
  return { hint, loss: Math.max(0, hints[0].value - hint.value) };
}
