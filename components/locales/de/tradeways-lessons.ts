import type { Messages } from '../../../src/text/format.js';

export default {
  'tradeways.lesson.take.title': 'Nimm eine Ware',
  'tradeways.lesson.take.text':
    'Du bist Rot und treibst Handel. Folge von der Startkarte links einem Weg, so weit du willst, und nimm die Ware, auf der du landest.',
  'tradeways.lesson.take.goal': 'Lande auf einem Juwel, etwa auf dem am Pfeil.',
  'tradeways.lesson.take.other': 'Auf diesem Feld liegt {good:tradeways.good}. Juwelen sind die blauen Rauten.',
  'tradeways.lesson.take.number': 'Auf den goldenen Zahlen wird verkauft, und du hast noch nichts zu verkaufen.',
  'tradeways.lesson.take.done':
    'Das Juwel gehört dir, und seine Karte ist eine Reihe nach oben gerutscht. So verschiebt jede genommene Ware die Wege.',

  'tradeways.lesson.sell.title': 'Verkaufe sie',
  'tradeways.lesson.sell.text':
    'Jede Ware hat einen Weg von der Startkarte zu einer goldenen Zahl: ihrem Preis. Lande dort, um deinen ganzen Vorrat davon zu verkaufen.',
  'tradeways.lesson.sell.goal': 'Folge deinem Weg bis zum Ende und verkaufe deine 3 Tee.',
  'tradeways.lesson.sell.kept':
    'Das Feld stimmt, aber du hast den Tee behalten. Kein Preis ist höher als 4, also wähle „Verkaufen“.',
  'tradeways.lesson.sell.space': 'Verkauft wird nur auf einer goldenen Zahl, ganz rechts.',
  'tradeways.lesson.sell.done': '3 Tee zu je 4 ergeben 12 Punkte. Wer zuerst 32 hat, gewinnt.',

  'tradeways.lesson.slide.title': 'Hebe einen Preis',
  'tradeways.lesson.slide.text':
    'Du darfst auch auf jedes Feld deiner Spalte springen. Nimmst du eine Ware, rutscht ihre Karte mit allen Karten darüber nach oben, und die Preise ändern sich.',
  'tradeways.lesson.slide.goal': 'Deine Juwelen bringen je 1. Springe und hebe den Preis auf 4.',
  'tradeways.lesson.slide.cut':
    'So rutscht die obere Karte vom Weg der Juwelen weg. Die untere Karte muss sich bewegen.',
  'tradeways.lesson.slide.above':
    'Karten unter dir bleiben liegen, der Weg der Juwelen ändert sich also nicht. Nimm etwas von der Karte, über die er führt.',
  'tradeways.lesson.slide.empty': 'Nichts rutscht, solange du keine Ware nimmst.',
  'tradeways.lesson.slide.done':
    'Deine 3 Juwelen sind jetzt 12 Punkte wert statt 3. Wählst du ein Feld, siehst du die neuen Preise schon vor dem Zug.',

  'tradeways.lesson.mend.title': 'Flicke einen Weg',
  'tradeways.lesson.mend.text':
    'Trifft ein Weg auf keine Karte, reißt er an einem × ab, und seine Ware ist unverkäuflich. Du darfst auf einer neuen Karte landen, oben oder unten an deiner Spalte.',
  'tradeways.lesson.mend.goal': 'Der Preis für Seide ist ×. Lege eine Karte an, um ihren Weg zu flicken.',
  'tradeways.lesson.mend.above':
    'Die Lücke ist am anderen Ende der Spalte. Suche das ×, an dem der Weg der Seide endet.',
  'tradeways.lesson.mend.number': 'Der Weg der Seide erreicht keine Zahl, also kann niemand Seide verkaufen.',
  'tradeways.lesson.mend.slide': 'Die Lücke ist noch da. Wähle ein Feld auf der neuen Karte unter deiner Spalte.',
  'tradeways.lesson.mend.done':
    'Die neue Karte füllt die Lücke, und Seide hat wieder einen Preis. Wenn sie rutscht, können andere Wege abreißen.',

  'tradeways.lesson.keep.title': 'Warte ab',
  'tradeways.lesson.keep.1.text':
    'Verkauft wird alles oder nichts. Ist der Preis schlecht, darfst du auf der Zahl landen und deine Waren behalten.',
  'tradeways.lesson.keep.1.goal': 'Lande auf dem Teepreis 1 und behalte deinen Tee.',
  'tradeways.lesson.keep.1.sold': 'So verschleuderst du deine 3 Tee für {points} Punkte. Wähle „Behalten“.',
  'tradeways.lesson.keep.1.space': 'Folge deinem Weg diesmal bis zur goldenen Zahl.',
  'tradeways.lesson.keep.2.text':
    'Der Zug von Blau hat den Teepreis auf 4 gehoben. Von einer goldenen Zahl darfst du direkt zu einer anderen springen.',
  'tradeways.lesson.keep.2.goal': 'Springe zum neuen Teepreis und verkaufe.',
  'tradeways.lesson.keep.2.kept': 'Genug gewartet: Mehr als 4 bringt Tee nie.',
  'tradeways.lesson.keep.2.other':
    'Dort verkaufst du nichts. Verfolge den Weg des Tees von der Startkarte bis zu seiner Zahl.',
  'tradeways.lesson.keep.3.text':
    'Von einer goldenen Zahl aus darfst du auch neu beginnen, auf einem beliebigen Weg ab der Startkarte.',
  'tradeways.lesson.keep.3.goal': 'Beginne neu und nimm eine beliebige Ware.',
  'tradeways.lesson.keep.3.empty': 'Dort liegt keine Ware. Wähle ein Feld, auf dem noch eine liegt.',
  'tradeways.lesson.keep.done':
    'Das Warten hat 12 Punkte gebracht statt 3. Das ist der ganze Kreislauf: sammeln, Preis heben, verkaufen, neu beginnen.',

  'tradeways.lesson.break.title': 'Kappe einen Weg',
  'tradeways.lesson.break.text':
    'Blau hat 29 Punkte und 3 Juwelen und ist einen Sprung vom Verkauf entfernt. Selbst zum Preis von 1 wäre das der Sieg.',
  'tradeways.lesson.break.goal': 'Unterbrich den Weg der Juwelen, damit Blau nicht verkaufen kann.',
  'tradeways.lesson.break.mended':
    'Die neue Karte füllt die Lücke. Juwelen bringen je {to}, und Blau gewinnt trotzdem.',
  'tradeways.lesson.break.whole':
    'Der Weg der Juwelen ist noch ganz, also verkauft Blau und gewinnt. Verschiebe die Karte, über die er führt.',
  'tradeways.lesson.break.done':
    'Juwelen zeigen jetzt ×, also kann Blau sie nicht verkaufen. Behalte die Vorräte deiner Gegner im Auge.',

  'tradeways.lesson.win.title': 'Erreiche 32',
  'tradeways.lesson.win.text':
    'Wer 32 Punkte erreicht, gewinnt sofort. Du hast 21 und drei Sorten Waren, aber ein Zug verkauft nur eine Sorte.',
  'tradeways.lesson.win.goal': 'Finde den Verkauf, der gewinnt.',
  'tradeways.lesson.win.short': '{count} × {price} ergibt {points} Punkte, und du brauchst 11.',
  'tradeways.lesson.win.unsold':
    'Waren sind nichts wert, bis sie verkauft sind. Springe auf eine goldene Zahl und verkaufe.',
  'tradeways.lesson.win.done':
    '4 Seide zu je 3 ergeben 12, zusammen 33 Punkte. Weder der größte Vorrat noch der höchste Preis war die beste Wahl.',

  'tradeways.lesson.idle.title': 'Ein stilles Ende',
  'tradeways.lesson.idle.text':
    'Wird 8 Runden lang nichts genommen oder verkauft, endet die Partie, und die meisten Punkte gewinnen. Du führst, und es fehlt nur noch ein solcher Zug.',
  'tradeways.lesson.idle.goal': 'Beende die Partie, bevor Blau verkaufen kann.',
  'tradeways.lesson.idle.took':
    'Nimmst du eine Ware, wird neu gezählt, und Blau hat 7 Waren zu verkaufen. Lande auf einem leeren Feld.',
  'tradeways.lesson.idle.done': 'Du gewinnst 21 zu 18. Die unverkauften Waren von Blau zählen nichts.',
} satisfies Messages;
