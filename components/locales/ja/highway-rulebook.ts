import type { Messages } from '../../../src/text/format.js';

export default {
  'highway.rules.build': '高速道路を延ばす',
  'highway.rules.build.text':
    '手番では、延長できる自分の柱から、1段高いか低い新しい柱へ道路を1本架けます。届く位置はリングで示されます。ほかの柱や道路には近づけません。柱には灰色パーツを使います。',
  'highway.rules.cars': '交差して車を置く',
  'highway.rules.cars.text':
    '相手の道路の上を最初に通るか、下を最初に通るたびに、車を1台置いて1点を得ます。1本で何台も置けることもあります。△と▽は、まだ空いている側を示します。',
  'highway.rules.one-way': '新しい道路は、いつも上下どちらも空いた状態で始まります。',
  'highway.rules.both-ways': '他の道路の上に架けた道路は、すでに下を通られたことになります。逆も同じです。',
  'highway.rules.gap': '道路が交差する地点では、高さの差が4分の1段以上必要です。',
  'highway.rules.junction': '分岐',
  'highway.rules.junction.text': '黄色パーツを載せた柱は、2〜10の好きな高さにでき、そこから道路を2本延ばせます。',
  'highway.rules.city': '街',
  'highway.rules.city.text': 'ビル、タワー、虹の足は障害物になります。空港と緑地は邪魔になりません。',
  'highway.rules.placing': '最初に、プレイヤーが順番にこれらを配置します。',
  'highway.rules.exit': '出口とゲームの終了',
  'highway.rules.exit.text':
    '高さ1の柱からだけ、地上への出口を作って車をもう1台置けます。ただし、その先へは延ばせません。建設できなくなると脱落です。',
  'highway.rules.supplies': '使った道路やパーツは戻りません。名前の下の残り数に注意しましょう。',
  'highway.rules.most-cars':
    '残っている全員が道路を使い切ったら、車が最多の人の勝ちです。同数なら手番が後の人が勝ちます。',
  'highway.rules.last-car': '車をすべて置くか、最後の1人になれば勝ちです。',
  'highway.rules.most-points': '誰かが車をすべて置くか全員が脱落したとき、最高点の人の勝ちです。',
  'highway.rules.missions': 'ミッション',
  'highway.rules.missions.text': '置く車の車種を自分で選び、ミッションで追加点を得ます。',
} satisfies Messages;
