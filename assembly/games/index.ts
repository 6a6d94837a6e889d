import { GameIndex } from '../codes';
import { Game } from '../game';
import { Highway } from './highway';
import { Elfenland } from './elfenland';
import { Tradeways } from './tradeways';

/** Every game. */
export const GAMES = new StaticArray<Game>(3);
GAMES[GameIndex.Tradeways] = new Tradeways();

GAMES[GameIndex.Highway] = new Highway();

GAMES[GameIndex.Elfenland] = new Elfenland();
