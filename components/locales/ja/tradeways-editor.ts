import type { Messages } from '../../../src/text/format.js';

export default {
  'tradeways.editor.pages': '編集する対象',
  'tradeways.editor.cards': 'カード',
  'tradeways.editor.deck': '山札',
  'tradeways.editor.card': 'カード',
  'tradeways.editor.card-at': '{place}〜{top}',
  'tradeways.editor.up': '上にずらす',
  'tradeways.editor.down': '下にずらす',
  'tradeways.editor.add-above': '列の一番上にカードを追加',
  'tradeways.editor.add-below': '列の一番下にカードを追加',
  'tradeways.editor.cards-help': 'カードをタップすると変更、＋をタップすると追加できます。',
  'tradeways.editor.cube': '{row}行：商品',
  'tradeways.editor.exit': '{row}行：つながる行',
  'tradeways.editor.face-up': '表向き',
  'tradeways.editor.face-down': '裏向き',
  'tradeways.editor.seat': 'プレイヤー',
  'tradeways.editor.pawn': 'コマ',
  'tradeways.editor.start': 'スタート',
  'tradeways.editor.pawn-help': '{seat:seat}がいるマスをタップしてください。',
  'tradeways.editor.idle': '最後の獲得・売却からの手数',
} satisfies Messages;
