import type { Messages } from '../../../src/text/format.js';

export default {
  'highway.habit.grey': '灰色パーツを使い切る',
  'highway.habit.grey.advice':
    '柱は高さと同じ数の灰色パーツを使い、建設できなくなると脱落します。上るのは得点が増えるときだけにしましょう。',
  'highway.habit.dead-end': '最後の柱を閉じる',
  'highway.habit.dead-end.advice': '出口を作るとその枝は終わります。先に分岐を作り、ほかの柱を残しましょう。',
  'highway.habit.missed-cars': '取れる車を見逃す',
  'highway.habit.missed-cars.advice':
    '建設の前に、空いている柱ごとに上りと下りの両方を試し、△や▽の付いた道路を探しましょう。',
  'highway.habit.missed-mission': 'ミッションを見落とす',
  'highway.habit.missed-mission.advice': 'ミッションは車とは別に得点になります。建設の前に確認しましょう。',
  'highway.habit.open-roads': '相手に車を与える',
  'highway.habit.open-roads.advice':
    '新しい道路は相手に車を与えることがあります。相手の空いている柱から横切れない場所に置きましょう。',
  'highway.habit.no-plan': '次の車を準備しない',
  'highway.habit.no-plan.advice': '相手の道路に届く位置と、次の手番で横切れる高さで道路を終えましょう。',
} satisfies Messages;
