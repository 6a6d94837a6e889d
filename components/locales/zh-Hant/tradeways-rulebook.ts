import type { Messages } from '../../../src/text/format.js';

export default {
  'tradeways.rule.paths': '路線決定價格',
  'tradeways.rule.paths.text':
    '每種貨物的路線從起點卡通往金色的終點數字，那就是價格。拿取貨物再賣出，先得 {target} 分者獲勝。',
  'tradeways.rule.move': '每回合走一步',
  'tradeways.rule.move.text': '沿路線向右走任意距離，或跳到同一欄的任一格。從起點卡可走任一條路線。棋子不會互相阻擋。',
  'tradeways.rule.take': '拿取貨物，卡就滑動',
  'tradeways.rule.take.text': '停在貨物上就拿取它。那張卡向上滑動一格，路線和價格隨之改變。',
  'tradeways.rule.break': '路線可能中斷',
  'tradeways.rule.break.text':
    '路線若在下一欄接不到卡，就在紅色 × 處中斷。該貨物沒有價格，直到有卡滑入或放入空隙，才能再賣出。',
  'tradeways.rule.lay': '放上新卡',
  'tradeways.rule.lay.text': '也可以把翻開的卡放在同一欄的上方或下方，並停在卡上。這能接回中斷的路線。',
  'tradeways.rule.sell': '在路線終點賣出',
  'tradeways.rule.sell.text':
    '停在貨物的價格上，可賣出手上所有該種貨物，或保留。若連續 8 輪無人拿取或賣出，最高分者獲勝。',
  'tradeways.rule.all': '上方所有的卡一起滑動。',
  'tradeways.rule.touching': '它只推動碰到的卡。',
  'tradeways.rule.forward': '從終點數字可跳到另一個數字，或從起點卡重新出發。',
  'tradeways.rule.both': '也可以沿路線向左走（從終點數字也可以），或跳到另一個數字。',
} satisfies Messages;
