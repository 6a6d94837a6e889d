import type { Messages } from '../../src/text/format.js';

export const DIAGRAM_MESSAGES: Messages = {
  'diagram.label': 'A position of {game}. {status}.',
  'diagram.arrow': 'An arrow shows {move}.',
  'diagram.bad-mark': 'The mark {move} cannot be drawn: {problem}',
};
