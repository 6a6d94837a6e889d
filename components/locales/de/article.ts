import type { Messages } from '../../../src/text/format.js';

export default {
  'article.start': 'Anfang',
  'article.read-on': 'Weiterlesen',
  'article.instead': 'Stattdessen:',
  'article.unfold': 'Züge {from} bis {to} zeigen',
} satisfies Messages;
