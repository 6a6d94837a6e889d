import type { OwnKeys } from '../view-keys.js';
import type { TradewaysView } from './types.js';

export const VIEW_KEYS = {
  columns: { id: 1, exits: 1, cubes: 1, bottom: 1 },
  pawns: { column: 1, row: 1 },
  goods: 1,
  faceUp: { id: 1, exits: 1, cubes: 1 },
  deck: 1,
  idleMoves: 1,
  idleLimit: 1,
  prices: 1,
  paths: 1,
  arrivalCards: 1,
} satisfies OwnKeys<TradewaysView>;
