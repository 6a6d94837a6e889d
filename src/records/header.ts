// The fields that records and views share.

import { checkOptions } from '../binding/options.js';
import type { Field } from '../field.js';
import { CATALOGUE } from '../games/catalogue.js';
import type { GameInfo, Setup } from '../games/contract.js';
import { failure } from '../text/english.js';

const VIEW_FORMAT = 1;

/** Comes before every other check, since a newer format may differ in any of them. */
export function checkFormat(source: Field, newest: number): number {
  const field = source.get('format');
  const format = field.value as number;
  if (Number.isInteger(format) && format > newest) throw failure('newer-format', 'format.newer', { format, newest });
  if (newest === 1) field.indexIn([newest]);
  return field.int(1, newest);
}

export const checkGame = (game: Field): GameInfo => CATALOGUE[game.indexIn(CATALOGUE.map((info) => info.id))];

export const checkPlayers = (players: Field, info: GameInfo): number => players.int(info.minPlayers, info.maxPlayers);

export interface Header extends Setup {
  info: GameInfo;
}

/** All that can be checked of a view without its game's rules. */
export function checkViewHeader(view: Field): Header {
  checkFormat(view, VIEW_FORMAT);
  const info = checkGame(view.get('game'));
  return { info, players: checkPlayers(view.get('players'), info), options: checkOptions(info, view.get('options')) };
}

/** Whether something that is meant as a record or as a view is meant as a view. */
export const looksLikeView = (source: unknown): boolean =>
  typeof source === 'object' && source !== null && !('moves' in source) && !('seed' in source);
