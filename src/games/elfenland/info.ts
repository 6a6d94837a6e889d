import type { Options } from '../../types.js';
import type { GameInfo } from '../contract.js';

const isClassic = ({ rules }: Options): boolean => rules === 'classic';

export const elfenlandInfo: GameInfo = {
  id: 'elfenland',
  minPlayers: 2,
  maxPlayers: 6,
  options: [
    { name: 'rules', values: ['classic', 'amigo'], default: 'classic' },
    { name: 'boatman', values: [false, true], default: isClassic },
    { name: 'stackObstacles', values: [false, true], default: isClassic },
    { name: 'townCards', values: [false, true], default: true },
  ],
  presets: [],
  secrets: true,
  playsItself: () => true,
  tools: ['planJourney', 'costRoutes', 'ratePlacements', 'guessSecrets'],
};
