import type { Messages } from '../../../src/text/format.js';

export default {
  'tradeways.editor.pages': '要修改的項目',
  'tradeways.editor.cards': '卡牌',
  'tradeways.editor.deck': '牌庫',
  'tradeways.editor.card': '卡牌',
  'tradeways.editor.card-at': '{place} 到 {top}',
  'tradeways.editor.up': '向上滑',
  'tradeways.editor.down': '向下滑',
  'tradeways.editor.add-above': '在這一欄最上方加一張卡',
  'tradeways.editor.add-below': '在這一欄最下方加一張卡',
  'tradeways.editor.cards-help': '點卡牌可修改，點 + 可新增。',
  'tradeways.editor.cube': '第 {row} 列：貨物',
  'tradeways.editor.exit': '第 {row} 列：通往哪一列',
  'tradeways.editor.face-up': '翻開',
  'tradeways.editor.face-down': '蓋著',
  'tradeways.editor.seat': '玩家',
  'tradeways.editor.pawn': '棋子',
  'tradeways.editor.start': '起點',
  'tradeways.editor.pawn-help': '點選{seat:seat}所在的格子。',
  'tradeways.editor.idle': '上次拿取或賣出後的步數',
} satisfies Messages;
