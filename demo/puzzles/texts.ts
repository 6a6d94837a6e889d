import type { Texts } from '../frame/languages.js';

export const TEXTS = {
  'page.title': {
    en: 'Today’s puzzles · Crossways',
    de: 'Aufgaben des Tages · Crossways',
    fr: 'Les problèmes du jour · Crossways',
    ja: '今日の問題 · Crossways',
    'zh-Hant': '今日謎題 · Crossways',
  },
  heading: {
    en: 'Today’s puzzles',
    de: 'Aufgaben des Tages',
    fr: 'Les problèmes du jour',
    ja: '今日の問題',
    'zh-Hant': '今日謎題',
  },
  'page.description': {
    en: 'Each game has a new puzzle every day, the same for everyone. If you do not know the rules yet, the lessons take a few minutes.',
    de: 'Zu jedem Spiel gibt es täglich eine neue Aufgabe, für alle dieselbe. Falls du die Regeln noch nicht kennst: Die Lektionen dauern nur ein paar Minuten.',
    fr: 'Chaque jeu a un nouveau problème par jour, le même pour tout le monde. Si vous ne connaissez pas les règles, les leçons prennent quelques minutes.',
    ja: '各ゲームに毎日1問、全員に同じ問題が出ます。ルールがまだの方は、数分のレッスンからどうぞ。',
    'zh-Hant': '每款遊戲每天一道新題，人人題目相同。還不懂規則的話，花幾分鐘上課就行。',
  },
} satisfies Texts;
