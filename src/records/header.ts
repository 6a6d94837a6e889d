// The fields that records and views share.

import type { Field } from '../field.js';
import { CATALOGUE } from '../games/catalogue.js';
import type { GameInfo } from '../games/contract.js';
import { failure } from '../text/english.js';

export const FORMAT = 1;

/** Comes before every other check, since a newer format may differ in any of them. */
export function checkFormat(source: Field): void {
  const field = source.get('format');
  const format = field.value as number;
  if (Number.isInteger(format) && format > FORMAT)
    throw failure('newer-format', 'format.newer', { format, newest: FORMAT });
  if (format !== FORMAT) field.expected(String(FORMAT));
}

export function checkGame(source: Field): GameInfo {
  return CATALOGUE[source.get('game').indexIn(CATALOGUE.map((info) => info.id))];
}

export const checkPlayers = (players: Field, info: GameInfo): number => players.int(info.minPlayers, info.maxPlayers);
