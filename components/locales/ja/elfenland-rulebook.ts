import type { Messages } from '../../../src/text/format.js';

export default {
  'elfenland.learn.1': 'マーカーを集める',
  'elfenland.learn.1.text':
    '全員がElvenholdから出発します。ほかの20の町にはあなたのマーカーがあり、着くと獲得できます。各ラウンドでは、カードを受け取り、タイルを取って道に置き、それから旅をします。',
  'elfenland.learn.2': 'タイルを取って置く',
  'elfenland.learn.2.text':
    '非公開のタイルを1枚受け取り、さらに3枚取ります。全員がパスするまで、順番に空いている道へ1枚ずつ置きます。タイルはその道の乗り物を決め、誰でも使えます。ほかの人のタイルも利用しましょう。',
  'elfenland.learn.3': 'カードで支払う',
  'elfenland.learn.3.text':
    '道を通るには、タイルと同じカードを表のとおり1枚か2枚支払います。好きな3枚でキャラバンを組むこともできます。タイルのない道は通れません。手札が続く限り進めます。',
  'elfenland.learn.4': '川と湖',
  'elfenland.learn.4.text':
    '水路にタイルは要りません。矢印の向きならいかだ1枚、逆向きなら2枚を支払います。Magnum湖は2枚、Nebulae湖は{count}枚です。',
  'elfenland.learn.boatman': '渡し守に好きなカード3枚を支払えば、Nebulae湖を渡れます。',
  'elfenland.learn.5': '障害物',
  'elfenland.learn.5.text':
    'ゲーム中に1回、タイルのある道に障害物を置けます。そのラウンドの間、その道のコストは全員1枚増えます。',
  'elfenland.learn.stack': '同じ道に障害物を複数置けます。',
  'elfenland.learn.6': '全4ラウンド',
  'elfenland.learn.6.text':
    '次のラウンドに残せるのは、カード4枚とタイル1枚までです。道の上のものはすべて取り除きます。',
  'elfenland.learn.classic': 'その後、カードを新たに8枚受け取ります。',
  'elfenland.learn.amigo': 'その後、手札を8枚まで補充します。',
  'elfenland.learn.7': '勝敗',
  'elfenland.learn.goal': '第4ラウンドの後、秘密の町カードの町から1区間離れるごとに1点を失います。',
  'elfenland.learn.end':
    'マーカー1個につき1点です。最高点の人が勝ち、同点なら手札の枚数で決めます。第3ラウンドで誰かが20個すべてを集めると、そこで終了です。',
  'elfenland.learn.tie':
    '同点になりやすいので、第4ラウンドでは手札を残しましょう。早く終了した場合は、タイルの枚数で決めます。',
} satisfies Messages;
