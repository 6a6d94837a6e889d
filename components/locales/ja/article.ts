import type { Messages } from '../../../src/text/format.js';

export default {
  'article.start': '開始局面',
  'article.read-on': '続きを読む',
  'article.instead': '変化：',
  'article.unfold': '{from}〜{to}手目を表示',
} satisfies Messages;
