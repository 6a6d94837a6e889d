import type { GameInfo } from '../contract.js';

export const highwayInfo: GameInfo = {
  id: 'highway',
  minPlayers: 2,
  maxPlayers: 4,
  options: [
    { name: 'mode', values: ['basic', 'missions'], default: 'basic' },
    { name: 'city', values: ['random', 'players', 'none'], default: 'random' },
    { name: 'finish', values: ['last-builder', 'cars'], default: 'last-builder', isRetired: true },
    { name: 'crossing', values: ['one-way', 'both-ways'], default: 'one-way', leftOut: 'both-ways' },
    { name: 'entrances', values: ['staggered', 'facing'], default: 'staggered', leftOut: 'facing' },
  ],
  presets: [],
  secrets: false,
  playsItself: (move) => move.startsWith('car '),
  tools: ['findCrossings'],
};
