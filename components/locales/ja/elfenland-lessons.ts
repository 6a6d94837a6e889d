import type { Messages } from '../../../src/text/format.js';

export default {
  'elfenland.lesson.ride.title': '町へ行こう',
  'elfenland.lesson.ride.text':
    'あなたは赤いブーツです。20の町それぞれに、あなたのマーカーがあります。道を通るには、その道のタイルと同じカードを支払います。',
  'elfenland.lesson.ride.goal': 'Beataを選び、「出発」を押しましょう。',
  'elfenland.lesson.ride.other': 'それはLapphalyaへ向かうトロール車の道です。Beataは反対側、大ブタの先にあります。',
  'elfenland.lesson.ride.stay': '「旅を終える」では、その場で旅が終わります。まず地図でBeataを選びましょう。',
  'elfenland.lesson.ride.done':
    '大ブタ1枚でマーカー1個、これで1点です。ゲームは全4ラウンドで、各ラウンドに1回旅をします。',

  'elfenland.lesson.water.title': '川と湖',
  'elfenland.lesson.water.text':
    'タイルのない道は通れませんが、水路にタイルは要りません。川は矢印の向きならいかだ1枚、逆向きなら2枚です。',
  'elfenland.lesson.water.goal': '1回の旅でマーカーを2個取りましょう。',
  'elfenland.lesson.water.upstream': 'Beataは上流なので、いかだを2枚とも使ってしまいます。',
  'elfenland.lesson.water.short': 'いかだが1枚残っています。「出発」の前に、下流の次の町も選びましょう。',
  'elfenland.lesson.water.lake': 'この湖を渡ると、いかだを2枚とも使ってしまいます。',
  'elfenland.lesson.water.stay': 'とどまってもマーカーは取れません。川の矢印に沿って進みましょう。',
  'elfenland.lesson.water.done': 'カードを支払える限り、旅は続けられます。',

  'elfenland.lesson.caravan.title': '高くつく道',
  'elfenland.lesson.caravan.text':
    '森のトロール車のように、2枚かかる道もあります。合うカードがなくても、好きな3枚でキャラバンを組めば通れます。',
  'elfenland.lesson.caravan.goal': '5枚の手札で、マーカーをあと2個取りましょう。',
  'elfenland.lesson.caravan.dead-end': 'そのキャラバンには3枚かかり、Dag’Amuraから先の道にはタイルがありません。',
  'elfenland.lesson.caravan.short': 'トロール車2枚でFeodorへ行き、残りの3枚でそこからキャラバンを組みましょう。',
  'elfenland.lesson.caravan.stay': 'ここから出る道のうち2本にタイルがあります。さらに先へ続くのはどちらでしょう。',
  'elfenland.lesson.caravan.done':
    'キャラバンは割高ですが、半端なカードをマーカーに変えられます。ただし、道にタイルは必要です。',

  'elfenland.lesson.round.title': 'ラウンドの流れ',
  'elfenland.lesson.round.1.text':
    '各ラウンドでは、カード8枚と非公開のタイル1枚を受け取り、さらにタイルを3枚取ります。これが最後の1枚です。',
  'elfenland.lesson.round.1.goal': '手札に合うタイルを取りましょう。',
  'elfenland.lesson.round.1.unmatched': 'そのタイルに合うカードは手札にありません。',
  'elfenland.lesson.round.1.pile': '山は運任せです。ちょうど欲しいタイルが場に出ています。',
  'elfenland.lesson.round.2.text':
    '次は順番に、1本の道に1枚ずつタイルを置きます。乗り物によっては通れない地形もあります。',
  'elfenland.lesson.round.2.goal': 'Lapphalyaへの道にドラゴンを置きましょう。',
  'elfenland.lesson.round.2.road':
    'それは{a:elfenland.town}と{b:elfenland.town}を結ぶ道です。あなたのブーツからLapphalyaへの道を選びましょう。',
  'elfenland.lesson.round.2.kind': 'そのタイルに合うカードがありません。ドラゴンを選びましょう。',
  'elfenland.lesson.round.2.pass': 'タイルを置かないと道は通れません。ドラゴンを選び、次に道を選びましょう。',
  'elfenland.lesson.round.3.text':
    '青が大ブタを置きました。これは誰でも使えます。全員が続けてパスすると、計画は終わりです。',
  'elfenland.lesson.round.3.goal': '道の準備はできました。パスしましょう。',
  'elfenland.lesson.round.3.more':
    'ほかのタイルに合うカードはあなたになく、青にはあるかもしれません。これ以上置く必要はありません。',
  'elfenland.lesson.round.4.text': '次は順番に旅をします。誰が置いたタイルでも使えます。',
  'elfenland.lesson.round.4.goal': '自分のドラゴン、次に青の大ブタに乗りましょう。',
  'elfenland.lesson.round.4.short': 'Lapphalya、Virstの順に選んでから、「出発」を押しましょう。',
  'elfenland.lesson.round.done': '自分のタイル1枚でマーカー2個です。ほかの人の道を借りるのが、良い旅のこつです。',

  'elfenland.lesson.obstacle.title': '障害物',
  'elfenland.lesson.obstacle.text':
    'ゲーム中に1回、タイルのある道に障害物を置けます。そのラウンドの間、その道のコストは全員1枚増えます。',
  'elfenland.lesson.obstacle.goal': '青はKihromahへ向かっています。道をふさぎましょう。',
  'elfenland.lesson.obstacle.behind': '青はもうLapphalyaを訪れています。Kihromahは反対側です。',
  'elfenland.lesson.obstacle.own': 'それはあなたが通る道なので、自分が余分に支払うことになります。',
  'elfenland.lesson.obstacle.pass': 'パスすると、青は1枚でそこへ行けます。障害物を選び、次に道を選びましょう。',
  'elfenland.lesson.obstacle.done': 'Kihromahは行き止まりなので、青は行きも帰りも余分に支払います。',

  'elfenland.lesson.keep.title': 'ラウンドの合間',
  'elfenland.lesson.keep.1.text':
    '旅の後、次のラウンドに残せるカードは4枚までです。この先は砂漠で、最も安く渡れるのはドラゴンです。',
  'elfenland.lesson.keep.1.goal': 'ドラゴンはすべて残し、2枚捨てましょう。',
  'elfenland.lesson.keep.1.dragon': 'ドラゴンのカードは1枚で砂漠の道を1本通れます。ほかのカードから2枚捨てましょう。',
  'elfenland.lesson.keep.2.text':
    'ラウンドが終わると、道の上のものは取り除かれます。置かなかったタイルは、1枚だけ残せます。',
  'elfenland.lesson.keep.2.goal': '砂漠で使えるタイルを残しましょう。',
  'elfenland.lesson.keep.2.other': '大ブタもエルフ自転車も、砂漠は通れません。',
  'elfenland.lesson.keep.done': '第3ラウンドは、残したカードに新たな8枚を加えて始まります。',

  'elfenland.lesson.town-card.title': 'あなたの町カード',
  'elfenland.lesson.town-card.text':
    '全員が秘密の町カードを持っています。第4ラウンドの後、その町から1区間離れるごとに1点を失います。あなたの町はMah’Davikiaです。',
  'elfenland.lesson.town-card.goal': '最後の旅です。青の15点を上回りましょう。',
  'elfenland.lesson.town-card.away':
    'それではMah’Davikiaまで{count}区間を残し、{count}点を失います。町に近づきましょう。',
  'elfenland.lesson.town-card.near': 'Ixaraではまだ1区間離れていて、せっかくの1点が消えます。さらに川を下りましょう。',
  'elfenland.lesson.town-card.done': 'マーカー1個、減点なしで16点です。北のマーカー2個を取っていたら13点でした。',

  'elfenland.lesson.tie.title': '同点を制する',
  'elfenland.lesson.tie.text': '同点はよく起こり、手札の多い人が勝ちます。青は16点、手札2枚で旅を終えました。',
  'elfenland.lesson.tie.goal': '16点に届かせて、単独で勝ちましょう。',
  'elfenland.lesson.tie.beata':
    'Beataでマーカーは増えますが、町カードの町から1区間離れます。やはり16点で、手札が足りません。',
  'elfenland.lesson.tie.dear': '16点ですが、青の2枚より多く手札を残す必要があります。もっと安い行き方を探しましょう。',
  'elfenland.lesson.tie.low': 'それでは16点に届きません。あなたの町カードはStrykhavenで、そこにマーカーもあります。',
  'elfenland.lesson.tie.done':
    '16点同士、手札3対2であなたの勝ちです。最終ラウンドでは、得にならないカードは使わないようにしましょう。',

  'elfenland.lesson.all.title': '20個すべて',
  'elfenland.lesson.all.text':
    '第3ラウンドでマーカー20個をすべて集めると、そこでゲームが終わり、町カードは数えません。この湖はいかだ1枚か、渡し守に好きな3枚で渡れます。',
  'elfenland.lesson.all.goal': '湖を渡って、最後のマーカー2個を取りましょう。',
  'elfenland.lesson.all.one': 'それでは19個です。1回はいかだで、もう1回は渡し守に頼んで渡りましょう。',
  'elfenland.lesson.all.none': '残りのマーカーは、湖畔のYttarとGrangorにあります。',
  'elfenland.lesson.all.done':
    '1ラウンド早く勝ちました。20個集めた人が複数いれば、残りのタイルが最も多い人の勝ちです。',
} satisfies Messages;
