import { joinCrossings } from '../../../src/games/highway/crossings.js';
import { messages as facts } from '../../../src/games/highway/messages.js';
import type { HighwayView } from '../../../src/games/highway/types.js';
import { loadChunk } from '../../loading/chunk.js';
import type { BoardKit } from '../contract.js';
import { messages } from './messages.js';
import { describeMove, describePosition, describeTurn, isNotable } from './naming.js';

export const highwayKit: BoardKit<HighwayView> = {
  game: 'highway',
  tag: 'crossways-highway-board',
  messages: { ...facts, ...messages },
  loadRules: async () => (await loadChunk(() => import('./rulebook/pages.js'))).rules,
  loadDiagram: async () => (await loadChunk(() => import('./diagram.js'))).drawDiagram,
  loadEditor: async () => (await loadChunk(() => import('./editor/editor.js'))).EDITOR_TAG,
  describeMove,
  describeTurn,
  joinEffects: (effects) => joinCrossings(effects).map((effect) => ({ text: '', ...effect })),
  isNotable,
  describePosition,
  pauseAfter: (move) => (/^(car|place) /.test(move) ? 300 : 850),
};
