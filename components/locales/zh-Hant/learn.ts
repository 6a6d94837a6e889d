import type { Messages } from '../../../src/text/format.js';

export default {
  'learn.place': '第 {n}/{total} 課',
  'learn.list': '課程',
  'learn.leave': '回到對局',
  'learn.restart': '重新開始這一課',
  'learn.show': '示範',
  'learn.answer': '答案是「{move}」。現在換你自己走。',
  'learn.solved': '已完成',
  'learn.right': '做得好。',
  'learn.wrong': '這樣無法達成目標。',
  'learn.again': '請再試一次。',
  'learn.play': '挑戰等級 1',
  'learn.finale': '現在來挑戰入門電腦吧。',
  'learn.kept': '你先前的對局在「我的對局」中。',
  'learn.stuck': '從這裡已無法達成目標。',

  'input.course': '課程',
  'learn.problem.key': '含有鍵 {key}，但可用的鍵只有 {known}',
  'learn.problem.game': '第一課是 {game}，而一套課程只教一款遊戲',
  'learn.problem.turn': '在它之前的回應沒有讓回合回到學習者',
  'learn.problem.not-right': '沒有通過 "right" 中的條件',
} satisfies Messages;
