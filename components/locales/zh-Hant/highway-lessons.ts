import type { Messages } from '../../../src/text/format.js';

export default {
  'highway.lesson.over.title': '從上方通過',
  'highway.lesson.over.text':
    '你是紅方。每回合從最後一座橋墩鋪一條道路到周圍的圓環上。從對手的道路上方通過，就能放一輛車。',
  'highway.lesson.over.goal': '點選箭頭的尖端，再按「建造」。',
  'highway.lesson.over.exit': '出口會讓你的公路就此結束。請選「上坡」，穿越藍方的道路。',
  'highway.lesson.over.miss': '那條道路沒有與藍方交叉。請對準箭頭的方向。',
  'highway.lesson.over.done': '你的車上路了。放完全部 10 輛車就獲勝。',

  'highway.lesson.under.title': '從下方通過',
  'highway.lesson.under.text':
    '每座橋墩都比前一座高或低 1 層。道路交叉須相差四分之一層：在這裡選「上坡」會撞上藍方的道路。',
  'highway.lesson.under.goal': '選「下坡」，從藍方的道路下方通過。',
  'highway.lesson.under.over': '那是從上方通過，也能得分。但這次請選「下坡」，從下方通過。',
  'highway.lesson.under.miss': '那條道路沒有與藍方交叉。請對準箭頭的方向。',
  'highway.lesson.under.done': '對手的每條道路可給出兩輛車：最先從上方通過的得一輛，最先從下方通過的得一輛。',

  'highway.lesson.junction.title': '交流道',
  'highway.lesson.junction.text': '你已從這條道路下方通過，只剩上方（△）還能得分。交流道的高度可以任選，你有三座。',
  'highway.lesson.junction.goal': '用高的交流道，從它上方繞回來。',
  'highway.lesson.junction.under': '那又是從下方通過，而只有第一次能得分。請選「交流道」，並加高到 5。',
  'highway.lesson.junction.miss': '這樣無法靠交叉得到車。請選「交流道」，加高到 5，並越過藍方的道路。',
  'highway.lesson.junction.done': '交流道可接出兩條道路，你的公路現在可以分岔了。',

  'highway.lesson.exit.title': '建造出口',
  'highway.lesson.exit.1.text': '回到地面的出口可得一輛車，但只能從高度 1 的橋墩建造。你最後一座橋墩高 2，交流道高 3。',
  'highway.lesson.exit.1.goal': '建造一座高度 1 的橋墩。',
  'highway.lesson.exit.1.high': '那座橋墩的高度是 {height}。請從高度 2 的橋墩選「下坡」。',
  'highway.lesson.exit.2.text': '現在夠低了。出口要用一條道路，但不用積木。',
  'highway.lesson.exit.2.goal': '從新的橋墩建造出口。',
  'highway.lesson.exit.2.road': '那樣會接到另一座橋墩。請點選最低橋墩的圓環，再選「出口」。',
  'highway.lesson.exit.done': '出口會結束這條支線。你的交流道仍可延伸；若沒有可延伸的橋墩，你就會出局。',

  'highway.lesson.supplies.title': '用完積木',
  'highway.lesson.supplies.1.text':
    '道路和積木用掉就不會回來，無法建造的人即出局。橋墩有多高，就用掉多少灰色積木。你還剩 3 個。',
  'highway.lesson.supplies.1.goal': '建造時，讓自己下回合還能再建。',
  'highway.lesson.supplies.1.spent': '那會用掉全部 3 個灰色積木，下回合你就出局了。「下坡」只要 1 個。',
  'highway.lesson.supplies.2.text': '藍方已鋪完 15 條道路，下回合就會出局。不論車輛多寡，留到最後者獲勝。',
  'highway.lesson.supplies.2.goal': '再建造一次。',
  'highway.lesson.supplies.done': '藍方出局，你贏了。請留意每個名字旁剩餘的道路和積木。',

  'highway.lesson.last-car.title': '最後一輛車',
  'highway.lesson.last-car.text':
    '在藍方的道路上下穿梭後，你已放了 10 輛車中的 9 輛。還能得分的道路會顯示 △（上方）或 ▽（下方）。',
  'highway.lesson.last-car.goal': '得到最後一輛車，贏得遊戲。',
  'highway.lesson.last-car.miss': '那條道路得不到車。請找藍方公路上的 △，或建造出口。',
  'highway.lesson.last-car.done': '基本模式就是這樣。另一個「任務」模式比的是分數：每輛車 1 分，每項任務另外加分。',

  'highway.lesson.run.title': '連續與配對',
  'highway.lesson.run.1.text': '在任務模式中，連續三條道路都有車就達成「連續」，多得 2 分。你已連續兩條。',
  'highway.lesson.run.1.goal': '穿越停著藍方計程車的匝道，達成「連續」。',
  'highway.lesson.run.1.other': '那樣也能達成「連續」，但下一步需要有計程車的那條匝道。',
  'highway.lesson.run.1.miss': '那條道路得不到車，所以仍只連續兩條。請穿越藍方的匝道。',
  'highway.lesson.run.2.text': '每輛車的車種由你選，每種各一輛。與所穿越道路上的車同種就是「配對」，多得 1 分。',
  'highway.lesson.run.2.goal': '選一輛與藍方配對的車。',
  'highway.lesson.run.2.other': '你穿越的道路上沒有{type:highway.type}。藍方的車是計程車。',
  'highway.lesson.run.done': '這條道路得了 4 分：車輛 1 分、連續 2 分、配對 1 分。',

  'highway.lesson.airport.title': '彩虹與機場',
  'highway.lesson.airport.text': '出口建在機場或綠地可多得 2 分，道路穿過彩虹得 1 分。每位玩家各限一次。',
  'highway.lesson.airport.goal': '穿過彩虹，把出口建在機場。',
  'highway.lesson.airport.green': '綠地同樣是 2 分，但往機場還能多得彩虹的 1 分。',
  'highway.lesson.airport.short': '出口的匝道口必須落在機場上。請對準它的正中央。',
  'highway.lesson.airport.pillar': '這樣有彩虹的 1 分，但只有出口才能在機場得分。請選「出口」。',
  'highway.lesson.airport.miss': '那樣沒有穿過彩虹。請從最低的橋墩，對準彩虹的兩腳之間。',
  'highway.lesson.airport.done': '共 4 分：出口的車 1 分、彩虹 1 分、機場 2 分。',

  'highway.lesson.loop.title': '環繞高塔',
  'highway.lesson.loop.text': '與自己的道路交叉就能圍成一圈。圈內每座大樓或高塔得 1 分，各限一次。',
  'highway.lesson.loop.goal': '把高塔圍進你的圈裡。',
  'highway.lesson.loop.open': '圈還沒圍起來。請穿越你公路起點的那條匝道。',
  'highway.lesson.loop.done': '有人放完所有車輛或全部出局時，任務模式就結束。最高分者獲勝，即使已出局也一樣。',
} satisfies Messages;
