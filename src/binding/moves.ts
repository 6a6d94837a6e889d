// Between a move's text and its integer, with the error for a move that will not do.

import { CrosswaysError } from '../errors.js';
import { describe, inEnglish, quote } from '../text/english.js';
import type { Fact } from '../text/format.js';
import type { Position } from './position.js';
import { tidyMove } from './tidy.js';

const LONGEST_MOVE = 500;

/** Why nobody can be said to move in this position, if that is so. */
export function whyNoMove(position: Position): Fact | undefined {
  const turn = position.turn();
  if (turn === null) return { code: 'move.game-over', figures: {} };
  const hidden = position.game.info.secrets && position.seat !== undefined && position.seat !== turn;
  return hidden ? { code: 'move.not-your-turn', figures: { turn } } : undefined;
}

function parse(position: Position, text: unknown): number | Fact {
  if (typeof text !== 'string' || text.length > LONGEST_MOVE) return { code: 'move.not-text', figures: describe(text) };
  return whyNoMove(position) ?? position.game.parseMove(tidyMove(text), position.setup);
}

/** Plays the move and gives its integer, or leaves the position alone and gives the broken rule. */
export function tryMove(position: Position, text: unknown): number | Fact {
  const move = parse(position, text);
  return typeof move !== 'number' || position.play(move) ? move : position.facts()[0];
}

export function illegalMove(position: Position, text: unknown, rule: Fact, index?: number): CrosswaysError {
  const cause = inEnglish(rule, position.game.messages);
  const subject = index === undefined ? `The move ${quote(text)}` : `Move ${index + 1} of the record, ${quote(text)},`;
  const wayOut =
    index === undefined ? 'legalMoves lists what can be played.' : 'Correct it, or end the record before it.';
  const message = `${subject} is not legal: ${cause.text.replace(/\.$/, '')}. ${wayOut}`;
  return new CrosswaysError('illegal-move', cause, { index }, message);
}

export const spell = (position: Position, move: number): string => position.game.formatMove(move, position.setup);

/** Plays the move and gives its canonical spelling. `index` is its place in a record. */
export function playMove(position: Position, text: unknown, index?: number): string {
  const move = tryMove(position, text);
  if (typeof move !== 'number') throw illegalMove(position, text, move, index);
  return spell(position, move);
}

/** The integer of a move that has to be legal. */
export function legalMove(position: Position, text: unknown): number {
  const move = parse(position, text);
  if (typeof move !== 'number') throw illegalMove(position, text, move);
  if (!position.allows(move)) throw illegalMove(position, text, position.facts()[0]);
  return move;
}

export const legalMoves = (position: Position): string[] => position.moves().map((move) => spell(position, move));
