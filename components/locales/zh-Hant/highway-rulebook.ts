import type { Messages } from '../../../src/text/format.js';

export default {
  'highway.rules.build': '建造高速公路',
  'highway.rules.build.text':
    '輪到你時，從可延伸的橋墩建一條道路到新橋墩，高度須加一或減一。圓環顯示可到的位置，須避開其他橋墩和道路。橋墩會用掉灰色積木。',
  'highway.rules.cars': '交叉以放置車輛',
  'highway.rules.cars.text':
    '每當你最先從對手道路的上方穿越，或最先從下方穿越，就放置一輛車，得 1 分。一條道路可能得到多輛車。△ 和 ▽ 顯示未佔的方向。',
  'highway.rules.one-way': '新道路的上方和下方一開始都是空的。',
  'highway.rules.both-ways': '架在其他道路上方的道路，視為下方已有道路通過，反之亦然。',
  'highway.rules.gap': '兩條道路交叉處，高度至少須相差四分之一層。',
  'highway.rules.junction': '交流道',
  'highway.rules.junction.text': '頂端是黃色積木的橋墩，高度可任選 2 至 10，並可接出兩條道路。',
  'highway.rules.city': '城市',
  'highway.rules.city.text': '大樓、高塔和彩虹的兩腳會擋路，機場和綠地不會。',
  'highway.rules.placing': '開局時由玩家輪流放置。',
  'highway.rules.exit': '出口與結束',
  'highway.rules.exit.text': '只有從高度 1 的橋墩才能建出口到地面，多得一輛車，但這條路就此結束。無法建造時即出局。',
  'highway.rules.supplies': '道路和積木用掉就不會回來，請留意名字下方的剩餘數量。',
  'highway.rules.most-cars': '未出局的玩家都鋪完道路後，車輛最多者獲勝；平手則由順位較後者獲勝。',
  'highway.rules.last-car': '放完所有車輛，或最後未出局的玩家獲勝。',
  'highway.rules.most-points': '有人放完所有車輛或全部出局時，最高分的玩家獲勝。',
  'highway.rules.missions': '任務',
  'highway.rules.missions.text': '每輛車的車種由你選擇，任務可加分。',
} satisfies Messages;
