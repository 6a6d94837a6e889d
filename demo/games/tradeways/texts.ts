import type { Texts } from '../../frame/languages.js';

export const TEXTS = {
  'tradeways.title': {
    en: 'Tradeways',
    de: 'Tradeways',
    fr: 'Tradeways',
    ja: 'トレードウェイズ',
    'zh-Hant': 'Tradeways 商路',
  },
  'tradeways.tagline': {
    en: 'Slide the paths, and sell where they end.',
    de: 'Verschiebe die Wege und verkaufe an ihrem Ende.',
    fr: 'Faites glisser les chemins et vendez à l’arrivée.',
    ja: '道をずらし、その終点で売る。',
    'zh-Hant': '滑動路線，在終點賣出貨物。',
  },
} satisfies Texts;
