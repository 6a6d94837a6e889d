import type { Position } from '../../binding/position.js';
import { inHalves } from '../../search/split.js';
import type { Game } from '../contract.js';
import { choices } from './choices.js';
import { commentary } from './commentary.js';
import { encodeView } from './encode.js';
import { ending } from './ending.js';
import { readFact } from './facts.js';
import { habitOf } from './habits.js';
import { elfenlandInfo } from './info.js';
import { MESSAGES } from './messages.js';
import { formatMove, isLeg, parseMove, splitMove } from './notation.js';
import { createTools } from './tools.js';
import type { ElfenlandCounter, ElfenlandView } from './types.js';
import { readView } from './view.js';

function maskMove(move: string, position: Position): string {
  const [verb, kind] = move.split(' ');
  if (verb !== 'keep') return verb === 'discard' ? 'discard ?' : move;
  const turn = position.turn() as number;
  const { secretCounters } = position.view<ElfenlandView>(turn).seats[turn];
  return secretCounters.includes(kind as ElfenlandCounter) ? 'keep ?' : move;
}

/** A journey runs up to its `stop`. Its discards are a decision of their own. */
function bondBetween(last: number, next: number): 'choice' | undefined {
  const areDiscards = [last, next].every((move) => splitMove(move).verb === 'discard');
  return isLeg(last) || areDiscards ? 'choice' : undefined;
}

export const elfenland: Game = {
  info: elfenlandInfo,
  messages: MESSAGES,
  ladder: [
    { iterations: 1, lapses: 1 },
    { iterations: 1, lapses: 0.75 },
    { iterations: 1, lapses: 0.54 },
    { iterations: 1, lapses: 0.38 },
    { iterations: 1, lapses: 0.24 },
    { iterations: 1, lapses: 0.125 },
    { iterations: 50, lapses: 0.05 },
    { iterations: 135, lapses: 0.03 },
    { iterations: 3500, lapses: 0 },
  ],
  split: inHalves,
  parseMove,
  formatMove,
  maskMove,
  readView,
  encodeView,
  readFact,
  choices,
  ending,
  commentary,
  bondBetween,
  habitOf,
  createTools: (context) => createTools(elfenland, context),
};
