// What the next rival would do if the mover did nothing.

import { spell } from '../binding/moves.js';
import type { Position } from '../binding/position.js';
import { playLine } from '../games/lines.js';
import { gameOf, openView } from '../queries/views.js';
import { seedWords, viewSeed } from '../seed.js';
import { inEnglish } from '../text/english.js';
import type { Threat } from '../types.js';
import { checkBudget, checkSearchSeed, searchOptions } from './effort.js';
import { searchLines, type Task } from './slices.js';

export function threat(position: Position, given: unknown): Task<Threat | null> {
  const { commentary, info, ladder, messages } = gameOf(position);
  const options = searchOptions(given, []);
  const budget = checkBudget(options, ladder.at(-1)!.iterations);
  const seed = checkSearchSeed(options);

  return function* (slot) {
    const mover = position.turn();
    if (mover === null) return null;
    const guessed = info.secrets ? position.deal(seedWords(seed ?? viewSeed(position.view(mover)))) : position;
    const skipped = commentary.skipTurn(guessed);
    const rivals = skipped && openView(position.binding, skipped);
    const seat = rivals?.turn() ?? mover;
    if (!rivals || seat === mover) return null;

    const [best] = yield* searchLines({ position: rivals, budget, seed, lines: 1 }, slot);
    const [turn] = playLine(rivals, [best.move, ...best.followers], commentary);
    const { code, figures } = commentary.deed(turn, mover);
    const view = rivals.view(seat);
    return {
      seat,
      view,
      moves: turn.moves.map((move) => spell(rivals, move)),
      statement: inEnglish({ code: 'line.threat', figures: { ...figures, deed: code } }, messages),
      supposed: (commentary.supposed?.(view) ?? []).map((fact) => inEnglish(fact, messages)),
    };
  };
}
