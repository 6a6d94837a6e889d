import type { Messages } from '../../../src/text/format.js';

export default {
  'diagram.label': '{game}の局面。{status}。',
  'diagram.arrow': '矢印は{move}を示します。',
  'diagram.bad-mark': 'マーク{move}を描けません：{problem}',
} satisfies Messages;
