import type { Messages } from '../../../src/text/format.js';

export default {
  'highway.habit.grey': '灰色積木用光',
  'highway.habit.grey.advice': '橋墩有多高就用掉多少灰色積木，無法建造就會出局。只在能多得分時才上坡。',
  'highway.habit.dead-end': '封住最後一座橋墩',
  'highway.habit.dead-end.advice': '出口會結束那條支線。先蓋交流道，讓另一座橋墩保持開放。',
  'highway.habit.missed-cars': '錯過可得的車輛',
  'highway.habit.missed-cars.advice': '建造前，從每座開放的橋墩試試上坡和下坡，並找出標有 △ 或 ▽ 的道路。',
  'highway.habit.missed-mission': '忽略任務',
  'highway.habit.missed-mission.advice': '除了車輛，任務也能得分。建造前先看看任務。',
  'highway.habit.open-roads': '把車輛留給對手',
  'highway.habit.open-roads.advice': '每條新道路都可能讓對手得到車輛。把它放在對手開放的橋墩跨不到的地方。',
  'highway.habit.no-plan': '沒有為下一輛車鋪路',
  'highway.habit.no-plan.advice': '讓道路停在搆得到對手道路的位置，高度要能在下一回合穿越它。',
} satisfies Messages;
