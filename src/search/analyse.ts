import type { Field } from '../field.js';
import { legalMove } from '../binding/moves.js';
import type { Position } from '../binding/position.js';
import { gameOf } from '../queries/views.js';
import type { Analysis } from '../types.js';
import { MAX_REQUESTED_MOVES } from '../../assembly/codes.js';
import { checkBudget, checkSearchSeed, searchOptions } from './effort.js';
import { explain } from './hints.js';
import { Search, type Task } from './slices.js';

const DEFAULT_LINES = 3;
const MOST_LINES = 5;
const FIRST_REPORT_GAP_MS = 25;
const LONGEST_REPORT_GAP_MS = 250;

function checkMoves(position: Position, field: Field): number[] {
  if (field.isMissing) return [];
  return [...new Set(field.list(1, MAX_REQUESTED_MOVES).map((move) => legalMove(position, move.value)))];
}

export function analyse(position: Position, given: unknown): Task<Analysis, Analysis> {
  const options = searchOptions(given, ['lines', 'moves', 'onProgress']);
  const budget = checkBudget(options, gameOf(position).levels[4]);
  const seed = checkSearchSeed(options);
  const asked = options.get('lines').or(DEFAULT_LINES).int(1, MAX_REQUESTED_MOVES);
  const moves = checkMoves(position, options.get('moves'));
  const lines = moves.length || Math.min(asked, MOST_LINES);
  const reports = !options.get('onProgress').isMissing;

  return function* (slot) {
    if (position.turn() === null) return { hints: [], iterations: 0 };
    const search = new Search({ position, budget, seed, lines, moves }, slot);
    const report = (): Analysis => ({
      hints: [...explain(position, search.lines().slice(0, lines))],
      iterations: search.iterations,
    });

    let nextReport = 0;
    let gap = FIRST_REPORT_GAP_MS;
    while (search.runSlice()) {
      if (!reports || performance.now() < nextReport) yield;
      else {
        yield report();
        nextReport = performance.now() + gap;
        gap = Math.min(gap * 2, LONGEST_REPORT_GAP_MS);
      }
    }
    // A listener hears at least once, however short the search.
    if (reports && nextReport === 0) yield report();
    return report();
  };
}
