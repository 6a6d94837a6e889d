import type { Messages } from '../../../src/text/format.js';

export default {
  'elfenland.habit.short-journey': '漏掉拿得到的標誌',
  'elfenland.habit.short-journey.advice': '出發前多試幾種走法。河流、商隊和折返都可能多到一座城鎮。',
  'elfenland.habit.stranded': '讓城鎮落單',
  'elfenland.habit.stranded.advice': '鄰近標誌都收完後剩下的那一個，之後得專程跑一趟。離開地圖的一角前，先把它走完。',
  'elfenland.habit.spent-cards': '浪費牌',
  'elfenland.habit.spent-cards.advice': '留下的牌可以帶到下一輪。略過昂貴的最後一段，並選擇較便宜的走法。',
  'elfenland.habit.town-card': '終點離城鎮卡太遠',
  'elfenland.habit.town-card.advice': '最後一輪，靴子與城鎮卡之間每隔一段路就扣一分。這趟旅程要從終點倒推。',
  'elfenland.habit.early-pass': '還有標記可放就跳過',
  'elfenland.habit.early-pass.advice': '所有人接連跳過，規劃就結束。先放好你需要的標記。',
  'elfenland.habit.idle-counter': '把標記放在路線之外',
  'elfenland.habit.idle-counter.advice': '先想好整趟旅程，再把標記放在能串起它、而且手牌付得起的道路上。',
  'elfenland.habit.dear-counter': '讓旅程花費過高',
  'elfenland.habit.dear-counter.advice': '同樣的城鎮往往能用更少的牌抵達。查看費用表，把標記放在只需一張牌的道路上。',
  'elfenland.habit.obstacle': '障礙用錯時機',
  'elfenland.habit.obstacle.advice': '整局只有一個障礙。放好自己的道路後，再把它用在對手需要而你不需要的道路上。',
  'elfenland.habit.no-cards': '拿了沒有牌可配的標記',
  'elfenland.habit.no-cards.advice': '標記要配上同類牌才好用。挑選前先看看手牌。',
} satisfies Messages;
