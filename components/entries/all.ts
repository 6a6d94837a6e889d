import './tradeways.js';
import './highway.js';
import './elfenland.js';

import.meta.glob('./{diagram,puzzle}.ts', { eager: true });

export * from './shell.js';
