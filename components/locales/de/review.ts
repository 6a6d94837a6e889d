import type { Messages } from '../../../src/text/format.js';

export default {
  'review.graph': 'Gewinnchance, Zug für Zug',
  'review.next': 'Nächster Fehler',
  'review.next-own': 'Mein nächster Fehler',
  'review.resume': 'Fortsetzen',
  'review.practise': '{count} Fehler üben',
  'review.summary': 'Übersicht',
  'review.mean-loss': 'Mittlerer Verlust',
  'review.mean-loss.about':
    'Der mittlere Verlust gibt an, wie viele Prozentpunkte an Gewinnchance ein Spieler pro Entscheidung vergeben hat.',
  'review.better': 'Besser: {move} · {chance}',
  'review.open': 'Finde einen besseren Zug für {seat:seat}.',
  'review.judging': 'Wird geprüft: {move} …',
  'review.right': 'Ja! Besser geht es nicht: {move}.',
  'review.wrong': '„{move}“ reicht nicht. Versuche einen anderen Zug.',
} satisfies Messages;
