import type { Messages } from '../../../src/text/format.js';

export default {
  'tradeways.habit.own-path': '破壞自己的路線',
  'tradeways.habit.own-path.advice': '滑動會改變經過該欄的所有路線。確認前，先看看手上貨物的價格會怎麼變。',
  'tradeways.habit.open-path': '讓自己的路線任人破壞',
  'tradeways.habit.open-path.advice':
    '同一種貨物拿得越多，對手切斷它的路線就越划算。看看對手接下來能滑動哪些卡，搶先賣出。',
  'tradeways.habit.cheap-sale': '賣得太便宜',
  'tradeways.habit.cheap-sale.advice': '抵達時可以保留貨物。價格只有 1 或 2 時，先抬價往往更划算。',
  'tradeways.habit.missed-sale': '錯過出售',
  'tradeways.habit.missed-sale.advice': '貨物要賣掉才算分，而任何一次滑動都可能讓價格下跌。有好價錢就賣。',
  'tradeways.habit.rival-sale': '任由對手出售',
  'tradeways.habit.rival-sale.advice': '每回合都看看對手接下來能賣什麼。一次滑動就能切斷那條路線或壓低價格。',
  'tradeways.habit.no-plan': '沒有為出售做準備',
  'tradeways.habit.no-plan.advice': '多想一回合：停在下一步就能賣出手上最多那種貨物的位置。',
  'tradeways.habit.no-cube': '移動卻不拿貨物',
  'tradeways.habit.no-cube.advice': '不拿也不賣的一步，等於白送對手一回合。沒有特別理由就拿一個貨物。',
} satisfies Messages;
