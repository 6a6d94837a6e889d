import type { Messages } from '../../../src/text/format.js';

export default {
  'elfenland.habit.short-journey': '届くマーカーを取り残す',
  'elfenland.habit.short-journey.advice':
    '出発の前に複数の道順を試しましょう。川、キャラバン、引き返しで町が増えることがあります。',
  'elfenland.habit.stranded': '町を孤立させる',
  'elfenland.habit.stranded.advice':
    '隣の町をすべて回った後に残ったマーカーは、後でそのためだけの移動が必要になります。地図の一角を回り終えてから離れましょう。',
  'elfenland.habit.spent-cards': 'カードを無駄に使う',
  'elfenland.habit.spent-cards.advice':
    '残したカードは次のラウンドに持ち越せます。高くつく最後の区間は省き、安いほうの道を選びましょう。',
  'elfenland.habit.town-card': '町カードから遠くで終わる',
  'elfenland.habit.town-card.advice':
    '最終ラウンドでは、ブーツと町カードの町の間の1区間につき1点を失います。最後の旅は終点から逆算しましょう。',
  'elfenland.habit.early-pass': 'タイルを置かずにパスする',
  'elfenland.habit.early-pass.advice': '全員が続けてパスすると計画は終わります。必要なタイルを先に置きましょう。',
  'elfenland.habit.idle-counter': '道順の外にタイルを置く',
  'elfenland.habit.idle-counter.advice':
    'まず旅の全体を考えましょう。それから、手札で払える道に、道順をつなぐタイルを置きます。',
  'elfenland.habit.dear-counter': '旅のコストを必要以上に上げる',
  'elfenland.habit.dear-counter.advice':
    '同じ町にもっと少ないカードで行けることがよくあります。コスト表を見て、1枚で通れる道にタイルを置きましょう。',
  'elfenland.habit.obstacle': '障害物の使い時を誤る',
  'elfenland.habit.obstacle.advice':
    '障害物はゲーム全体で1つだけです。自分の道を置き終えてから、相手だけが必要とする道に使いましょう。',
  'elfenland.habit.no-cards': 'カードのないタイルを取る',
  'elfenland.habit.no-cards.advice': 'タイルは同じ種類のカードがあってこそ役立ちます。選ぶ前に手札を見ましょう。',
} satisfies Messages;
