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
  'editor.doubtful': 'ここを確認',
  'editor.position': 'この局面',
  'editor.of': '{seat:seat}の{piece}',
  'editor.problem': '{piece}：{problem}。',
  'editor.range': '{piece}：ここでは{min}〜{max}だけです。',
  'editor.wrong': '{piece}：正しくありません。',
  'editor.show': '表示',
} satisfies Messages;
