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
    en: 'This is a quick game, to 16 points. After 12 moves nobody has scored, and it is Red’s turn. Red holds 4 silk, and silk is at 2, so d1 would sell it for 8 points. That is half of the way. Would you take it?',
    de: 'Dies ist eine schnelle Partie bis 16 Punkte. Nach 12 Zügen hat noch niemand gepunktet, Rot ist am Zug. Rot hat 4 Seide, und Seide steht bei 2: Mit d1 gäbe es 8 Punkte, die halbe Strecke. Würdest du zugreifen?',
    fr: 'Voici une partie rapide, en 16 points. Après 12 coups, personne n’a marqué, et c’est à Rouge de jouer. Rouge a 4 soies, et la soie est à 2 : d1 les vendrait pour 8 points, la moitié du chemin. Le feriez-vous ?',
    ja: '16点先取の短い対局です。12手が過ぎて両者とも0点、赤の手番。赤は絹を4個持ち、絹の価格は2なので、d1 で売れば8点。目標の半分です。あなたなら売りますか？',
    'zh-Hant':
      '這是先得 16 分者獲勝的快速對局。走了 12 步，雙方都還沒得分，輪到紅方。紅方有 4 個絲綢，價格是 2，走 d1 就能賣得 8 分，正好是目標的一半。你會賣嗎？',
  },
  'choice.caption': {
    en: 'Red to move: sell on d1, or take a spice on c1?',
    de: 'Rot am Zug: auf d1 verkaufen oder auf c1 ein Gewürz nehmen?',
    fr: 'À Rouge : vendre en d1, ou prendre une épice en c1 ?',
    ja: '赤の手番。d1 で売るか、c1 で香辛料を取るか。',
    'zh-Hant': '輪到紅方：在 d1 賣出，還是到 c1 拿一個香料？',
  },
  sale: {
    en: 'Eight points that lose',
    de: 'Acht Punkte, die verlieren',
    fr: 'Huit points qui font perdre',
    ja: '負けを招く8点',
    'zh-Hant': '會輸棋的 8 分',
  },
  'sale.about': {
    en: 'Look at Blue first. Blue holds 3 spice, spice is at 3, and Blue’s pawn stands on its path. If Red sells, Blue answers d2 and leads by 9 to 8. Worse, Blue has 2 tea, and tea is at 4: more than Blue needs. If Red now sells a spice too, for 11, Blue sells and wins. The engine gives Red less than one chance in five after d1.',
    de: 'Schau zuerst auf Blau. Blau hat 3 Gewürze, sie stehen bei 3, und die blaue Figur steht auf ihrem Weg. Verkauft Rot, antwortet Blau mit d2 und führt 9 zu 8. Schlimmer noch: Blau hat 2 Tee, und Tee steht bei 4, mehr als Blau braucht. Verkauft Rot nun ebenfalls ein Gewürz und kommt auf 11, verkauft Blau und gewinnt. Nach d1 gibt die Engine Rot weniger als 20 Prozent.',
    fr: 'Regardez d’abord Bleu. Bleu a 3 épices, elles sont à 3, et son pion est sur leur chemin. Si Rouge vend, Bleu répond d2 et mène 9 à 8. Pire, Bleu a 2 thés, et le thé est à 4 : plus qu’il ne lui en faut. Si Rouge vend aussi son épice et monte à 11, Bleu vend et gagne. Après d1, le moteur donne à Rouge moins d’une chance sur cinq.',
    ja: 'まず青を見ましょう。青は香辛料を3個持ち、価格は3、しかも駒はその道の上にいます。赤が売ると、青は d2 と応じて9対8と逆転します。さらに青は茶葉を2個持っていて、価格は4。勝つには十分です。ここで赤も香辛料を売って11点にしても、青が売って勝ちます。エンジンによると、d1 のあとの赤の勝率は2割未満です。',
    'zh-Hant':
      '先看藍方。藍方有 3 個香料，價格是 3，棋子又正好在香料的路線上。紅方一賣，藍方就走 d2，以 9 比 8 領先。更糟的是，藍方還有 2 個茶葉，價格是 4，足夠獲勝。這時紅方就算也賣出香料來到 11 分，藍方一賣就獲勝。引擎估計，走 d1 之後紅方的勝率不到兩成。',
  },
  'sale.caption': {
    en: 'After d1 and d2. Red can reach 11 on d2, but Blue would reach 17 on d3.',
    de: 'Nach d1 und d2. Rot kommt auf d2 auf 11, Blau auf d3 aber auf 17.',
    fr: 'Après d1 et d2. En d2, Rouge monte à 11, mais Bleu monterait à 17 en d3.',
    ja: 'd1、d2 のあと。赤は d2 で11点になりますが、青は d3 で17点に届きます。',
    'zh-Hant': '走完 d1、d2 之後。紅方在 d2 可達 11 分，但藍方在 d3 能達到 17 分。',
  },
  'sale.end': {
    en: 'Blue wins, 17 to 11.',
    de: 'Blau gewinnt 17 zu 11.',
    fr: 'Bleu gagne 17 à 11.',
    ja: '17対11で青の勝ち。',
    'zh-Hant': '藍方以 17 比 11 獲勝。',
  },
  slide: {
    en: 'One cube that changes the prices',
    de: 'Ein Würfel, der die Preise ändert',
    fr: 'Un cube qui change les prix',
    ja: '価格を変える1個',
    'zh-Hant': '一個貨物就能改變價格',
  },
  'slide.about': {
    en: 'Red does better to stop one step short, on c1. Taking the spice there slides the card of column c up a row. That cuts the path of spice, and tea falls from 4 to 2, so Blue’s best lot is worth 4 points, not 9.',
    de: 'Besser bleibt Rot einen Schritt früher stehen, auf c1. Wer dort das Gewürz nimmt, schiebt die Karte in Spalte c eine Reihe hoch. Der Weg der Gewürze reißt ab, und Tee fällt von 4 auf 2: Blaus bester Posten ist nur noch 4 statt 9 Punkte wert.',
    fr: 'Rouge fait mieux de s’arrêter un pas avant, en c1. Y prendre l’épice fait monter d’un rang la carte de la colonne c. Le chemin des épices est coupé, et le thé tombe de 4 à 2 : le meilleur lot de Bleu vaut 4 points, et non plus 9.',
    ja: '赤は一歩手前の c1 で止まるのが正解です。そこで香辛料を取ると、c 列のカードが1段上にずれます。香辛料の道は途切れ、茶葉は4から2に下がるので、青のいちばん高い商品は9点から4点に減ります。',
    'zh-Hant':
      '紅方更好的走法是提早一步，停在 c1。拿走那裡的香料，c 欄的卡就向上滑一格。香料的路線中斷，茶葉從 4 跌到 2，藍方最值錢的一批貨從 9 分縮水成 4 分。',
  },
  'slide.caption': {
    en: 'After c1. Silk is at 4, and the path of spice is cut.',
    de: 'Nach c1. Seide steht bei 4, und der Weg der Gewürze ist unterbrochen.',
    fr: 'Après c1. La soie est à 4, et le chemin des épices est coupé.',
    ja: 'c1 のあと。絹は4になり、香辛料の道は途切れています。',
    'zh-Hant': '走 c1 之後。絲綢價格是 4，香料的路線中斷。',
  },
  'slide.threat': {
    en: 'The slide does more: silk rises from 2 to 4, so Red’s 4 silk are worth all 16 points. Now it is Blue who needs a slide. The engine makes Red the favourite, with more than three chances in five.',
    de: 'Der Zug tut noch mehr: Seide steigt von 2 auf 4, und Rots 4 Seide sind alle 16 Punkte wert. Nun ist es Blau, das eine Karte verschieben muss. Die Engine sieht Rot vorn, mit über 60 Prozent.',
    fr: 'Ce coup fait plus : la soie monte de 2 à 4, et les 4 soies de Rouge valent les 16 points. C’est maintenant Bleu qui doit déplacer une carte. Le moteur donne Rouge favori, avec plus de trois chances sur cinq.',
    ja: 'それだけではありません。絹は2から4に上がり、赤の絹4個でちょうど16点になります。今度は青がカードを動かさなければなりません。エンジンは赤の勝率を6割以上と見ています。',
    'zh-Hant':
      '這一步還有別的作用：絲綢從 2 漲到 4，紅方的 4 個絲綢正好值 16 分。現在換藍方得想辦法移動卡片了。引擎看好紅方，勝率超過六成。',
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
    en: 'Step through both lines below. The sale is the variation at move 13.',
    de: 'Unten kannst du beide Wege nachspielen. Der Verkauf ist die Variante im 13. Zug.',
    fr: 'Rejouez les deux suites ci-dessous. La vente est la variante du 13e coup.',
    ja: '下の盤で両方の手順をたどれます。売る手は13手目の変化です。',
    'zh-Hant': '可在下方逐步重播兩種走法。賣出是第 13 步的變化。',
  },
  method: {
    en: 'This article is model-written. Its moves and scores are replayed by the engine, and its chances are the engine’s estimates, from searches of 30,000 iterations.',
    de: 'Diesen Artikel hat ein Sprachmodell geschrieben. Züge und Punkte sind mit der Engine nachgespielt; die Chancen sind ihre Schätzungen aus Suchen mit 30.000 Iterationen.',
    fr: 'Cet article est écrit par un modèle de langage. Ses coups et ses scores sont rejoués par le moteur, et les chances sont ses estimations, après des recherches de 30 000 itérations.',
    ja: 'この記事は言語モデルが書きました。手順と得点はエンジンで再現して確認し、勝率は30,000回の探索によるエンジンの推定値です。',
    'zh-Hant': '本文由語言模型撰寫。棋步與分數皆經引擎重播驗證；勝率是引擎搜尋 30,000 次後的估計。',
  },
} satisfies Texts;
