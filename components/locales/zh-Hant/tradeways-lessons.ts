import type { Messages } from '../../../src/text/format.js';

export default {
  'tradeways.lesson.take.title': '拿取貨物',
  'tradeways.lesson.take.text': '你是紅方的商人。從左邊的起點卡沿任一條路線走任意距離，並拿取落腳處的貨物。',
  'tradeways.lesson.take.goal': '停在寶石上，例如箭頭所指的那個。',
  'tradeways.lesson.take.other': '那一格是{good:tradeways.good}。寶石是藍色的菱形。',
  'tradeways.lesson.take.number': '金色數字是賣貨的地方，而你還沒有東西可賣。',
  'tradeways.lesson.take.done': '寶石到手，那張卡也向上滑了一格。每次有人拿取貨物，路線都會這樣變動。',

  'tradeways.lesson.sell.title': '賣出',
  'tradeways.lesson.sell.text':
    '每種貨物都有一條從起點卡通往金色數字的路線，那就是價格。停在那裡可賣出手上所有該種貨物。',
  'tradeways.lesson.sell.goal': '沿路線走到終點，賣出你的 3 個茶葉。',
  'tradeways.lesson.sell.kept': '位置對了，但你保留了茶葉。價格最高就是 4，請選「賣出」。',
  'tradeways.lesson.sell.space': '貨物只能在最右邊的金色數字上賣出。',
  'tradeways.lesson.sell.done': '3 個茶葉、單價 4，共 12 分。先得 32 分者獲勝。',

  'tradeways.lesson.slide.title': '抬高價格',
  'tradeways.lesson.slide.text': '你也可以跳到同一欄的任一格。拿取貨物會讓那張卡連同上方所有的卡向上滑，價格隨之改變。',
  'tradeways.lesson.slide.goal': '你的寶石單價是 1。跳一步，把它抬高到 4。',
  'tradeways.lesson.slide.cut': '那會讓上方的卡滑離寶石的路線。要動的是下方那張卡。',
  'tradeways.lesson.slide.above': '你下方的卡不會動，所以寶石的路線沒變。請從路線經過的那張卡拿取。',
  'tradeways.lesson.slide.empty': '不拿取貨物，卡就不會滑動。',
  'tradeways.lesson.slide.done': '你的 3 個寶石從 3 分變成 12 分了。點選格子，就能在移動前看到新的價格。',

  'tradeways.lesson.mend.title': '接回路線',
  'tradeways.lesson.mend.text':
    '路線接不到卡就會在 × 處中斷，該貨物便無法賣出。你可以在同一欄的上方或下方放新卡，並停在上面。',
  'tradeways.lesson.mend.goal': '絲綢的價格是 ×。放一張卡接回它的路線。',
  'tradeways.lesson.mend.above': '空隙在這一欄的另一端。請找絲綢路線中斷處的 ×。',
  'tradeways.lesson.mend.number': '絲綢的路線沒有通到任何數字，所以在哪裡都賣不掉。',
  'tradeways.lesson.mend.slide': '空隙還在。請點選這一欄下方新卡上的格子。',
  'tradeways.lesson.mend.done': '新卡填補了空隙，絲綢又有價格了。它滑動時，其他路線也可能中斷。',

  'tradeways.lesson.keep.title': '等待好價格',
  'tradeways.lesson.keep.1.text': '要賣就得全部賣出。價格不好時，你可以停在數字上並保留貨物。',
  'tradeways.lesson.keep.1.goal': '停在茶葉的價格 1 上，並保留茶葉。',
  'tradeways.lesson.keep.1.sold': '那樣 3 個茶葉只賣得 {points} 分。請選「保留」。',
  'tradeways.lesson.keep.1.space': '這次請沿路線一直走到金色數字。',
  'tradeways.lesson.keep.2.text': '藍方這一步讓茶葉漲到 4。你可以從一個金色數字直接跳到另一個。',
  'tradeways.lesson.keep.2.goal': '跳到茶葉的新價格並賣出。',
  'tradeways.lesson.keep.2.kept': '不必再等了：茶葉的價格不會超過 4。',
  'tradeways.lesson.keep.2.other': '那裡賣不了東西。請從起點卡沿著茶葉的路線找到它的數字。',
  'tradeways.lesson.keep.3.text': '從金色數字也可以重新出發，走起點卡的任一條路線。',
  'tradeways.lesson.keep.3.goal': '重新出發，拿取任一個貨物。',
  'tradeways.lesson.keep.3.empty': '那裡沒有貨物。請點選卡上還有貨物的格子。',
  'tradeways.lesson.keep.done': '等待讓你得到 12 分，而非 3 分。這就是整個循環：收集、抬價、賣出，再重新出發。',

  'tradeways.lesson.break.title': '切斷路線',
  'tradeways.lesson.break.text': '藍方有 29 分和 3 個寶石，再跳一步就能賣出。即使單價只有 1 也會獲勝。',
  'tradeways.lesson.break.goal': '切斷寶石的路線，讓藍方無法賣出。',
  'tradeways.lesson.break.mended': '新卡填補了空隙。寶石的單價是 {to}，藍方仍會獲勝。',
  'tradeways.lesson.break.whole': '寶石的路線仍然完整，藍方會賣出並獲勝。請滑動路線經過的那張卡。',
  'tradeways.lesson.break.done': '寶石現在顯示 ×，藍方賣不掉了。請隨時留意對手手上的貨物。',

  'tradeways.lesson.win.title': '達到 32 分',
  'tradeways.lesson.win.text': '達到 32 分的人立刻獲勝。你有 21 分和三種貨物，但一步只能賣一種。',
  'tradeways.lesson.win.goal': '找出能獲勝的那筆買賣。',
  'tradeways.lesson.win.short': '{count} × {price} 是 {points} 分，而你需要 11 分。',
  'tradeways.lesson.win.unsold': '貨物賣出之前不算分。請跳到金色數字並賣出。',
  'tradeways.lesson.win.done': '4 個絲綢、單價 3，得 12 分，共 33 分。最好的選擇既不是數量最多的，也不是價格最高的。',

  'tradeways.lesson.idle.title': '平靜的結局',
  'tradeways.lesson.idle.text': '若連續 8 輪無人拿取或賣出，遊戲就結束，最高分者獲勝。你正領先，而且只差一步。',
  'tradeways.lesson.idle.goal': '在藍方賣出之前結束遊戲。',
  'tradeways.lesson.idle.took': '拿取貨物會重新計數，而藍方有 7 個貨物可賣。請停在沒有貨物的地方。',
  'tradeways.lesson.idle.done': '你以 21 比 18 獲勝。藍方未賣出的貨物不計分。',
} satisfies Messages;
