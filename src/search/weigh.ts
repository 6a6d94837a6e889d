// The one way to judge a turn, behind a review, a second try and "How good is this?".
//
// A turn among the hints has its hint's chance. Any other is searched beside a hint, and gets the same share of that
// hint's chance as it had there. So no verdict can contradict the hints, or another verdict.

import { spell } from '../binding/moves.js';
import type { Position } from '../binding/position.js';
import { playLine, type Turn } from '../games/lines.js';
import { gameOf } from '../queries/views.js';
import type { Weighing } from '../types.js';
import { partOfTime, searchOptions } from './effort.js';
import { explain } from './hints.js';
import { checkQuestion, type Question, type Shortlists } from './shortlist.js';
import type { Line, Task } from './slices.js';
import { checkTurn, firstDecision, movesIn, positionAfter, precededBy, TurnSearch } from './turns.js';
import { HABIT_LOSS, verdictOf } from './verdict.js';

/** Two searches of what is nearly one move differ by up to this much. */
const NEIGHBOURS_NOISE = 0.1;

interface Measured {
  /** Best first. */
  shortlist: Line[];
  line: Line;
}

const beginsWith = (line: Line, moves: readonly number[]): boolean =>
  moves.every((move, index) => move === movesIn(line)[index]);

const firstChoice = (position: Position, moves: readonly number[]): number[] => firstDecision(position, moves)[0];

const rounded = (chance: number): number => Number(chance.toFixed(4));

function* besideHint(question: Question, shortlist: Line[], moves: number[], slot: number): Generator<undefined, Line> {
  const { position, budget } = question;
  const { areNeighbours } = gameOf(position);
  const neighbour = shortlist.find(({ move }) => areNeighbours?.(position, move, moves[0]));
  const hint = neighbour ?? shortlist[0];
  const turns = [firstChoice(position, movesIn(hint)), moves];
  // Two turns need less work than five, unless they are as hard to tell apart as neighbours.
  const iterations = neighbour ? budget.iterations : Math.ceil(budget.iterations / 2);
  const search = new TurnSearch({ ...question, budget: { ...budget, iterations }, turns }, slot);
  while (search.runSlice()) yield;
  const [hinted, own] = turns.map((turn) => search.lines().find((line) => beginsWith(line, turn))!);
  if (own.winsIn) return own;
  const value = own.value + (neighbour && own.value > 0 ? NEIGHBOURS_NOISE : 0);
  return { ...own, value: rounded(hint.value * (value < hinted.value ? value / hinted.value : 1)) };
}

/** Moves that are picked together, such as a journey. */
function* measureChoice(
  shortlists: Shortlists,
  question: Question,
  moves: number[],
  slot: number,
): Generator<undefined, Measured> {
  const shortlist = yield* shortlists.find({ ...question, budget: partOfTime(question.budget, 1.5) }, slot);
  const line = shortlist.find((each) => beginsWith(each, moves));
  return { shortlist, line: line ?? (yield* besideHint(question, shortlist, moves, slot)) };
}

/** A later choice, such as a road's car, costs what the hints say of it where it is made. */
function* measureTurn(
  shortlists: Shortlists,
  question: Question,
  turn: number[],
  slot: number,
): Generator<undefined, Measured> {
  const { position, budget } = question;
  let whole: Measured | undefined;
  for (let made = 0; made < turn.length;) {
    const played = turn.slice(0, made);
    const here = positionAfter(position, played);
    const choice = firstChoice(here, turn.slice(made));
    made += choice.length;
    if (whole && beginsWith(whole.line, turn.slice(0, made))) continue;
    const part = { ...question, position: here, budget: partOfTime(budget, turn.length - made + 1) };
    const found = yield* measureChoice(shortlists, part, choice, slot);
    const [{ value: most }] = found.shortlist;
    const kept = found.line.value < most ? found.line.value / most : 1;
    whole = whole
      ? { ...whole, line: { ...precededBy(played, found.line), value: rounded(whole.line.value * kept) } }
      : found;
  }
  return whole!;
}

/** `turn` is legal, and the position is from its mover's view. */
export function* weighTurn(
  shortlists: Shortlists,
  question: Question,
  turn: number[],
  slot: number,
): Generator<undefined, Weighing> {
  const { position } = question;
  const { commentary, habitOf } = gameOf(position);
  const { shortlist, line } = yield* measureTurn(shortlists, question, turn, slot);
  const [first] = shortlist;
  const [best, other] = explain(position, line === first ? shortlist.slice(0, 2) : [first, line]);
  const loss = Math.max(rounded(first.value - line.value), 0);
  const isForced = turn.every((_, made) => positionAfter(position, turn.slice(0, made)).moves().length === 1);
  const replay = (each: Line): Turn[] => playLine(position, movesIn(each), commentary);
  const played = line === first ? best : other;
  // Where the reasons find no one cause, naming a habit would contradict them.
  const hasCause = loss >= HABIT_LOSS && !played.reasons.some(({ code }) => code === 'line.worse-placed');
  const habit = hasCause && habitOf?.(replay(line), replay(first));
  const completed = firstDecision(position, movesIn(line)).flat();
  const spelt = (moves: number[]): string[] => moves.map((move) => spell(position, move));
  return {
    turn: spelt(completed.length > turn.length ? completed : turn),
    played,
    bestTurn: spelt(firstDecision(position, movesIn(first)).flat()),
    best,
    loss,
    verdict: isForced ? 'forced' : verdictOf(loss),
    isHinted: shortlist.some((each) => beginsWith(each, firstChoice(position, turn))),
    ...(habit && { habit }),
  };
}

export function weigh(shortlists: Shortlists, position: Position, given: unknown): Task<Weighing> {
  const options = searchOptions(given, ['turn']);
  const question = checkQuestion(position, options);
  const turn = checkTurn(position, options.get('turn'));
  return (slot) => weighTurn(shortlists, question, turn, slot);
}
