import type { Messages } from '../../../src/text/format.js';

export default {
  'diagram.label': '{game}的局面。{status}。',
  'diagram.arrow': '箭頭表示：{move}。',
  'diagram.bad-mark': '無法畫出記號 {move}：{problem}',
} satisfies Messages;
