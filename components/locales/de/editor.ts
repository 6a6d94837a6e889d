import type { Messages } from '../../../src/text/format.js';

export default {
  'editor.setup': 'Aufbau',
  'editor.players': 'Spieler',
  'editor.turn': 'Am Zug',
  'editor.score': 'Punkte',
  'editor.clear': 'Tisch abräumen',
  'editor.remove': 'Entfernen',
  'editor.none': 'Nichts',
  'editor.less': '{label}: weniger',
  'editor.more': '{label}: mehr',
  'editor.impossible': 'Hier nicht möglich',
  'editor.doubtful': 'Bitte hier prüfen',
  'editor.position': 'Diese Stellung',
  'editor.of': '{seat:seat}, {piece}',
  'editor.problem': '{piece}: {problem}.',
  'editor.range': '{piece}: Hier geht nur {min} bis {max}.',
  'editor.wrong': '{piece}: Das kann nicht stimmen.',
  'editor.show': 'Zeigen',
} satisfies Messages;
