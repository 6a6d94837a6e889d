import type { Messages } from '../../../src/text/format.js';

export default {
  'review.graph': '1手ごとの勝率',
  'review.next': '次の悪手',
  'review.next-own': '自分の次の悪手',
  'review.resume': '再開',
  'review.practise': '悪手{count}個を復習',
  'review.summary': 'まとめ',
  'review.mean-loss': '平均損失',
  'review.mean-loss.about': '平均損失とは、1回の選択で失った勝率（ポイント）の平均です。',
  'review.better': 'より良い手：{move} · {chance}',
  'review.open': '{seat:seat}のもっと良い手を探しましょう。',
  'review.judging': '{move}を確認中…',
  'review.right': '正解！「{move}」は申し分のない手です。',
  'review.wrong': '「{move}」では今ひとつです。別の手を試しましょう。',
} satisfies Messages;
