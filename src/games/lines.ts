// A line of play replayed, so that a game can say what it comes to.

import type { Position } from '../binding/position.js';
import type { Fact } from '../text/format.js';
import type { Figures, View } from '../types.js';

/** What one seat does before the next acts: a move, with any that belong to it, such as the legs of a journey. */
export interface Turn {
  seat: number;
  moves: number[];
  effects: Fact[];
  before: Position;
  after: Position;
}

/** Something in a line that a player could see, and that bears on the mover's chances. */
export interface Observation {
  /** Lines are compared topic by topic, so that a sale now can be set against a sale later. */
  topic: string;
  /** Above 0 if it is good for the mover. A difference of 1 is just enough to explain why a move is better. */
  worth: number;
  /** The place in the line of the turn in which it happens. Default: 0. */
  turn?: number;
  /** What to say of any line. It speaks for the move or against it, as its worth does. */
  fact?: Fact;
  /** What to say only of a line that is clearly the better for it. */
  merit?: Fact;
  /** What to say only of a line that is clearly the worse for it. */
  fault?: Fact;
}

/** The harm that a rival's turn does or prepares. */
export interface Menace {
  /** For choosing the greatest. */
  size: number;
  wins?: boolean;
  /** A clause that names the rival. */
  deed: Fact;
}

/**
 * How a game puts its moves into words. Positions come from the mover's view, and turns begin with the mover's. Texts
 * name every seat, the mover's too, since anyone may be reading.
 */
export interface Commentary {
  /** What there is to see in a line. How the game ends is told apart from this. */
  observe(turns: Turn[]): Observation[];
  /** What to look for, given what speaks for a move, weightiest first. It names neither the move nor its place. */
  idea(merits: Fact[], move: number): Fact;
  /** Whether a move belongs to the turn of the same seat's move before it. */
  continuesTurn(move: number): boolean;
  /** How a turn ends the game, as a clause, if there is more to say than who wins. */
  finale?(turn: Turn): Fact | undefined;
  /** What `viewer` has to fear from this turn, or from the same rival's next if nobody interferes. */
  menace(turn: Turn, viewer: number): Menace | undefined;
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

export const pointsIn = ({ seat, before, after }: Turn): number =>
  after.status().scores[seat] - before.status().scores[seat];

/** Whether a line stops before the mover's next turn. */
export const isShort = (turns: Turn[]): boolean => turns.findLastIndex(({ seat }) => seat === turns[0].seat) === 0;

/** The figures for `{soon>line.soon}`: how many of the mover's turns away one of them is. */
export function howSoon(turns: Turn[], place: number): Figures {
  const away = turns.slice(0, place).filter(({ seat }) => seat === turns[0].seat).length;
  return { soon: away === 1 ? 'next' : 'later', turns: away };
}

/** The figures with which `{deed>}` says a fact within another. */
export const asDeed = ({ code, figures }: Fact): Figures => ({ ...figures, deed: code });

/** A deed as part of a line: "then Blue sells…" before the mover's next turn, and otherwise "later…". */
export function inLine(turns: Turn[], place: number, deed: Fact): Fact {
  const figures = { ...asDeed(deed), when: isShort(turns.slice(0, place + 1)) ? 'then' : 'later' };
  // Only the very next move can be drawn on the board as it stands.
  const { game, setup } = turns[0].before;
  const reply: Figures = place === 1 ? { reply: game.formatMove(turns[1].moves[0], setup) } : {};
  return { code: 'line.deed', figures: { ...figures, ...reply } };
}

/** What a rival's gain costs the mover. Among many rivals, each matters less. */
export const rivalWeight = ({ setup }: Position): number => (setup.players === 2 ? 1 : 0.6);
