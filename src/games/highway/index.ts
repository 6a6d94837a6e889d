import type { Game } from '../contract.js';
import { choices } from './choices.js';
import { commentary } from './commentary.js';
import { encodeView } from './encode.js';
import { ending } from './ending.js';
import { readFact } from './facts.js';
import { highwayInfo } from './info.js';
import { messages } from './messages.js';
import { formatMove, parseMove } from './notation.js';
import { findCrossings } from './segments.js';
import type { HighwayTools } from './types.js';
import { readView } from './view.js';

export const highway: Game = {
  info: highwayInfo,
  messages,
  levels: [1, 1, 5, 80, 10_000],
  parseMove,
  formatMove,
  readView,
  encodeView,
  readFact,
  choices,
  ending,
  commentary,
  createTools: ({ binding }): HighwayTools => ({ findCrossings: (input) => findCrossings(binding, input) }),
};
