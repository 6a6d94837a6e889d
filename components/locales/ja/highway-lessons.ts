import type { Messages } from '../../../src/text/format.js';

export default {
  'highway.lesson.over.title': '上を通る',
  'highway.lesson.over.text':
    'あなたは赤です。手番ごとに、先端の柱から周りのリングへ道路を1本架けます。相手の道路の上を通ると、車を1台置けます。',
  'highway.lesson.over.goal': '矢印の先を選び、「建設」を押しましょう。',
  'highway.lesson.over.exit': '出口を作ると、高速道路はそこで終わります。「上り」を選び、青の道路と交差しましょう。',
  'highway.lesson.over.miss': 'その道路は青の道路と交差しません。矢印に沿って延ばしましょう。',
  'highway.lesson.over.done': '道路に車が置かれました。10台すべてを置けば勝ちです。',

  'highway.lesson.under.title': '下を通る',
  'highway.lesson.under.text':
    '柱は前の柱より1段高いか低くします。交差には4分の1段の高さの差が必要で、ここで「上り」にすると青の道路にぶつかります。',
  'highway.lesson.under.goal': '「下り」で青の道路の下を通りましょう。',
  'highway.lesson.under.over': 'それは上を通っています。得点にはなりますが、今回は「下り」で下を通りましょう。',
  'highway.lesson.under.miss': 'その道路は青の道路と交差しません。矢印に沿って延ばしましょう。',
  'highway.lesson.under.done':
    '相手の道路1本から得られる車は2台です。最初に上を通った道路に1台、最初に下を通った道路に1台です。',

  'highway.lesson.junction.title': '分岐',
  'highway.lesson.junction.text':
    'この道路の下はもう通ったので、得点になるのは上（△）だけです。分岐は好きな高さにでき、3回使えます。',
  'highway.lesson.junction.goal': '高い分岐を使い、今度は上を通りましょう。',
  'highway.lesson.junction.under':
    'また下を通っています。得点になるのは最初の1回だけです。「分岐」を選び、高さを5にしましょう。',
  'highway.lesson.junction.miss':
    'それでは交差による車を得られません。「分岐」を選んで高さを5にし、青の道路の向こうを狙いましょう。',
  'highway.lesson.junction.done': '分岐からは道路を2本延ばせるので、高速道路を枝分かれさせられます。',

  'highway.lesson.exit.title': '出口を作る',
  'highway.lesson.exit.1.text':
    '地上への出口を作ると車を1台置けますが、高さ1の柱からに限ります。先端の柱は高さ2、分岐は高さ3です。',
  'highway.lesson.exit.1.goal': '高さ1の柱を建てましょう。',
  'highway.lesson.exit.1.high': 'その柱は高さ{height}です。高さ2の柱から「下り」を選びましょう。',
  'highway.lesson.exit.2.text': 'これで十分に低くなりました。出口には道路を1本使いますが、パーツは要りません。',
  'highway.lesson.exit.2.goal': '新しい柱から出口を作りましょう。',
  'highway.lesson.exit.2.road': 'それでは次の柱が建ちます。最も低い柱のリングを選び、「出口」を選びましょう。',
  'highway.lesson.exit.done':
    '出口の先へは延ばせませんが、分岐からはまだ延ばせます。延長できる柱がなくなると脱落です。',

  'highway.lesson.supplies.title': 'パーツ切れ',
  'highway.lesson.supplies.1.text':
    '使った道路やパーツは戻らず、建設できなくなると脱落です。柱には高さと同じ数の灰色パーツを使います。残りは3個です。',
  'highway.lesson.supplies.1.goal': '次の手番も建設できるように架けましょう。',
  'highway.lesson.supplies.1.spent': '灰色パーツを3個とも使うので、次の手番で脱落します。「下り」なら1個で済みます。',
  'highway.lesson.supplies.2.text':
    '青は15本の道路を使い切り、次の手番で脱落します。車の数にかかわらず、最後に残った人の勝ちです。',
  'highway.lesson.supplies.2.goal': 'もう1本建設しましょう。',
  'highway.lesson.supplies.done':
    '青が脱落し、あなたの勝ちです。名前のそばにある、道路とパーツの残り数に注意しましょう。',

  'highway.lesson.last-car.title': '最後の車',
  'highway.lesson.last-car.text':
    '青の道路の上下を縫って、10台中9台を置きました。まだ得点できる道路には、上なら△、下なら▽が付いています。',
  'highway.lesson.last-car.goal': '最後の車を置いて勝ちましょう。',
  'highway.lesson.last-car.miss': 'その道路では車を置けません。青の高速道路の△を探すか、出口を作りましょう。',
  'highway.lesson.last-car.done':
    '基本ゲームはこれですべてです。もう一方の「ミッション」は得点勝負で、車1台につき1点、ミッションごとに追加点が入ります。',

  'highway.lesson.run.title': '連続とペア',
  'highway.lesson.run.1.text':
    '「ミッション」では、自分の道路3本に続けて車を置くと「連続」で2点が加わります。今は2本続いています。',
  'highway.lesson.run.1.goal': '青のタクシーがあるランプと交差して、「連続」を作りましょう。',
  'highway.lesson.run.1.other': 'それでも「連続」になりますが、この後のためにタクシーのあるランプと交差しましょう。',
  'highway.lesson.run.1.miss': 'その道路では車を置けず、2本のままです。青のランプと交差しましょう。',
  'highway.lesson.run.2.text':
    '車種は自分で選び、各1台ずつ持っています。交差した道路にある車と同じ車種なら「ペア」で1点が加わります。',
  'highway.lesson.run.2.goal': '青の車とペアになる車を選びましょう。',
  'highway.lesson.run.2.other': '交差した道路に{type:highway.type}はありません。青の車はタクシーです。',
  'highway.lesson.run.done': 'この道路で4点です。車で1点、連続で2点、ペアで1点が入りました。',

  'highway.lesson.airport.title': '虹と空港',
  'highway.lesson.airport.text': '空港か緑地に出口を作ると2点、虹をくぐると1点が加わります。どれも1人1回限りです。',
  'highway.lesson.airport.goal': '虹をくぐって、空港に出口を作りましょう。',
  'highway.lesson.airport.green': '緑地も2点ですが、空港へ向かえば虹の1点も加わります。',
  'highway.lesson.airport.short': '出口のランプ口は空港の中に置く必要があります。真ん中を狙いましょう。',
  'highway.lesson.airport.pillar': '虹の1点は入りますが、空港で得点できるのは出口だけです。「出口」を選びましょう。',
  'highway.lesson.airport.miss': 'それでは虹をくぐれません。最も低い柱から、虹の両足の間を狙いましょう。',
  'highway.lesson.airport.done': '4点です。出口の車で1点、虹で1点、空港で2点が入りました。',

  'highway.lesson.loop.title': 'タワーを囲む',
  'highway.lesson.loop.text':
    '自分の道路と交差すると輪ができます。輪の中のビルやタワーは、それぞれ1回だけ1点になります。',
  'highway.lesson.loop.goal': 'タワーを囲む輪を閉じましょう。',
  'highway.lesson.loop.open': '輪がまだ閉じていません。出発点にある自分のランプと交差しましょう。',
  'highway.lesson.loop.done':
    '「ミッション」は、誰かが車をすべて置くか全員が脱落すると終了です。脱落していても、最高点なら勝ちです。',
} satisfies Messages;
