import { messages } from '../../../src/games/tradeways/messages.js';
import type { TradewaysView } from '../../../src/games/tradeways/types.js';
import { loadChunk } from '../../loading/chunk.js';
import type { BoardKit } from '../contract.js';
import { BOARD_MESSAGES } from './messages.js';
import { MOVE_MS } from './motion.js';
import { describeMove, describePosition, describeTurn } from './words.js';

export const tradewaysKit: BoardKit<TradewaysView> = {
  game: 'tradeways',
  tag: 'crossways-tradeways-board',
  messages: { ...messages, ...BOARD_MESSAGES },
  loadRules: async () => (await loadChunk(() => import('./rulebook/pages.js'))).rules,
  loadDiagram: async () => (await loadChunk(() => import('./diagram.js'))).drawDiagram,
  loadEditor: async () => (await loadChunk(() => import('./editor/editor.js'))).EDITOR_TAG,
  describeMove,
  describeTurn,
  describePosition,
  isNotable: ({ code }) => /\.(took|sold|stalled)$/.test(code),
  pauseAfter: () => MOVE_MS,
};
