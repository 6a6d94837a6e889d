import type { Field } from '../field.js';
import type { Position } from '../binding/position.js';
import type { Analysis, AnalysisProgress, Hint } from '../types.js';
import { MAX_REQUESTED_MOVES, SHORTLIST } from '../../assembly/codes.js';
import { searchOptions, type Budget } from './effort.js';
import { explain } from './hints.js';
import type { PartReport } from './part.js';
import { checkQuestion, shortlistSearch, type Shortlists } from './shortlist.js';
import { Search, searchSecondPart, SLICE_MS, type Line, type Task } from './slices.js';
import { checkTurn, TurnSearch } from './turns.js';

const OWN_OPTIONS = ['lines', 'moves', 'onProgress'];
const USUAL_LINES = 3;
/** About what it takes to explain a hint, in full and in brief. */
const FULL_HINT_MS = 0.5;
const BRIEF_HINT_MS = 0.03;
const FIRST_REPORT_GAP_MS = 25;
const LONGEST_REPORT_GAP_MS = 250;

/** Stops the search of many moves early enough to explain them, but leaves it at least half of the time. */
function leaveTime({ iterations, deadline }: Budget, lines: number): Budget {
  const needed = Math.max(lines - SHORTLIST, 0) * FULL_HINT_MS;
  return { iterations, deadline: deadline - Math.min(needed, Math.max(deadline - performance.now(), 0) / 2) };
}

function checkTurns(position: Position, field: Field): number[][] {
  if (field.isMissing) return [];
  const turns = field.list(1, MAX_REQUESTED_MOVES).map((item) => checkTurn(position, item));
  return [...new Map(turns.map((turn) => [String(turn), turn])).values()];
}

/** Says when a report is due: at once, and then at gaps that grow. */
function reportClock(): () => boolean {
  let due = 0;
  let gap = FIRST_REPORT_GAP_MS;
  return () => {
    if (performance.now() < due) return false;
    due = performance.now() + gap;
    gap = Math.min(gap * 2, LONGEST_REPORT_GAP_MS);
    return true;
  };
}

/** The share of an analysis that a second worker can do. */
export function assist(position: Position, given: unknown): Task<PartReport | undefined, PartReport> {
  const question = checkQuestion(position, searchOptions(given, OWN_OPTIONS));
  return function* (slot) {
    if (position.isStuck()) return undefined;
    return yield* searchSecondPart(shortlistSearch(question), slot, reportClock());
  };
}

export function analyse(shortlists: Shortlists, position: Position, given: unknown): Task<Analysis, AnalysisProgress> {
  const options = searchOptions(given, OWN_OPTIONS);
  const { budget, seed } = checkQuestion(position, options);
  const asked = options.get('lines').or(USUAL_LINES).int(1, MAX_REQUESTED_MOVES);
  const turns = checkTurns(position, options.get('moves'));
  const lines = turns.length || Math.min(asked, SHORTLIST);
  const reports = !options.get('onProgress').isMissing;

  return function* (slot, inbox) {
    if (position.isStuck()) return { hints: [], iterations: 0 };
    const question = { position, budget: leaveTime(budget, lines), seed };
    const search =
      turns.length > 0
        ? new TurnSearch({ ...question, turns }, slot)
        : new Search(shortlistSearch(question), slot, inbox);

    /** Pauses between slices. Of many hints, those that come after `deadline` are explained in brief. */
    function* report(found: Line[], deadline: number): Generator<undefined, Analysis, void> {
      const hints: Hint[] = [];
      const isLate = (rank: number): boolean => lines > SHORTLIST && rank > 0 && performance.now() > deadline;
      let sliceEnd = performance.now() + SLICE_MS;
      for (const hint of explain(position, found.slice(0, lines), isLate)) {
        if (hints.push(hint) <= SHORTLIST || performance.now() < sliceEnd) continue;
        yield;
        sliceEnd = performance.now() + SLICE_MS;
      }
      return { hints, iterations: search.iterations };
    }

    const isReportDue = reportClock();
    let hasReported = false;
    while (search.runSlice()) {
      if (!reports || !isReportDue()) yield;
      else {
        const sofar = yield* report(search.lines(), Math.min(performance.now() + SLICE_MS, budget.deadline));
        yield { ...sofar, done: sofar.iterations / budget.iterations };
        hasReported = true;
      }
    }
    const found = search.lines();
    if (turns.length === 0) shortlists.remember(question, found);
    const analysis = yield* report(found, budget.deadline - lines * BRIEF_HINT_MS);
    // A listener hears at least once, however short the search.
    if (reports && !hasReported) yield { ...analysis, done: 1 };
    return analysis;
  };
}
