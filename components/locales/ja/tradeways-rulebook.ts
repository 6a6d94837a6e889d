import type { Messages } from '../../../src/text/format.js';

export default {
  'tradeways.rule.paths': '価格はルートで決まる',
  'tradeways.rule.paths.text':
    '各商品のルートは、スタートカードから金色の数字まで続きます。その数字が価格です。商品を集めて売り、先に{target}点を取れば勝ちです。',
  'tradeways.rule.move': '手番では1回移動',
  'tradeways.rule.move.text':
    'ルートに沿って右へ好きなだけ進むか、同じ列の好きなマスへ跳びます。スタートカードからは、どのルートにも進めます。ほかのコマは邪魔になりません。',
  'tradeways.rule.take': '商品を取るとカードがずれる',
  'tradeways.rule.take.text':
    '商品のあるマスに止まると、それを獲得します。そのカードは1行上にずれ、ルートと価格が変わります。',
  'tradeways.rule.break': 'ルートは途切れることも',
  'tradeways.rule.break.text':
    '次の列にカードがないと、ルートは赤い×で途切れます。その商品には価格が付かず、カードがずれるか置かれてすき間が埋まるまで、誰も売れません。',
  'tradeways.rule.lay': '新しいカードを置く',
  'tradeways.rule.lay.text':
    '代わりに、表向きのカードを自分の列の上か下に置き、そこへ移動することもできます。途切れたルートがつながることもあります。',
  'tradeways.rule.sell': 'ルートの終点で売る',
  'tradeways.rule.sell.text':
    '商品の価格のマスに止まると、手持ちのその商品をすべて売れます。売らなくてもかまいません。獲得も売却もないまま8巡すると、最高点の人の勝ちです。',
  'tradeways.rule.all': 'その上のカードもすべてずれます。',
  'tradeways.rule.touching': '押されるのは接するカードだけです。',
  'tradeways.rule.forward': '数字のマスからは、別の数字へ跳ぶか、スタートカードから出発し直します。',
  'tradeways.rule.both': 'ルートは左へも進めます（数字のマスからも可）。数字から数字へ跳ぶこともできます。',
} satisfies Messages;
