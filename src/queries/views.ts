import type { Game } from '../games/contract.js';
import { GAMES } from '../games/index.js';
import { checkViewHeader } from '../records/header.js';
import { encodeOptions } from '../binding/options.js';
import { failure, inEnglish } from '../text/english.js';
import type { Preview, Statement, View } from '../types.js';
import type { Binding } from '../binding/binding.js';
import { Field } from '../field.js';
import { tryMove } from '../binding/moves.js';
import { Position } from '../binding/position.js';

const LONGEST_PREVIEW = 1000;

export const gameNamed = (id: string): Game => GAMES.find((game) => game.info.id === id) as Game;
export const gameOf = (position: Position): Game => gameNamed(position.game.info.id);

/** Checks a view and loads it. Its errors have the field's code, and their paths begin with the field's. */
export function openViewAt(binding: Binding, field: Field): Position {
  const { info, ...setup } = checkViewHeader(field);
  const game = gameNamed(info.id);
  const seat = field.get('seat').value === null ? null : field.get('seat').int(0, setup.players - 1);
  const input = encodeOptions(info, setup.options).concat(game.encodeView(field.wordedBy(game.messages), setup, seat));
  return Position.fromView(binding, game, setup, seat, input);
}

/** Checks a view and loads it. `only` is the game that the caller needs it to be of. */
export function openView(binding: Binding, view: unknown, only?: Game): Position {
  const field = new Field(view, 'bad-view', 'view');
  if (only && checkViewHeader(field).info !== only.info) field.get('game').indexIn([only.info.id]);
  return openViewAt(binding, field);
}

/** Throws unless the game is over, or the position's view shows all that the seat to move knows. */
export function requireMoversKnowledge(position: Position): Position {
  if (position.game.info.secrets) requireMover(position);
  return position;
}

/** Throws unless the game is over, or the view is the mover's. In an open game a spectator's will do. */
export function requireMover(position: Position): Position {
  const turn = position.turn();
  const onlooker = position.seat === null && !position.game.info.secrets;
  if (turn === null || turn === position.seat || onlooker) return position;
  throw failure('bad-view', 'view.not-to-move', { turn }, { field: 'seat' });
}

/** The effects of the move that the position has just played. */
export const effectsOfLastMove = (position: Position): Statement[] =>
  position.facts().map((fact) => inEnglish(fact, position.game.messages));

export function preview<V extends View>(position: Position, moves: unknown): Preview<V> {
  const field = new Field(typeof moves === 'string' ? [moves] : moves, 'bad-option', 'moves', 'moves');
  const effects: Statement[] = [];
  const view = (): V => position.view<V>(position.seat ?? null);
  for (const [index, { value }] of field.list(0, LONGEST_PREVIEW).entries()) {
    const move = tryMove(position, value);
    if (typeof move !== 'number') {
      return { legal: false, view: view(), effects, broken: { ...inEnglish(move, position.game.messages), index } };
    }
    effects.push(...effectsOfLastMove(position));
  }
  return { legal: true, view: view(), effects };
}
