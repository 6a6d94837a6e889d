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
  'review.turning-point': 'Der Wendepunkt',
  'review.costliest': 'Der teuerste Zug',
  'review.move': 'Zug {n}',
  'review.habit': 'Was am meisten kostete, in {count} {count|Zug|Zügen}',
  'review.downfall': 'Der Grund für das Ausscheiden',
  'review.habit.lesson': 'Zur Lektion',
  'review.habit.puzzles': 'Aufgaben dazu',
  'review.clean': 'Eine saubere Partie.',
  'review.clean.about': 'Kein Zug hat 5 Prozentpunkte Gewinnchance oder mehr gekostet.',
  'review.part-of': 'Zusammen mit dem ganzen Spielzug bewertet.',
  'review.go-on': 'Bis hierher gut. Beende den Spielzug.',
  'review.better': 'Besser: {move} · {chance}',
  'review.open': 'Finde einen besseren Zug für {seat:seat}.',
  'review.judging': 'Wird geprüft: {move} …',
  'review.right': 'Ja! Besser geht es nicht: {move}.',
  'review.wrong': '„{move}“ reicht nicht. Versuche einen anderen Zug.',
} satisfies Messages;
