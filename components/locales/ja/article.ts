import type { Messages } from '../../../src/text/format.js';

export default {
  'article.start': '開始局面',
  'article.instead': '変化：',
  'article.unfold': '{from}〜{to}手目を表示',
} satisfies Messages;
