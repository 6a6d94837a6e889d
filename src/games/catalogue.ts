import infoByGame from '../../build/games/info.js';
import type { GameInfo } from './contract.js';

/** Every game's players and options. Importing this loads no rules. */
export const CATALOGUE: readonly GameInfo[] = Object.values(infoByGame);

/** Takes the game of a checked record or view. */
export const infoOf = (game: string): GameInfo => CATALOGUE.find(({ id }) => id === game)!;
