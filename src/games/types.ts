// The public types of each game.

import type { ElfenlandChoices, ElfenlandTools } from './elfenland/types.js';
import type { HighwayChoices, HighwayTools } from './highway/types.js';
import type { TradewaysChoices, TradewaysTools } from './tradeways/types.js';

export type * from './elfenland/types.js';
export type * from './highway/types.js';
export type * from './tradeways/types.js';

/** The methods that the games add to the engine and the core. */
export type GameTools = TradewaysTools & HighwayTools & ElfenlandTools;

interface ChoicesByGame {
  tradeways: TradewaysChoices;
  highway: HighwayChoices;
  elfenland: ElfenlandChoices;
}

/** What `choices` gives for a view: its own game's, or any game's if its type does not say which. */
export type ChoicesOf<V extends { game: string }> = ChoicesByGame[V['game'] & keyof ChoicesByGame];
