import type { Messages } from '../../../src/text/format.js';

export default {
  'elfenland.learn.1': '收集標誌',
  'elfenland.learn.1.text':
    '所有人從 Elvenhold 出發。其他 20 座城鎮各有你的標誌，到達即可取得。每輪先發牌、抽標記、放在道路上，然後旅行。',
  'elfenland.learn.2': '抽標記並放置',
  'elfenland.learn.2.text':
    '你得到一個秘密標記，再抽三個。輪流在空的道路放一個，直到所有人跳過。它決定所有人在該道路的交通工具，別人的也能用。',
  'elfenland.learn.3': '用牌支付',
  'elfenland.learn.3.text':
    '依表支付 1 或 2 張與標記相同的牌即可通過道路，也可支付任意 3 張組成商隊。沒有標記的道路不能走。牌夠就能一直走。',
  'elfenland.learn.4': '河流與湖泊',
  'elfenland.learn.4.text':
    '水路不需標記。順著箭頭支付 1 張木筏，逆流 2 張。Mare Magnum 需 2 張，Mare Nebulae 需 {count} 張。',
  'elfenland.learn.boatman': '支付任意 3 張，船夫可載你通過 Mare Nebulae。',
  'elfenland.learn.5': '障礙',
  'elfenland.learn.5.text': '每局一次，可把障礙放在有標記的道路。該輪所有人通過都多支付 1 張牌。',
  'elfenland.learn.stack': '一條道路可放多個障礙。',
  'elfenland.learn.6': '共四輪',
  'elfenland.learn.6.text': '每輪結束最多保留 4 張牌和 1 個標記，並清空道路。',
  'elfenland.learn.classic': '然後再發 8 張牌。',
  'elfenland.learn.amigo': '然後手牌補到 8 張。',
  'elfenland.learn.7': '誰獲勝',
  'elfenland.learn.goal': '第 4 輪結束時，離秘密城鎮卡上的目的地每段路扣 1 分。',
  'elfenland.learn.end': '每個標誌 1 分。最高分獲勝，同分則比手牌數。第 3 輪有人取得全部 20 個，遊戲提前結束。',
  'elfenland.learn.tie': '同分很常見，第 4 輪記得留些手牌。若遊戲提前結束，同分則比標記數。',
} satisfies Messages;
