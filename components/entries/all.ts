import '../../build/games/boards.js';

import.meta.glob('./{diagram,puzzle}.ts', { eager: true });

export * from './shell.js';
