import type { Messages } from '../../../src/text/format.js';

export default {
  'diagram.label': '{game}, une position. {status}.',
  'diagram.arrow': 'Une flèche montre : {move}.',
  'diagram.bad-mark': 'Impossible de dessiner la marque {move} : {problem}',
} satisfies Messages;
