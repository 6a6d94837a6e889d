import type { GameInfo } from './contract.js';

import { tradewaysInfo } from './tradeways/info.js';

import { highwayInfo } from './highway/info.js';

import { elfenlandInfo } from './elfenland/info.js';

/** Every game's players and options. Importing this loads no rules. */
export const CATALOGUE: readonly GameInfo[] = [tradewaysInfo, highwayInfo, elfenlandInfo];

/** Takes the game of a checked record or view. */
export const infoOf = (game: string): GameInfo => CATALOGUE.find(({ id }) => id === game)!;
