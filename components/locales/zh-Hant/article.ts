import type { Messages } from '../../../src/text/format.js';

export default {
  'article.start': '起始局面',
  'article.read-on': '繼續閱讀',
  'article.instead': '變化：',
  'article.unfold': '顯示第 {from} 至 {to} 步',
} satisfies Messages;
