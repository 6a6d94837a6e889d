import type { Texts } from './languages.js';

const GAME_TEXTS = import.meta.glob<Texts>('../games/*/texts.ts', { eager: true, import: 'TEXTS' });

export const TEXTS = {
  ...Object.fromEntries(Object.values(GAME_TEXTS).flatMap((texts) => Object.entries(texts))),
  'nav.site': { en: 'Site', de: 'Website', fr: 'Site', ja: 'サイト', 'zh-Hant': '網站' },
  'nav.play': { en: 'Play', de: 'Spielen', fr: 'Jouer', ja: '遊ぶ', 'zh-Hant': '對局' },
  'nav.learn': { en: 'Learn', de: 'Lernen', fr: 'Apprendre', ja: '学ぶ', 'zh-Hant': '學習' },
  'nav.puzzles': { en: 'Puzzles', de: 'Aufgaben', fr: 'Problèmes', ja: '問題', 'zh-Hant': '謎題' },
  'nav.more': {
    en: 'More pages',
    de: 'Weitere Seiten',
    fr: 'Autres pages',
    ja: 'その他のページ',
    'zh-Hant': '更多頁面',
  },
  'nav.study': { en: 'Study', de: 'Analyse', fr: 'Étudier', ja: '検討', 'zh-Hant': '研究' },
  'nav.strategy': { en: 'Strategy', de: 'Strategie', fr: 'Stratégie', ja: '戦略', 'zh-Hant': '策略' },
  'nav.planner': { en: 'Planner', de: 'Reiseplaner', fr: 'Planificateur', ja: '旅程プランナー', 'zh-Hant': '路線規劃' },
  'nav.builder': { en: 'Embed', de: 'Einbetten', fr: 'Intégrer', ja: '埋め込み', 'zh-Hant': '嵌入' },
  'nav.bench': { en: 'Benchmark', de: 'Benchmark', fr: 'Vitesse', ja: '速度測定', 'zh-Hant': '效能測試' },
  'nav.language': { en: 'Language', de: 'Sprache', fr: 'Langue', ja: '言語', 'zh-Hant': '語言' },
  'needs-scripts': {
    en: 'The games need JavaScript, which is off in this browser.',
    de: 'Die Spiele brauchen JavaScript, das in diesem Browser ausgeschaltet ist.',
    fr: 'Les jeux ont besoin de JavaScript, qui est désactivé dans ce navigateur.',
    ja: 'ゲームには JavaScript が必要ですが、このブラウザーでは無効になっています。',
    'zh-Hant': '遊戲需要 JavaScript，但這個瀏覽器已將它關閉。',
  },
  'update.ready': {
    en: 'A new version is ready.',
    de: 'Eine neue Version ist da.',
    fr: 'Nouvelle version disponible.',
    ja: '新しい版があります。',
    'zh-Hant': '有新版本可用。',
  },
  'update.accept': { en: 'Update', de: 'Laden', fr: 'Actualiser', ja: '更新', 'zh-Hant': '更新' },
  'update.decline': { en: 'Later', de: 'Später', fr: 'Plus tard', ja: 'あとで', 'zh-Hant': '稍後' },
  'games.legend': { en: 'Game', de: 'Spiel', fr: 'Jeu', ja: 'ゲーム', 'zh-Hant': '遊戲' },
  'download.lazy': {
    en: 'Download the scripts',
    de: 'Skripte herunterladen',
    fr: 'Télécharger les scripts',
    ja: 'スクリプトをダウンロード',
    'zh-Hant': '下載程式檔',
  },
  'footer.credits': {
    en: 'Elfenland is by Alan R. Moon. Highway follows Tokyo Highway: Rainbow City, by Naotaka Shimamoto and Yoshiaki Tomioka (itten). Tradeways is our name for a published game whose title and designer we do not know.',
    de: 'Elfenland stammt von Alan R. Moon. Highway folgt Tokyo Highway: Rainbow City von Naotaka Shimamoto und Yoshiaki Tomioka (itten). Tradeways nennen wir ein veröffentlichtes Spiel, dessen Titel und Autor wir nicht kennen.',
    fr: 'Elfenland est un jeu d’Alan R. Moon. Highway suit Tokyo Highway: Rainbow City, de Naotaka Shimamoto et Yoshiaki Tomioka (itten). Tradeways est le nom que nous donnons à un jeu publié dont nous ignorons le titre et l’auteur.',
    ja: 'エルフェンランドは Alan R. Moon の作品です。ハイウェイは Naotaka Shimamoto と Yoshiaki Tomioka（itten）による Tokyo Highway: Rainbow City に基づいています。トレードウェイズは、題名も作者もわからない市販ゲームに私たちが付けた名前です。',
    'zh-Hant':
      '《精靈國度》由 Alan R. Moon 設計。《高速公路》依據 Naotaka Shimamoto 與 Yoshiaki Tomioka（itten）的 Tokyo Highway: Rainbow City。Tradeways 是我們為一款已出版遊戲取的名字，其原名與設計者不詳。',
  },
  'footer.unofficial': {
    en: 'Crossways is unofficial: no designer or publisher made or endorses it. Its code and art are its own, under the MIT licence, and its translations are model-written. If you enjoy a game here, buy it for your table.',
    de: 'Crossways ist inoffiziell: Kein Autor und kein Verlag hat es erstellt oder unterstützt es. Code und Grafik sind eigene Arbeit unter der MIT-Lizenz, die Übersetzungen stammen von einem Sprachmodell. Wenn dir ein Spiel gefällt, kauf es für deinen Tisch.',
    fr: 'Crossways n’est pas officiel : aucun auteur ni éditeur ne l’a créé ou approuvé. Son code et ses dessins lui sont propres, sous licence MIT, et ses traductions sont écrites par un modèle de langage. Si un jeu vous plaît, achetez-le pour votre table.',
    ja: 'Crossways は非公式で、作者や出版社が制作・公認したものではありません。コードと絵は独自のもの（MIT ライセンス）で、翻訳は言語モデルによるものです。気に入ったゲームは、ぜひ製品版でも遊んでください。',
    'zh-Hant':
      'Crossways 為非官方作品，並非由任何設計者或出版社製作或認可。程式與美術皆為原創，採 MIT 授權；翻譯由語言模型撰寫。若你喜歡這裡的遊戲，請購買實體版。',
  },
} satisfies Texts;
