import sourcesByGame from '../../build/games/puzzle-sources.js';
import type { PuzzleSource } from './finder.js';

export const SOURCES: Record<string, PuzzleSource> = sourcesByGame;
