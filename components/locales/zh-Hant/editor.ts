import type { Messages } from '../../../src/text/format.js';

export default {
  'editor.setup': '設定',
  'editor.players': '人數',
  'editor.turn': '輪到',
  'editor.score': '分數',
  'editor.clear': '清空桌面',
  'editor.remove': '移除',
  'editor.none': '無',
  'editor.less': '{label}：減少',
  'editor.more': '{label}：增加',
  'editor.impossible': '這裡不可行',
  'editor.doubtful': '請檢查這裡',
  'editor.position': '這個局面',
  'editor.of': '{seat:seat}的{piece}',
  'editor.problem': '{piece}：{problem}。',
  'editor.range': '{piece}：這裡只能是 {min} 到 {max}。',
  'editor.wrong': '{piece}：這不可能。',
  'editor.show': '顯示',
} satisfies Messages;
