import type { Messages } from '../../src/text/format.js';

export const ARTICLE_MESSAGES: Messages = {
  'article.start': 'Start',
  'article.read-on': 'Read on',
  'article.instead': 'Instead:',
  'article.unfold': 'Show moves {from} to {to}',
};
