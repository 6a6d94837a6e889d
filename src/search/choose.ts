import { spell } from '../binding/moves.js';
import type { Position } from '../binding/position.js';
import { isLevel, iterationsAt, MAX_LEVEL, MIN_LEVEL } from '../levels.js';
import { gameOf } from '../queries/views.js';
import { failure } from '../text/english.js';
import { checkBudget, checkSearchSeed, searchOptions } from './effort.js';
import { searchLines, type Task } from './slices.js';

const DEFAULT_LEVEL = 3;

export function chooseMove(position: Position, given: unknown): Task<string> {
  const { levels } = gameOf(position);
  const options = searchOptions(given, ['level']);
  // Whoever sets the effort but no level wants all that the effort can buy.
  const ownEffort = !options.get('timeMs').isMissing || !options.get('iterations').isMissing;
  const asked = options.get('level').or(ownEffort ? MAX_LEVEL : DEFAULT_LEVEL);
  const level = isLevel(asked.value) ? asked.value : asked.expected('level', { min: MIN_LEVEL, max: MAX_LEVEL });
  const budget = checkBudget(options, iterationsAt(levels, level));
  const seed = checkSearchSeed(options);
  if (position.turn() === null) throw failure('illegal-move', 'move.game-over');
  if (position.isStuck()) throw failure('bad-view', 'view.no-moves', {}, { field: '' });

  return function* (slot) {
    const moves = position.moves();
    if (moves.length === 1) return spell(position, moves[0]);
    const [best] = yield* searchLines({ position, budget, seed, lines: 1, level }, slot);
    return spell(position, best.move);
  };
}
