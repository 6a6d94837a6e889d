import type { Messages } from '../../../src/text/format.js';

export default {
  'learn.place': 'レッスン{n}/{total}',
  'learn.list': 'レッスン一覧',
  'learn.leave': 'ゲームに戻る',
  'learn.restart': 'レッスンをやり直す',
  'learn.show': 'お手本',
  'learn.answer': '正解は「{move}」です。自分でやってみましょう。',
  'learn.solved': 'クリア済み',
  'learn.right': 'よくできました。',
  'learn.wrong': 'それでは目標に届きません。',
  'learn.again': 'もう一度どうぞ。',
  'learn.play': 'レベル1と対戦',
  'learn.finale': '次は入門ボットに挑戦しましょう。',
  'learn.kept': '前のゲームは「履歴」にあります。',
  'learn.stuck': 'ここからは目標を達成できません。',

  'input.course': 'コース',
  'learn.problem.key': 'キー{key}がありますが、使えるキーは{known}だけです',
  'learn.problem.game': '最初のレッスンは{game}ですが、1つのコースで扱えるゲームは1つです',
  'learn.problem.turn': 'その前の応手では、学習者に手番が戻りません',
  'learn.problem.not-right': '"right"の条件を満たしていません',
} satisfies Messages;
