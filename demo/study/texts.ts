import type { Texts } from '../frame/languages.js';

export const TEXTS = {
  'page.title': {
    en: 'Study board · Crossways',
    de: 'Analysebrett · Crossways',
    fr: 'Plateau d’étude · Crossways',
    ja: '検討盤 · Crossways',
    'zh-Hant': '研究盤 · Crossways',
  },
  heading: {
    en: 'Study any position',
    de: 'Analysiere jede Stellung',
    fr: 'Étudiez toute position',
    ja: 'どんな局面も検討できる',
    'zh-Hant': '研究任何局面',
  },
  'page.description': {
    en: 'Move for every seat, with hints as you go. A different move makes a variation. Open one of your games, or tap in a position from a real table, and copy it as a diagram for your own page.',
    de: 'Ziehe für alle Plätze, mit laufenden Tipps. Ein anderer Zug ergibt eine Variante. Öffne eine deiner Partien oder gib eine Stellung vom echten Tisch ein, und kopiere sie als Diagramm für deine Seite.',
    fr: 'Jouez pour chaque camp, avec des conseils à chaque coup. Un autre coup crée une variante. Ouvrez une de vos parties ou saisissez une position d’une vraie table, puis copiez-la en diagramme pour votre page.',
    ja: 'ヒントを見ながら、どの席の手も動かせます。別の手を指すと変化になります。自分の対局を開いたり実際の卓の局面を入力したりして、図として自分のページにコピーできます。',
    'zh-Hant':
      '替每個座位走棋，提示隨時更新；走不同的一步就成為變化。可開啟自己的對局，或輸入實體桌上的局面，再複製成圖解放上你的網頁。',
  },
  example: {
    en: 'Read an annotated game',
    de: 'Eine kommentierte Partie lesen',
    fr: 'Lire une partie commentée',
    ja: '解説つきの対局を読む',
    'zh-Hant': '閱讀附講解的對局',
  },
} satisfies Texts;
