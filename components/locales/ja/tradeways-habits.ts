import type { Messages } from '../../../src/text/format.js';

export default {
  'tradeways.habit.own-path': '自分のルートを崩す',
  'tradeways.habit.own-path.advice':
    'スライドはその列を通るすべてのルートを動かします。確定する前に、手持ちの商品の価格がどうなるか確認しましょう。',
  'tradeways.habit.open-path': '自分のルートを無防備にする',
  'tradeways.habit.open-path.advice':
    '同じ商品を多く持つほど、相手はそのルートを断ちたくなります。相手が次にずらせるカードを見て、その前に売りましょう。',
  'tradeways.habit.cheap-sale': '安く売りすぎる',
  'tradeways.habit.cheap-sale.advice':
    '到着しても商品は持ったままにできます。価格が1や2なら、先に上げたほうが得なことがよくあります。',
  'tradeways.habit.missed-sale': '売り時を逃す',
  'tradeways.habit.missed-sale.advice':
    '商品は売って初めて得点になり、価格はスライドひとつで下がります。良い売却の機会は逃さないようにしましょう。',
  'tradeways.habit.rival-sale': '相手に売らせてしまう',
  'tradeways.habit.rival-sale.advice':
    '毎手番、相手が次に何を売れるかを見ましょう。スライドひとつでそのルートを断ったり、価格を下げたりできます。',
  'tradeways.habit.no-plan': '売却を準備しない',
  'tradeways.habit.no-plan.advice':
    '一手先を読みましょう。いちばん多く持っている商品を次の手で売れる場所に止まります。',
  'tradeways.habit.no-cube': '商品を取らずに動く',
  'tradeways.habit.no-cube.advice':
    '取りも売りもしない手は、相手に一手を譲ることになります。理由がなければ商品を取りましょう。',
} satisfies Messages;
