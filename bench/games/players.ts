import playersByGame from '../../build/games/players.js';
import type { Players } from '../contract.js';

/** The baseline players of each game. */
export const PLAYERS: Record<string, Players> = playersByGame;
