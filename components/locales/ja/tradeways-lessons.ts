import type { Messages } from '../../../src/text/format.js';

export default {
  'tradeways.lesson.take.title': '商品を取る',
  'tradeways.lesson.take.text':
    'あなたは赤の商人です。左のスタートカードから好きなルートを好きなだけ進み、止まったマスの商品を取ります。',
  'tradeways.lesson.take.goal': '矢印の先など、宝石のあるマスに止まりましょう。',
  'tradeways.lesson.take.other': 'そのマスにあるのは{good:tradeways.good}です。宝石は青いひし形です。',
  'tradeways.lesson.take.number': '金色の数字は売るためのマスです。まだ売るものがありません。',
  'tradeways.lesson.take.done':
    '宝石を獲得し、カードが1行上にずれました。商品が取られるたびに、こうしてルートが変わります。',

  'tradeways.lesson.sell.title': '売る',
  'tradeways.lesson.sell.text':
    '各商品のルートは、スタートカードから金色の数字まで続きます。それが価格です。そこに止まると、手持ちのその商品をすべて売れます。',
  'tradeways.lesson.sell.goal': 'ルートの終点まで進み、茶葉3個を売りましょう。',
  'tradeways.lesson.sell.kept':
    '場所は合っていますが、茶葉を売っていません。価格は4が最高なので、「売る」を選びましょう。',
  'tradeways.lesson.sell.space': '商品を売れるのは、右端の金色の数字だけです。',
  'tradeways.lesson.sell.done': '単価4の茶葉3個で12点です。先に32点を取れば勝ちです。',

  'tradeways.lesson.slide.title': '価格を上げる',
  'tradeways.lesson.slide.text':
    '同じ列の好きなマスへ跳ぶこともできます。商品を取ると、そのカードと上のカードがすべて上にずれ、価格が変わります。',
  'tradeways.lesson.slide.goal': '宝石の価格は1です。跳んで4に上げましょう。',
  'tradeways.lesson.slide.cut':
    'それでは上のカードがずれて、宝石のルートから離れるだけです。動かすのは下のカードです。',
  'tradeways.lesson.slide.above':
    '自分より下のカードは動かないので、宝石のルートは元のままです。ルートが通るカードから取りましょう。',
  'tradeways.lesson.slide.empty': '商品を取らなければ、カードはずれません。',
  'tradeways.lesson.slide.done':
    '宝石3個の価値が3点から12点になりました。マスを選ぶと、移動する前に新しい価格を確認できます。',

  'tradeways.lesson.mend.title': 'ルートをつなぐ',
  'tradeways.lesson.mend.text':
    '行く先にカードがないルートは×で途切れ、その商品は売れません。自分の列の上か下に新しいカードを置き、そこへ移動できます。',
  'tradeways.lesson.mend.goal': '絹の価格は×です。カードを置いてルートをつなぎましょう。',
  'tradeways.lesson.mend.above': 'すき間は列の反対側です。絹のルートが途切れている×を探しましょう。',
  'tradeways.lesson.mend.number': '絹のルートはどの数字にも届いていないので、どこでも絹は売れません。',
  'tradeways.lesson.mend.slide': 'すき間はまだ残っています。列の下にある新しいカードのマスを選びましょう。',
  'tradeways.lesson.mend.done':
    '新しいカードですき間が埋まり、絹にまた価格が付きました。カードがずれて、ほかのルートが途切れることもあります。',

  'tradeways.lesson.keep.title': '値上がりを待つ',
  'tradeways.lesson.keep.1.text': '売るときは全部まとめて売ります。価格が低ければ、数字に止まっても売らずにおけます。',
  'tradeways.lesson.keep.1.goal': '茶葉の価格1のマスに止まり、売らずにおきましょう。',
  'tradeways.lesson.keep.1.sold': 'それでは茶葉3個をたった{points}点で手放します。「売らない」を選びましょう。',
  'tradeways.lesson.keep.1.space': '今回は、金色の数字までルートを進み切りましょう。',
  'tradeways.lesson.keep.2.text': '青の手で茶葉が4に上がりました。金色の数字からは、別の数字へ直接跳べます。',
  'tradeways.lesson.keep.2.goal': '茶葉の新しい価格へ跳んで、売りましょう。',
  'tradeways.lesson.keep.2.kept': 'もう待つ必要はありません。茶葉が4より高くなることはありません。',
  'tradeways.lesson.keep.2.other': 'そこでは何も売れません。茶葉のルートを、スタートカードから数字までたどりましょう。',
  'tradeways.lesson.keep.3.text': '金色の数字からは、スタートカードの好きなルートで出発し直すこともできます。',
  'tradeways.lesson.keep.3.goal': '出発し直して、好きな商品を取りましょう。',
  'tradeways.lesson.keep.3.empty': 'そこに商品はありません。商品が残っているマスを選びましょう。',
  'tradeways.lesson.keep.done':
    '待ったおかげで、3点が12点になりました。集めて、価格を上げて、売って、また出発。これがゲームの流れです。',

  'tradeways.lesson.break.title': 'ルートを断つ',
  'tradeways.lesson.break.text': '青は29点で宝石を3個持ち、あと1回跳べば売れます。価格が1でも青の勝ちです。',
  'tradeways.lesson.break.goal': '宝石のルートを断ち、青の売却を防ぎましょう。',
  'tradeways.lesson.break.mended': '新しいカードがすき間を埋めてしまいます。宝石は{to}で売れ、やはり青の勝ちです。',
  'tradeways.lesson.break.whole':
    '宝石のルートがつながったままなので、青が売って勝ちます。ルートが通るカードをずらしましょう。',
  'tradeways.lesson.break.done': '宝石が×になり、青は売れなくなりました。相手の手持ちには常に気を配りましょう。',

  'tradeways.lesson.win.title': '32点を目指す',
  'tradeways.lesson.win.text':
    '32点に達した人がすぐに勝ちます。あなたは21点で商品は3種類ありますが、1手で売れるのは1種類だけです。',
  'tradeways.lesson.win.goal': '勝てる売り方を見つけましょう。',
  'tradeways.lesson.win.short': '{count}×{price}で{points}点ですが、11点必要です。',
  'tradeways.lesson.win.unsold': '商品は売るまで得点になりません。金色の数字へ跳んで売りましょう。',
  'tradeways.lesson.win.done':
    '単価3の絹4個で12点、合計33点です。正解は、最も多い商品でも最も高い商品でもありませんでした。',

  'tradeways.lesson.idle.title': '静かな幕切れ',
  'tradeways.lesson.idle.text':
    '獲得も売却もないまま8巡するとゲームが終わり、最高点の人が勝ちます。あなたがリード中で、あと1手で終了です。',
  'tradeways.lesson.idle.goal': '青が売る前にゲームを終わらせましょう。',
  'tradeways.lesson.idle.took':
    '商品を取ると数え直しになり、青には売れる商品が7個あります。商品のないマスに止まりましょう。',
  'tradeways.lesson.idle.done': '21対18であなたの勝ちです。青の売れ残りは得点になりません。',
} satisfies Messages;
