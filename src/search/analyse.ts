import type { Field } from '../field.js';
import { legalMove, spell } from '../binding/moves.js';
import type { Position } from '../binding/position.js';
import { gameOf } from '../queries/views.js';
import { inEnglish } from '../text/english.js';
import type { Analysis, Statement } from '../types.js';
import { MAX_REQUESTED_MOVES } from '../../assembly/codes.js';
import { checkBudget, checkSearchSeed, searchOptions } from './effort.js';
import { Search, type Line, type Task } from './slices.js';

const DEFAULT_LINES = 3;
const MOST_LINES = 5;
const FIRST_REPORT_GAP_MS = 25;
const LONGEST_REPORT_GAP_MS = 250;

export const reasonsFor = (position: Position, { move, followers }: Line): Statement[] =>
  gameOf(position)
    .reasons(position, move, followers)
    .map((fact) => inEnglish(fact, position.game.messages));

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
    function report(): Analysis {
      const hints = search
        .lines()
        .slice(0, lines)
        .map((found) => ({
          move: spell(position, found.move),
          value: found.value,
          line: found.followers.map((follower) => spell(position, follower)),
          reasons: reasonsFor(position, found),
        }));
      return { hints, iterations: search.iterations };
    }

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
