import type { Texts } from '../../contract.js';

export default {
  'highway.highway-placements': {
    en: 'Highway: judge every placement of a mid-game position',
    de: 'Highway: jede Platzierung einer Mittelspielstellung prüfen',
    fr: 'Highway : juger chaque pose d’une position de milieu de partie',
    ja: 'Highway：中盤の局面ですべての置き方を判定',
    'zh-Hant': 'Highway：判定中盤局面的每種放法',
  },
  'highway.long-segments': {
    en: 'Highway: findCrossings on 2,000 by 2,000 long segments',
    de: 'Highway: findCrossings mit 2.000 mal 2.000 langen Strecken',
    fr: 'Highway : findCrossings sur 2 000 par 2 000 segments longs',
    ja: 'Highway：長い線分 2,000×2,000 本の findCrossings',
    'zh-Hant': 'Highway：對 2,000×2,000 條長線段執行 findCrossings',
  },
  'highway.short-segments': {
    en: 'Highway: findCrossings on 2,000 by 2,000 short segments',
    de: 'Highway: findCrossings mit 2.000 mal 2.000 kurzen Strecken',
    fr: 'Highway : findCrossings sur 2 000 par 2 000 segments courts',
    ja: 'Highway：短い線分 2,000×2,000 本の findCrossings',
    'zh-Hant': 'Highway：對 2,000×2,000 條短線段執行 findCrossings',
  },
  'growth.crossings': {
    en: 'finding crossings among ten times the roads',
    de: 'Kreuzungen unter zehnmal so vielen Straßen finden',
    fr: 'trouver les croisements parmi dix fois plus de routes',
    ja: '10倍の数の道路から交差を探す',
    'zh-Hant': '在多十倍的道路中尋找交叉',
  },
} satisfies Texts;
