// A line of play replayed, so that a game can say what it comes to.

import type { Position } from '../binding/position.js';
import type { Fact } from '../text/format.js';
import type { Figures, View } from '../types.js';

export const MOST_REASONS = 4;

/** What one seat does before the next acts: a move, with any that belong to it, such as the legs of a journey. */
export interface Turn {
  seat: number;
  moves: number[];
  effects: Fact[];
  before: Position;
  after: Position;
}

/** One amount by which two lines can be compared, as the mover sees it. */
export interface Measure {
  /** Its template shows `amount`, and the other line's as `other`. */
  code: string;
  /** A name is neither more nor less than another, and tells lines apart only when no number does. NaN is unknown. */
  amount: number | string;
  /** Roughly what one more is worth to the mover, in points. */
  weight: number;
  figures?: Figures;
  /** A plainer way to say it, if this is the worse line. */
  fault?: Fact;
}

/** How a game puts its moves into words. Positions come from the mover's view, and turns begin with the mover's. */
export interface Commentary {
  /** What speaks for and against a legal move, weightiest first; at least one. `line` is expected to follow. */
  reasons(position: Position, move: number, line: readonly number[]): Fact[];
  /** What to look for, given a move's reasons. It names neither the move nor its place. */
  idea(reasons: Fact[], move: number): Fact;
  /** Whether a move belongs to the turn of the same seat's move before it. */
  continuesTurn(move: number): boolean;
  /** What a rival's turn does, as a clause that names the rival. `viewer` is the seat that is told. */
  deed(turn: Turn, viewer: number): Fact;
  /** What the turns come to. Lines from one position give the same measures, in the same order. */
  measures(turns: Turn[]): Measure[];
  /** By the code of a measure or a deed, the reasons that would only say it again of the same seat. */
  repeats: Record<string, string[] | undefined>;
  /** How turns that end the game lose it, if there is more to say than who wins. */
  loss?(turns: Turn[]): Fact | undefined;
  /** The next rival's view if the mover did nothing, where that has a meaning. Any secrets have been dealt. */
  skipTurn(position: Position): View | undefined;
  /** The secrets that the rival's view rests on. */
  supposed?(view: View): Fact[];
}

/** Plays a line for as long as it is legal on what the position knows. */
export function playLine(position: Position, line: readonly number[], { continuesTurn }: Commentary): Turn[] {
  const turns: Turn[] = [];
  for (const move of line) {
    const last = turns.at(-1);
    const before = last?.after ?? position;
    const seat = before.turn();
    const after = before.clone();
    if (seat === null || !after.play(move)) break;
    const effects = after.facts();
    if (last?.seat !== seat || !continuesTurn(move)) turns.push({ seat, moves: [move], effects, before, after });
    else Object.assign(last, { moves: [...last.moves, move], effects: [...last.effects, ...effects], after });
  }
  return turns;
}

export const endOf = (turns: Turn[]): Position => turns[turns.length - 1].after;

/** The effects of that code, in the turns of one seat. */
export const effectsOf = (turns: Turn[], seat: number, code: string): Figures[] =>
  turns
    .flatMap((turn) => (turn.seat === seat ? turn.effects.filter((effect) => effect.code === code) : []))
    .map(({ figures }) => figures);

/** A rival's deed as part of a line: "then Blue sells…" if it is that rival's reply, and otherwise "later…". */
export function inLine(code: string, turns: Turn[], turn: Turn, deed: Fact): Fact {
  const isReply = turns.find(({ seat }) => seat === turn.seat) === turn;
  const figures = { ...deed.figures, deed: deed.code, when: isReply ? 'then' : 'later' };
  // Only the very next move can be drawn on the board as it stands.
  const { game, setup } = turn.before;
  return { code, figures: turn === turns[1] ? { ...figures, reply: game.formatMove(turn.moves[0], setup) } : figures };
}
