// What the planner rates every way of a layer by, as vectors that are ready to load. Making them anew for each tour
// would take a fifth of its time.

import { splat } from '../../../kernels/lanes';
import { ANY } from '../bag';
import { ANY_CARDS_PRICE, CLOSED } from '../routes/graph';
import { EARLY_FINISH } from './outlook';
import { mostKept, worths } from './worths';

export const enum Term {
  MostKept,
  KeptCard,
  Card,
  Counter,
  Match,
  Reach,
  Bar,
  SlotSalt,
  EarlyFinish,
  Closed,
  Caravan,
  Any,
  /** Each lane's own number. Every other term is the same in all lanes. */
  Exits,
}

const TERMS: usize = memory.data((Term.Exits + 1) << 4, 16);

@inline
export function term(name: Term): v128 {
  return v128.load(TERMS + (name << 4));
}

@inline
function setTerm(name: Term, value: i32): void {
  v128.store(TERMS + (name << 4), splat(value));
}

export function setTerms(bar: i32, slotSalt: i32): void {
  setTerm(Term.MostKept, mostKept);
  setTerm(Term.KeptCard, worths.keptCard);
  setTerm(Term.Card, worths.card);
  setTerm(Term.Counter, worths.counter);
  setTerm(Term.Match, worths.match);
  setTerm(Term.Reach, worths.reach);
  setTerm(Term.Bar, bar);
  setTerm(Term.SlotSalt, slotSalt);
  setTerm(Term.EarlyFinish, EARLY_FINISH);
  setTerm(Term.Closed, CLOSED);
  setTerm(Term.Caravan, ANY_CARDS_PRICE);
  setTerm(Term.Any, ANY);
  v128.store(TERMS + (Term.Exits << 4), i16x8(0, 1, 2, 3, 4, 5, 6, 7));
}
