import { MESSAGES } from '../../../src/games/elfenland/messages.js';
import type { ElfenlandView } from '../../../src/games/elfenland/types.js';
import { loadChunk } from '../../loading/chunk.js';
import type { BoardKit } from '../contract.js';
import { describeGuess } from './guess.js';
import { STEP_MS } from './map-view.js';
import { boardMessages } from './messages.js';
import { movesOf } from './moves.js';
import { describeTurn } from './recap.js';
import { asEntered } from './supposed.js';
import { describeChoice, describeMove, describePosition } from './words.js';

/** Longest where there is something new on the map to find. A step of a journey lasts as long as the boot's walk. */
const PAUSES: Record<string, number> = {
  draw: 260,
  place: 520,
  block: 700,
  pass: 140,
  stop: 300,
  discard: 40,
  keep: 80,
};

export const elfenlandKit: BoardKit<ElfenlandView> = {
  game: 'elfenland',
  tag: 'crossways-elfenland-board',
  messages: { ...MESSAGES, ...boardMessages },
  loadRules: async () => (await loadChunk(() => import('./rulebook/pages.js'))).rules,
  loadDiagram: async () => (await loadChunk(() => import('./diagram.js'))).drawDiagram,
  loadEditor: async () => (await loadChunk(() => import('./editor/index.js'))).EDITOR_TAG,
  movesOf,
  asEntered,
  describeMove,
  describeChoice,
  describeTurn,
  describePosition,
  describeGuess,
  isNotable: ({ code }) => /round|card$/.test(code),
  pauseAfter(move, { players }) {
    const pause = PAUSES[move.split(' ')[0]];
    return pause ? pause * (players > 3 ? 0.65 : 1) : STEP_MS;
  },
};
