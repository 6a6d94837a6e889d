import type { Messages } from '../../../src/text/format.js';

export default {
  'tradeways.rule.paths': 'Wege bestimmen die Preise',
  'tradeways.rule.paths.text':
    'Der Weg jeder Ware führt von der Startkarte zu einer goldenen Zahl: ihrem Preis. Sammle Waren und verkaufe sie. Wer zuerst {target} Punkte hat, gewinnt.',
  'tradeways.rule.move': 'Mach einen Zug',
  'tradeways.rule.move.text':
    'Folge deinem Weg beliebig weit nach rechts oder springe auf ein Feld deiner Spalte. Auf der Startkarte wählst du den Weg frei. Figuren blockieren einander nie.',
  'tradeways.rule.take': 'Nimm eine Ware, und die Karte rutscht',
  'tradeways.rule.take.text':
    'Landest du auf einer Ware, gehört sie dir. Ihre Karte rutscht eine Reihe nach oben, und so ändern sich Wege und Preise.',
  'tradeways.rule.break': 'Ein Weg kann abreißen',
  'tradeways.rule.break.text':
    'Trifft ein Weg in der nächsten Spalte auf keine Karte, reißt er an einem roten × ab. Seine Ware hat keinen Preis und ist unverkäuflich, bis eine Karte in die Lücke rutscht oder dort angelegt wird.',
  'tradeways.rule.lay': 'Lege neue Karten an',
  'tradeways.rule.lay.text':
    'Stattdessen darfst du die offene Karte oben oder unten an deine Spalte anlegen und auf ihr landen. So lässt sich ein abgerissener Weg flicken.',
  'tradeways.rule.sell': 'Verkaufe am Ende des Wegs',
  'tradeways.rule.sell.text':
    'Landest du auf dem Preis einer Ware, verkaufst du deinen ganzen Vorrat davon oder behältst ihn. Wird 8 Runden lang nichts genommen oder verkauft, gewinnt, wer die meisten Punkte hat.',
  'tradeways.rule.all': 'Alle Karten darüber rutschen mit.',
  'tradeways.rule.touching': 'Sie schiebt nur angrenzende Karten mit.',
  'tradeways.rule.forward': 'Von einer Zahl springst du zu einer anderen oder beginnst wieder auf der Startkarte.',
  'tradeways.rule.both':
    'Du darfst deinem Weg auch nach links folgen, sogar von einer Zahl aus, oder von Zahl zu Zahl springen.',
} satisfies Messages;
