import suitesByGame from '../../build/games/suites.js';
import type { GameSuite } from '../contract.js';

export const SUITES: GameSuite[] = Object.values(suitesByGame);
