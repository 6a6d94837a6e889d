// The search of a position's best turns. Hints show them, and every verdict is measured from them.

import { SHORTLIST } from '../../assembly/codes.js';
import type { Position } from '../binding/position.js';
import type { Field } from '../field.js';
import { gameOf } from '../queries/views.js';
import { checkBudget, checkSearchSeed } from './effort.js';
import { searchLines, type Line, type SearchRequest } from './slices.js';

const REMEMBERED = 8;

export type Question = Pick<SearchRequest, 'position' | 'budget' | 'seed'>;

/** With no effort among the options, it asks for that of the strongest bot. */
export function checkQuestion(position: Position, options: Field): Question {
  const budget = checkBudget(options, gameOf(position).ladder.at(-1)!.iterations);
  return { position, budget, seed: checkSearchSeed(options) };
}

/** All of it is searched however few lines are asked for, since their number would change their values. */
export const shortlistSearch = (question: Question): SearchRequest => ({ ...question, lines: SHORTLIST });

const keyOf = ({ position, budget, seed }: Question): string =>
  JSON.stringify([position.view(position.turn()), budget.iterations, seed]);

/** The last few that no clock cut short, so that weighing one turn after another does not search them again. */
export class Shortlists {
  private readonly known = new Map<string, Line[]>();

  remember(question: Question, lines: Line[]): void {
    if (question.budget.deadline < Infinity) return;
    this.known.set(keyOf(question), lines);
    if (this.known.size > REMEMBERED) this.known.delete(this.known.keys().next().value!);
  }

  *find(question: Question, slot: number): Generator<undefined, Line[], void> {
    const known = question.budget.deadline === Infinity && this.known.get(keyOf(question));
    if (known) return known;
    const lines = yield* searchLines(shortlistSearch(question), slot);
    this.remember(question, lines);
    return lines;
  }
}
