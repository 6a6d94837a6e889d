import type { Texts } from '../frame/languages.js';

export const TEXTS = {
  'page.title': {
    en: 'Learn · Crossways',
    de: 'Lernen · Crossways',
    fr: 'Apprendre · Crossways',
    ja: '学ぶ · Crossways',
    'zh-Hant': '學習 · Crossways',
  },
  heading: {
    en: 'Learn a game by playing it',
    de: 'Lerne ein Spiel, indem du es spielst',
    fr: 'Apprenez un jeu en y jouant',
    ja: '遊びながらルールを覚える',
    'zh-Hant': '邊玩邊學會規則',
  },
  'page.description': {
    en: 'You make every move yourself, on the real board. A wrong one is explained, and the last step is a game against the easiest bot.',
    de: 'Du machst jeden Zug selbst, auf dem echten Brett. Ein falscher wird erklärt, und am Ende wartet eine Partie gegen den leichtesten Bot.',
    fr: 'Vous jouez chaque coup vous-même, sur le vrai plateau. Une erreur est expliquée, et la dernière étape est une partie contre le robot le plus facile.',
    ja: '実際の盤で、すべての手を自分で指します。間違えたら理由を説明します。最後はいちばんやさしいボットと対戦です。',
    'zh-Hant': '每一步都由你在真正的盤面上親自走。走錯會有說明，最後再與最簡單的電腦對戰一局。',
  },
} satisfies Texts;
