import type { GameInfo } from '../contract.js';

export const tradewaysInfo: GameInfo = {
  id: 'tradeways',
  minPlayers: 2,
  maxPlayers: 4,
  options: [
    { name: 'columns', min: 3, max: 6, default: 3, leftOut: 4 },
    { name: 'target', min: 8, max: 64, default: 32 },
    { name: 'push', values: ['all', 'touching'], default: 'touching', leftOut: 'all' },
    { name: 'travel', values: ['forward', 'both'], default: 'forward' },
  ],
  presets: [{ name: 'quick', options: { target: 16 } }],
  secrets: false,
  tools: ['tracePaths'],
};
