import type { Texts } from '../frame/languages.js';

export const TEXTS = {
  'page.title': {
    en: 'When to sell in Tradeways · Crossways',
    de: 'Wann man in Tradeways verkauft · Crossways',
    fr: 'Quand vendre à Tradeways · Crossways',
    ja: 'トレードウェイズの売りどき · Crossways',
    'zh-Hant': 'Tradeways 何時該賣 · Crossways',
  },
  heading: {
    en: 'When to sell in Tradeways',
    de: 'Wann man in Tradeways verkauft',
    fr: 'Quand vendre à Tradeways',
    ja: 'トレードウェイズの売りどき',
    'zh-Hant': 'Tradeways 何時該賣',
  },
  'page.description': {
    en: 'A sale scores, but it moves no card. Every price stays where it is, and so does your rival’s best move.',
    de: 'Ein Verkauf bringt Punkte, verschiebt aber keine Karte. Alle Preise bleiben, wie sie sind, und damit auch die Chancen des Gegners.',
    fr: 'Une vente rapporte des points, mais ne déplace aucune carte. Tous les prix restent en place, et le bon coup de l’adversaire aussi.',
    ja: '売れば得点になりますが、カードは1枚も動きません。価格はそのまま残り、相手の好手も残ります。',
    'zh-Hant': '賣出能得分，卻不會移動任何一張卡。所有價格原封不動，對手的好棋也還在。',
  },
  position: {
    en: 'This is a short game to 16 points, in which a sliding card pushes only those that it touches. After 18 moves nobody has scored, and it is Red’s turn. Red holds 5 tea, and tea is at 2, so e1 would sell it for 10 points. That is more than half of the way. Would you take it?',
    de: 'Dies ist eine kurze Partie bis 16 Punkte, in der eine Karte nur schiebt, was sie berührt. Nach 18 Zügen hat noch niemand gepunktet, Rot ist am Zug. Rot hat 5 Tee, und Tee steht bei 2: Mit e1 gäbe es 10 Punkte, mehr als die halbe Strecke. Würdest du zugreifen?',
    fr: 'Voici une partie courte, en 16 points, où une carte ne pousse que celles qu’elle touche. Après 18 coups, personne n’a marqué, et c’est à Rouge de jouer. Rouge a 5 thés, et le thé est à 2 : e1 les vendrait pour 10 points, plus de la moitié du chemin. Le feriez-vous ?',
    ja: '16点先取で、ずれたカードは接しているカードだけを押すルールです。18手が過ぎて両者とも0点、赤の手番。赤は茶葉を5個持ち、茶葉の価格は2なので、e1 で売れば10点。目標の半分以上です。あなたなら売りますか？',
    'zh-Hant':
      '這局先得 16 分者獲勝，滑動的卡只推動碰到的卡。走了 18 步，雙方都還沒得分，輪到紅方。紅方有 5 個茶葉，價格是 2，走 e1 就能賣得 10 分，超過目標的一半。你會賣嗎？',
  },
  'choice.caption': {
    en: 'Red to move: sell on e1, or take one more tea on d0?',
    de: 'Rot am Zug: auf e1 verkaufen oder auf d0 noch einen Tee nehmen?',
    fr: 'À Rouge : vendre en e1, ou prendre un thé de plus en d0 ?',
    ja: '赤の手番。e1 で売るか、d0 で茶葉をもう1個取るか。',
    'zh-Hant': '輪到紅方：在 e1 賣出，還是到 d0 再拿一個茶葉？',
  },
  sale: {
    en: 'Ten points that lose',
    de: 'Zehn Punkte, die verlieren',
    fr: 'Dix points qui font perdre',
    ja: '負けを招く10点',
    'zh-Hant': '會輸棋的 10 分',
  },
  'sale.about': {
    en: 'Look at Blue first. Blue holds 4 spice, spice is at 3, and Blue’s pawn stands on its path. If Red sells, Blue answers e2 and leads by 12 to 10. Worse, Blue has 1 silk, and silk is at 4: just what Blue needs. If Red now sells a silk too, for 14, Blue sells and wins. The engine gives Red less than one chance in five after e1.',
    de: 'Schau zuerst auf Blau. Blau hat 4 Gewürze, sie stehen bei 3, und die blaue Figur steht auf ihrem Weg. Verkauft Rot, antwortet Blau mit e2 und führt 12 zu 10. Schlimmer noch: Blau hat 1 Seide, und Seide steht bei 4, genau was Blau fehlt. Verkauft Rot nun ebenfalls eine Seide und kommt auf 14, verkauft Blau und gewinnt. Nach e1 gibt die Engine Rot weniger als 20 Prozent.',
    fr: 'Regardez d’abord Bleu. Bleu a 4 épices, elles sont à 3, et son pion est sur leur chemin. Si Rouge vend, Bleu répond e2 et mène 12 à 10. Pire, Bleu a 1 soie, et la soie est à 4 : juste ce qui lui manque. Si Rouge vend aussi sa soie et monte à 14, Bleu vend et gagne. Après e1, le moteur donne à Rouge moins d’une chance sur cinq.',
    ja: 'まず青を見ましょう。青は香辛料を4個持ち、価格は3、しかも駒はその道の上にいます。赤が売ると、青は e2 と応じて12対10と逆転します。さらに青は絹を1個持っていて、価格は4。ちょうど足りる点数です。ここで赤も絹を売って14点にしても、青が売って勝ちます。エンジンによると、e1 のあとの赤の勝率は2割未満です。',
    'zh-Hant':
      '先看藍方。藍方有 4 個香料，價格是 3，棋子又正好在香料的路線上。紅方一賣，藍方就走 e2，以 12 比 10 領先。更糟的是，藍方還有 1 個絲綢，價格是 4，恰好夠贏。這時紅方就算也賣出絲綢來到 14 分，藍方一賣就獲勝。引擎估計，走 e1 之後紅方的勝率不到兩成。',
  },
  'sale.caption': {
    en: 'After e1 and e2. Red can reach 14 on e3, but Blue would reach 16 there.',
    de: 'Nach e1 und e2. Rot kommt auf e3 auf 14, Blau aber auf 16.',
    fr: 'Après e1 et e2. En e3, Rouge monte à 14, mais Bleu y monterait à 16.',
    ja: 'e1、e2 のあと。赤は e3 で14点になりますが、青は同じ場所で16点に届きます。',
    'zh-Hant': '走完 e1、e2 之後。紅方在 e3 可達 14 分，但藍方在那裡能達到 16 分。',
  },
  'sale.end': {
    en: 'Blue wins, 16 to 14.',
    de: 'Blau gewinnt 16 zu 14.',
    fr: 'Bleu gagne 16 à 14.',
    ja: '16対14で青の勝ち。',
    'zh-Hant': '藍方以 16 比 14 獲勝。',
  },
  slide: {
    en: 'One cube that changes the prices',
    de: 'Ein Würfel, der die Preise ändert',
    fr: 'Un cube qui change les prix',
    ja: '価格を変える1個',
    'zh-Hant': '一個貨物就能改變價格',
  },
  'slide.about': {
    en: 'Red does better to stop one step short, on d0. Taking the tea there slides the card of column d up a row. Spice falls from 3 to 1, so Blue’s sale shrinks from 12 points to 4.',
    de: 'Besser bleibt Rot einen Schritt früher stehen, auf d0. Wer dort den Tee nimmt, schiebt die Karte in Spalte d eine Reihe hoch. Gewürze fallen von 3 auf 1, und Blaus Verkauf schrumpft von 12 auf 4 Punkte.',
    fr: 'Rouge fait mieux de s’arrêter un pas avant, en d0. Y prendre le thé fait monter d’un rang la carte de la colonne d. Les épices tombent de 3 à 1, et la vente de Bleu passe de 12 points à 4.',
    ja: '赤は一歩手前の d0 で止まるのが正解です。そこで茶葉を取ると、d 列のカードが1段上にずれます。香辛料は3から1に下がり、青の売り上げは12点から4点に減ります。',
    'zh-Hant':
      '紅方更好的走法是提早一步，停在 d0。拿走那裡的茶葉，d 欄的卡就向上滑一格。香料從 3 跌到 1，藍方能賣的分數從 12 縮水成 4。',
  },
  'slide.caption': {
    en: 'After d0. Spice is at 1, and the path of tea is cut.',
    de: 'Nach d0. Gewürze stehen bei 1, und der Weg des Tees ist unterbrochen.',
    fr: 'Après d0. Les épices sont à 1, et le chemin du thé est coupé.',
    ja: 'd0 のあと。香辛料は1になり、茶葉の道は途切れています。',
    'zh-Hant': '走 d0 之後。香料價格是 1，茶葉的路線中斷。',
  },
  'slide.cost': {
    en: 'It has a price: the slide cuts the path of Red’s own tea, which cannot be sold for now. But cubes keep. Red now holds 6 tea, and if tea ever comes back at 3, that one sale wins the game. The engine makes Red the favourite, with more than three chances in five.',
    de: 'Das kostet etwas: Der Weg des eigenen Tees reißt ab, er ist vorerst unverkäuflich. Aber Würfel verderben nicht. Rot hat nun 6 Tee, und steht Tee je wieder bei 3, gewinnt dieser eine Verkauf die Partie. Die Engine sieht Rot vorn, mit über 60 Prozent.',
    fr: 'Cela a un coût : le chemin du thé de Rouge est coupé, et il est invendable pour l’instant. Mais les cubes se gardent. Rouge a maintenant 6 thés, et si le thé revient un jour à 3, cette seule vente gagne la partie. Le moteur donne Rouge favori, avec plus de trois chances sur cinq.',
    ja: '代償もあります。赤自身の茶葉の道が途切れ、しばらく売れません。それでも商品は手元に残ります。赤の茶葉は6個になり、価格が3で道がつながれば、1回の売却で勝てます。エンジンは赤の勝率を6割以上と見ています。',
    'zh-Hant':
      '這也有代價：紅方自己的茶葉路線斷了，暫時賣不掉。不過貨物不會消失。紅方現在有 6 個茶葉，只要價格回到 3，賣一次就能獲勝。引擎看好紅方，勝率超過六成。',
  },
  habit: {
    en: 'Count your rival’s sale first',
    de: 'Rechne zuerst den Verkauf des Gegners',
    fr: 'Comptez d’abord la vente adverse',
    ja: 'まず相手の売り上げを数える',
    'zh-Hant': '先算對手能賣多少',
  },
  'habit.about': {
    en: 'Before you sell, multiply each of your rival’s goods by its price. If they can reach a bigger sale than yours, look for a cube whose card carries that path, and see what taking it would do.',
    de: 'Bevor du verkaufst, multipliziere jede Ware des Gegners mit ihrem Preis. Kann er mehr erlösen als du, suche einen Würfel auf einer Karte, über die dieser Weg führt, und prüfe, was geschieht, wenn du ihn nimmst.',
    fr: 'Avant de vendre, multipliez chaque marchandise adverse par son prix. Si l’adversaire peut vendre plus que vous, cherchez un cube sur une carte où passe ce chemin, et voyez ce que sa prise changerait.',
    ja: '売る前に、相手の商品の個数に価格を掛けてみましょう。自分より大きく売られそうなら、その道が通るカードの商品を探し、取るとどうなるか確かめます。',
    'zh-Hant':
      '賣出之前，先把對手每種貨物的數量乘上價格。如果對手能賣得比你多，就在那條路線經過的卡上找個貨物，看看拿走它會怎樣。',
  },
  replay: {
    en: 'Step through both lines below. The sale is the variation at move 19.',
    de: 'Unten kannst du beide Wege nachspielen. Der Verkauf ist die Variante im 19. Zug.',
    fr: 'Rejouez les deux suites ci-dessous. La vente est la variante du 19e coup.',
    ja: '下の盤で両方の手順をたどれます。売る手は19手目の変化です。',
    'zh-Hant': '可在下方逐步重播兩種走法。賣出是第 19 步的變化。',
  },
  method: {
    en: 'This article is model-written. Its moves and scores are replayed by the engine, and its chances are the engine’s estimates, from searches of 30,000 iterations.',
    de: 'Diesen Artikel hat ein Sprachmodell geschrieben. Züge und Punkte sind mit der Engine nachgespielt; die Chancen sind ihre Schätzungen aus Suchen mit 30.000 Iterationen.',
    fr: 'Cet article est écrit par un modèle de langage. Ses coups et ses scores sont rejoués par le moteur, et les chances sont ses estimations, après des recherches de 30 000 itérations.',
    ja: 'この記事は言語モデルが書きました。手順と得点はエンジンで再現して確認し、勝率は30,000回の探索によるエンジンの推定値です。',
    'zh-Hant': '本文由語言模型撰寫。棋步與分數皆經引擎重播驗證；勝率是引擎搜尋 30,000 次後的估計。',
  },
} satisfies Texts;
