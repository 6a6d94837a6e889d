import type { Texts } from '../../frame/languages.js';

export const TEXTS = {
  'highway.title': { en: 'Highway', de: 'Highway', fr: 'Highway', ja: 'ハイウェイ', 'zh-Hant': '高速公路' },
  'highway.tagline': {
    en: 'Build over and under your rivals’ roads.',
    de: 'Baue über und unter den Straßen der anderen.',
    fr: 'Passez sur et sous les routes adverses.',
    ja: '相手の道路の上へ、下へ。',
    'zh-Hant': '從對手的道路上下穿越。',
  },
} satisfies Texts;
