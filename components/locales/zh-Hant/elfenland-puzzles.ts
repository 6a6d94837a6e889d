import type { Messages } from '../../../src/text/format.js';

export default {
  'puzzle.title.markers': '取得 {count} 個標誌',
  'puzzle.title.points': '以 {count} 分結束',
  'puzzle.goal.markers': '你是{seat:seat}。請用手牌在一趟旅程中取得 {count} 個標誌。',
  'puzzle.goal.points': '你是{seat:seat}。請以 {count} 分結束最後一趟旅程：每個標誌 1 分，離目的地每段路扣 1 分。',
  'puzzle.hint.end': '有一趟最佳旅程的終點是 {town:elfenland.town}',
  'puzzle.hint.start': '先前往 {town:elfenland.town}',
  'puzzle.hint.stay': '沒有任何旅程比留在原地更好',
  'puzzle.short.markers':
    '第 {n} 段走到 {town:elfenland.town} 後，你的手牌最多只能取得 {count} 個標誌，而非 {other} 個',
  'puzzle.short.points': '第 {n} 段走到 {town:elfenland.town} 後，你最多只能得 {count} 分，而非 {other} 分',
  'puzzle.short.stop': '你停得太早了：這些牌還能走得更遠',
} satisfies Messages;
