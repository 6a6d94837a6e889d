import type { Texts } from '../../contract.js';

export default {
  'elfenland.tours': {
    en: "Elfenland: plan a last round's tour by beam search, as the bots do",
    de: 'Elfenland: die Tour der letzten Runde per Strahlsuche planen, wie die Bots',
    fr: 'Elfenland : prévoir le circuit de la dernière manche par recherche en faisceau, comme les robots',
    ja: 'Elfenland：ボットと同じビーム探索で最終ラウンドの巡路を計画',
    'zh-Hant': 'Elfenland：像電腦一樣以集束搜尋規劃最後一輪的行程',
  },
  'elfenland.typical-journeys': {
    en: 'Elfenland: the best journey, typical hands',
    de: 'Elfenland: die beste Reise, typische Hände',
    fr: 'Elfenland : le meilleur voyage, mains courantes',
    ja: 'Elfenland：最善の旅程（普通の手札）',
    'zh-Hant': 'Elfenland：最佳旅程（一般手牌）',
  },
  'elfenland.worst-journeys': {
    en: 'Elfenland: the best journey, 12 cards and a counter on every road',
    de: 'Elfenland: die beste Reise, 12 Karten und ein Plättchen auf jeder Straße',
    fr: 'Elfenland : le meilleur voyage, 12 cartes et un jeton sur chaque route',
    ja: 'Elfenland：最善の旅程（手札12枚、すべての道にタイル）',
    'zh-Hant': 'Elfenland：最佳旅程（12 張牌，每條路都有標記）',
  },
  'elfenland.solver-journeys': {
    en: 'Elfenland: the best journey, four easy hands',
    de: 'Elfenland: die beste Reise, vier einfache Hände',
    fr: 'Elfenland : le meilleur voyage, quatre mains faciles',
    ja: 'Elfenland：最善の旅程（易しい手札4組）',
    'zh-Hant': 'Elfenland：最佳旅程（四手簡單的牌）',
  },
  'rate.tours': {
    en: 'tours a second; longer is faster',
    de: 'Touren pro Sekunde; länger ist schneller',
    fr: 'circuits par seconde ; plus long, plus rapide',
    ja: '毎秒の巡路の数。長いほど高速',
    'zh-Hant': '每秒行程數，越長越快',
  },
  'rate.best journeys': {
    en: 'best journeys a second; longer is faster',
    de: 'beste Reisen pro Sekunde; länger ist schneller',
    fr: 'meilleurs voyages par seconde ; plus long, plus rapide',
    ja: '毎秒の最善旅程の数。長いほど高速',
    'zh-Hant': '每秒算出的最佳旅程數，越長越快',
  },
} satisfies Texts;
