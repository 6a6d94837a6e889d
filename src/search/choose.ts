import { BEGINNER, BOT } from '../../assembly/search/codes.js';
import { spell } from '../binding/moves.js';
import type { Position } from '../binding/position.js';
import { isLevel, MAX_LEVEL, MIN_LEVEL, skillAt } from '../levels.js';
import { gameOf } from '../queries/views.js';
import { hashText, viewSeed } from '../seed.js';
import { failure } from '../text/english.js';
import { checkBudget, checkSearchSeed, searchOptions } from './effort.js';
import { searchLines, type Task } from './slices.js';

const DEFAULT_LEVEL = 3;

/** From 0 up to 1. It differs from move to move even where a caller gives every move the same seed. */
const drawFor = (position: Position, seed = ''): number =>
  hashText(`${seed} ${viewSeed(position.view(position.turn()))} lapse`) / 2 ** 32;

export function chooseMove(position: Position, given: unknown): Task<string> {
  const options = searchOptions(given, ['level']);
  // Whoever sets the effort but no level wants all that the effort can buy.
  const ownEffort = !options.get('timeMs').isMissing || !options.get('iterations').isMissing;
  const asked = options.get('level').or(ownEffort ? MAX_LEVEL : DEFAULT_LEVEL);
  const level = isLevel(asked.value) ? asked.value : asked.expected('level', { min: MIN_LEVEL, max: MAX_LEVEL });
  const { iterations, lapses } = skillAt(gameOf(position).ladder, level);
  const budget = checkBudget(options, iterations);
  const seed = checkSearchSeed(options);
  if (position.turn() === null) throw failure('illegal-move', 'move.game-over');
  if (position.isStuck()) throw failure('bad-view', 'view.no-moves', {}, { field: '' });

  return function* (slot) {
    const moves = position.moves();
    if (moves.length === 1) return spell(position, moves[0]);
    const effort =
      lapses > 0 && drawFor(position, seed) < lapses
        ? { role: BEGINNER, budget: { ...budget, iterations: 1 } }
        : { role: BOT, budget };
    const [best] = yield* searchLines({ position, seed, lines: 1, ...effort }, slot);
    return spell(position, best.move);
  };
}
