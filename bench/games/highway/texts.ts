import type { Texts } from '../../contract.js';

export default {
  'highway.highway-placements': {
    en: 'Highway: judge every placement of a mid-game position',
    de: 'Highway: jede Platzierung einer Mittelspielstellung prüfen',
    fr: 'Highway : juger chaque pose d’une position de milieu de partie',
    ja: 'Highway：中盤の局面ですべての置き方を判定',
    'zh-Hant': 'Highway：判定中盤局面的每種放法',
  },
  'growth.crossings': {
    en: 'finding crossings among ten times the roads',
    de: 'Kreuzungen unter zehnmal so vielen Straßen finden',
    fr: 'trouver les croisements parmi dix fois plus de routes',
    ja: '10倍の数の道路から交差を探す',
    'zh-Hant': '在多十倍的道路中尋找交叉',
  },
} satisfies Texts;
