import { inHalves } from '../../search/split.js';
import type { Game } from '../contract.js';
import { choices } from './choices.js';
import { commentary } from './commentary.js';
import { encodeView } from './encode.js';
import { ending } from './ending.js';
import { readFact } from './facts.js';
import { downfallOf, habitOf } from './habits.js';
import { highwayInfo } from './info.js';
import { messages } from './messages.js';
import { areNeighbours } from './neighbours.js';
import { formatMove, parseMove, splitMove } from './notation.js';
import { findCrossings } from './segments.js';
import type { HighwayTools, HighwayView } from './types.js';
import { readView } from './view.js';

export const highway: Game = {
  info: highwayInfo,
  messages,
  ladder: [
    { iterations: 1, lapses: 0.86 },
    { iterations: 2, lapses: 0.7 },
    { iterations: 3, lapses: 0.53 },
    { iterations: 8, lapses: 0.38 },
    { iterations: 20, lapses: 0.26 },
    { iterations: 55, lapses: 0.15 },
    { iterations: 190, lapses: 0.08 },
    { iterations: 900, lapses: 0.03 },
    { iterations: 6000, lapses: 0 },
  ],
  split: inHalves,
  // A car is one of a few, and a turn may have several.
  workShare: (position) => (position.view<HighwayView>(null).phase === 'car' ? 0.25 : 1),
  parseMove,
  formatMove,
  readView,
  encodeView,
  readFact,
  choices,
  ending,
  commentary,
  bondBetween: (last, next) =>
    splitMove(next).verb === 'car' && splitMove(last).verb !== 'place' ? 'turn' : undefined,
  areNeighbours,
  habitOf,
  downfallOf,
  createTools: ({ binding }): HighwayTools => ({ findCrossings: (input) => findCrossings(binding, input) }),
};
