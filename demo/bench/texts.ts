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
    en: 'The WebAssembly core and well-written JavaScript do the same work on positions from real games, and must give the same answers. Everything runs here, and nothing is sent anywhere. Close other busy tabs for steady figures.',
    de: 'Der WebAssembly-Kern und gut geschriebenes JavaScript erledigen dieselbe Arbeit an Stellungen aus echten Partien und müssen dieselben Antworten geben. Alles läuft hier, nichts wird gesendet. Schließe andere aktive Tabs, damit die Werte stabil sind.',
    fr: 'Le moteur WebAssembly et du JavaScript bien écrit font le même travail sur des positions de vraies parties, et doivent donner les mêmes réponses. Tout se passe ici, rien n’est envoyé. Fermez les autres onglets actifs pour des chiffres stables.',
    ja: 'WebAssembly のコアと丁寧に書いた JavaScript が、実戦の局面で同じ処理を行い、答えの一致も確かめます。すべてこの端末で実行され、どこにも送信されません。安定した値を得るには、負荷の高いタブを閉じてください。',
    'zh-Hant':
      'WebAssembly 核心與精心撰寫的 JavaScript 會在實戰局面上做相同的工作，且答案必須一致。一切都在本機執行，不會傳送任何資料。請關閉其他忙碌的分頁，數據才會穩定。',
  },
} satisfies Texts;
