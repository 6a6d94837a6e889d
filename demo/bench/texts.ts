import type { Texts } from '../frame/languages.js';

export const TEXTS = {
  'page.title': {
    en: 'Benchmark · Crossways',
    de: 'Benchmark · Crossways',
    fr: 'Test de vitesse · Crossways',
    ja: '速度測定 · Crossways',
    'zh-Hant': '效能測試 · Crossways',
  },
  'page.description': {
    en: 'Time the Crossways WebAssembly core beside plain JavaScript, on your own device.',
    de: 'Miss den WebAssembly-Kern von Crossways neben reinem JavaScript, auf deinem Gerät.',
    fr: 'Comparez sur votre appareil le moteur WebAssembly de Crossways à du JavaScript.',
    ja: 'Crossways の WebAssembly コアと JavaScript の速さを、お使いの端末で比べます。',
    'zh-Hant': '在你的裝置上比較 Crossways 的 WebAssembly 核心與 JavaScript 的速度。',
  },
  heading: {
    en: 'How quick is it on this device?',
    de: 'Wie schnell ist es auf diesem Gerät?',
    fr: 'Quelle vitesse sur cet appareil ?',
    ja: 'この端末での速さは？',
    'zh-Hant': '在這台裝置上有多快？',
  },
  lede: {
    en: 'See how long a hint takes here, and get one score to set beside another phone or laptop. Everything runs on this device, and nothing is sent anywhere. Close other busy tabs for steady figures.',
    de: 'Sieh, wie lange ein Tipp hier braucht, und vergleiche die Punktzahl mit einem anderen Handy oder Laptop. Alles läuft auf diesem Gerät, nichts wird gesendet. Schließe andere aktive Tabs, damit die Werte stabil sind.',
    fr: 'Voyez combien de temps prend un conseil ici, et obtenez un score à comparer à celui d’un autre téléphone ou ordinateur. Tout se passe sur cet appareil, rien n’est envoyé. Fermez les autres onglets actifs pour des chiffres stables.',
    ja: 'ヒントにかかる時間を測り、ほかのスマートフォンやパソコンと比べられるスコアを出します。すべてこの端末で実行され、どこにも送信されません。安定した値を得るには、負荷の高いタブを閉じてください。',
    'zh-Hant':
      '看看在這裡取得提示要多久，並得到一個可與其他手機或電腦比較的分數。一切都在本機執行，不會傳送任何資料。請關閉其他忙碌的分頁，數據才會穩定。',
  },
} satisfies Texts;
