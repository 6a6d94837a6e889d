import type { Messages } from '../../../src/text/format.js';

export default {
  'diagram.label': 'Eine Stellung aus {game}. {status}.',
  'diagram.arrow': 'Ein Pfeil zeigt: {move}.',
  'diagram.bad-mark': 'Die Markierung {move} lässt sich nicht zeichnen: {problem}',
} satisfies Messages;
