// Finds a game's board: one that is registered, or one that the lazy build can fetch.

import { loadChunk } from '../loading/chunk.js';
import { failure } from '../../src/text/english.js';
import { useCatalogues } from '../text/language.js';
import { registeredBoards, type BoardKit } from './contract.js';

const offers = new Map<string, () => Promise<unknown>>();

/** Says how to fetch the entry that registers a game's board. */
export function offerBoard(game: string, load: () => Promise<unknown>): void {
  offers.set(game, load);
}

/** The games that `loadBoard` can give. */
export const availableGames = (): string[] => [...new Set([...offers.keys(), ...registeredBoards().keys()])];

/** The game of an element that names none. */
export const defaultGame = (): string | undefined => availableGames()[0];

/** Fails with `error.no-board` if the page has no such board, and with `error.chunk` if it does not arrive. */
export async function loadBoard(game: string): Promise<BoardKit> {
  const load = offers.get(game);
  if (load) {
    // Now, so that the board's translations travel beside it.
    useCatalogues(`${game}-facts`, `${game}-board`);
    await loadChunk(load);
  }
  const kit = registeredBoards().get(game);
  if (!kit) throw failure('bad-option', 'error.no-board', { game });
  return kit;
}
