import type { Texts } from '../../frame/languages.js';

export const TEXTS = {
  'elfenland.title': {
    en: 'Elfenland',
    de: 'Elfenland',
    fr: 'Elfenland',
    ja: 'エルフェンランド',
    'zh-Hant': '精靈國度',
  },
  'elfenland.tagline': {
    en: 'Tour twenty towns by dragon, cloud and pig.',
    de: 'Zwanzig Städte per Drache, Wolke und Schwein.',
    fr: 'Vingt villes en dragon, en nuage ou en cochon.',
    ja: '竜や雲やブタで20の町を巡る。',
    'zh-Hant': '乘龍、駕雲、騎豬，走訪二十座城鎮。',
  },
} satisfies Texts;
