import rulesByGame from '../../build/games/rules.js';
import type { Game } from './contract.js';

export const GAMES: readonly Game[] = Object.values(rulesByGame);
