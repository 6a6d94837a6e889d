import type { Messages } from '../../../src/text/format.js';

export default {
  'article.start': 'Début',
  'article.read-on': 'Lire la suite',
  'article.instead': 'Variante :',
  'article.unfold': 'Afficher les coups {from} à {to}',
} satisfies Messages;
