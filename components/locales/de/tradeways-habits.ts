import type { Messages } from '../../../src/text/format.js';

export default {
  'tradeways.habit.own-path': 'Die eigenen Wege verderben',
  'tradeways.habit.own-path.advice':
    'Ein Verschieben ändert jeden Weg durch diese Spalte. Prüfe vor dem Bestätigen, was aus dem Preis deiner Waren wird.',
  'tradeways.habit.open-path': 'Den eigenen Weg ungeschützt lassen',
  'tradeways.habit.open-path.advice':
    'Je mehr du von einer Ware hast, desto mehr lohnt es sich für Gegner, ihren Weg zu kappen. Sieh nach, welche Karten sie verschieben können, und verkaufe vorher.',
  'tradeways.habit.cheap-sale': 'Zu billig verkaufen',
  'tradeways.habit.cheap-sale.advice':
    'Du darfst deine Waren bei der Ankunft behalten. Bei einem Preis von 1 oder 2 lohnt es sich oft, ihn erst zu erhöhen.',
  'tradeways.habit.missed-sale': 'Einen Verkauf auslassen',
  'tradeways.habit.missed-sale.advice':
    'Waren zählen erst, wenn sie verkauft sind, und jedes Verschieben kann den Preis senken. Nimm einen guten Verkauf mit, wenn er da ist.',
  'tradeways.habit.rival-sale': 'Den Gegner verkaufen lassen',
  'tradeways.habit.rival-sale.advice':
    'Sieh in jedem Zug nach, was deine Gegner als Nächstes verkaufen könnten. Ein Verschieben kann den Weg unterbrechen oder den Preis senken.',
  'tradeways.habit.no-plan': 'Keinen Verkauf vorbereiten',
  'tradeways.habit.no-plan.advice':
    'Denke einen Zug voraus: Ziehe dorthin, wo dein nächster Zug die Ware verkaufen kann, von der du am meisten hast.',
  'tradeways.habit.no-cube': 'Ziehen, ohne eine Ware zu nehmen',
  'tradeways.habit.no-cube.advice':
    'Ein Zug, der weder nimmt noch verkauft, schenkt den Gegnern einen Zug. Nimm eine Ware, wenn nichts dagegen spricht.',
} satisfies Messages;
