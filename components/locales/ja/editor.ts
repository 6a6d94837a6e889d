import type { Messages } from '../../../src/text/format.js';

export default {
  'editor.setup': '設定',
  'editor.players': '人数',
  'editor.turn': '手番',
  'editor.score': '得点',
  'editor.clear': '盤面をクリア',
  'editor.remove': '取り除く',
  'editor.none': 'なし',
  'editor.less': '{label}：減らす',
  'editor.more': '{label}：増やす',
  'editor.impossible': 'ここでは不可',
} satisfies Messages;
