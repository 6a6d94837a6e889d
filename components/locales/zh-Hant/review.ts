import type { Messages } from '../../../src/text/format.js';

export default {
  'review.graph': '每一步的勝率',
  'review.next': '下一個失誤',
  'review.next-own': '我的下一個失誤',
  'review.resume': '繼續',
  'review.practise': '練習 {count} 個失誤',
  'review.summary': '總結',
  'review.mean-loss': '平均損失',
  'review.mean-loss.about': '平均損失是玩家每次選擇平均失去的勝率，以百分點計。',
  'review.better': '更好：{move} · {chance}',
  'review.open': '請為{seat:seat}找出更好的一步。',
  'review.judging': '正在檢查「{move}」…',
  'review.right': '答對了！「{move}」不輸任何一步。',
  'review.wrong': '「{move}」不夠好，請再試一次。',
} satisfies Messages;
