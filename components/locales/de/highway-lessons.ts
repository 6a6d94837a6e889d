import type { Messages } from '../../../src/text/format.js';

export default {
  'highway.lesson.over.title': 'Überqueren',
  'highway.lesson.over.text':
    'Du bist Rot. In jedem Zug baust du eine Straße von deinem letzten Pfeiler bis zum Ring um ihn. Überquerst du eine gegnerische Straße, setzt du ein Auto.',
  'highway.lesson.over.goal': 'Wähle die Pfeilspitze und drücke dann „Bauen“.',
  'highway.lesson.over.exit':
    'Eine Ausfahrt würde deinen Highway beenden. Wähle „Höher“ und kreuze die Straße von Blau.',
  'highway.lesson.over.miss': 'Diese Straße kreuzt nichts von Blau. Ziele am Pfeil entlang.',
  'highway.lesson.over.done': 'Dein Auto steht auf der Straße. Setze alle deine 10 Autos, und du gewinnst.',

  'highway.lesson.under.title': 'Unterqueren',
  'highway.lesson.under.text':
    'Jeder Pfeiler ist 1 Teil höher oder niedriger als der vorige. Kreuzende Straßen brauchen ein Viertel eines Teils Abstand: Mit „Höher“ würdest du hier an die von Blau stoßen.',
  'highway.lesson.under.goal': 'Wähle „Tiefer“ und unterquere die Straße von Blau.',
  'highway.lesson.under.over':
    'Das führt darüber hinweg und zählt auch. Wähle diesmal aber „Tiefer“ und baue darunter hindurch.',
  'highway.lesson.under.miss': 'Diese Straße kreuzt nichts von Blau. Ziele am Pfeil entlang.',
  'highway.lesson.under.done':
    'Jede gegnerische Straße hat zwei Autos zu vergeben: eins an die erste Straße darüber, eins an die erste darunter.',

  'highway.lesson.junction.title': 'Abzweige',
  'highway.lesson.junction.text':
    'Unter dieser Straße warst du schon, also zählt nur noch darüber (△). Ein Abzweig darf beliebig hoch sein, und du hast drei davon.',
  'highway.lesson.junction.goal': 'Baue mit einem hohen Abzweig darüber zurück.',
  'highway.lesson.junction.under':
    'Das führt wieder darunter hindurch, und nur das erste Mal zählt. Wähle „Abzweig“ und erhöhe ihn auf 5.',
  'highway.lesson.junction.miss':
    'Das bringt kein Auto fürs Kreuzen. Wähle „Abzweig“, erhöhe ihn auf 5 und ziele über die Straße von Blau.',
  'highway.lesson.junction.done':
    'Von einem Abzweig dürfen zwei Straßen weiterführen, dein Highway kann sich nun also verzweigen.',

  'highway.lesson.exit.title': 'Baue eine Ausfahrt',
  'highway.lesson.exit.1.text':
    'Eine Ausfahrt zum Boden bringt ein Auto, geht aber nur von einem Pfeiler der Höhe 1. Dein letzter Pfeiler hat Höhe 2, dein Abzweig 3.',
  'highway.lesson.exit.1.goal': 'Baue einen Pfeiler der Höhe 1.',
  'highway.lesson.exit.1.high': 'Dieser Pfeiler hat Höhe {height}. Wähle „Tiefer“, vom Pfeiler der Höhe 2 aus.',
  'highway.lesson.exit.2.text': 'Jetzt bist du tief genug. Eine Ausfahrt kostet eine Straße und keine Teile.',
  'highway.lesson.exit.2.goal': 'Baue von deinem neuen Pfeiler eine Ausfahrt.',
  'highway.lesson.exit.2.road':
    'Das endet auf einem weiteren Pfeiler. Wähle den Ring deines niedrigsten Pfeilers, dann „Ausfahrt“.',
  'highway.lesson.exit.done':
    'Eine Ausfahrt beendet ihre Strecke. Dein Abzweig ist noch offen: Ohne offenen Pfeiler würdest du ausscheiden.',

  'highway.lesson.supplies.title': 'Knapper Vorrat',
  'highway.lesson.supplies.1.text':
    'Straßen und Teile kommen nie zurück, und wer nicht bauen kann, scheidet aus. Ein Pfeiler kostet so viele graue Teile, wie er hoch ist. Du hast noch 3.',
  'highway.lesson.supplies.1.goal': 'Baue so, dass du im nächsten Zug wieder bauen kannst.',
  'highway.lesson.supplies.1.spent':
    'Das kostet alle deine 3 grauen Teile, du würdest also im nächsten Zug ausscheiden. „Tiefer“ kostet nur 1.',
  'highway.lesson.supplies.2.text':
    'Blau hat die letzte von 15 Straßen gebaut und scheidet im nächsten Zug aus. Wer als Letzter im Spiel bleibt, gewinnt, egal mit wie vielen Autos.',
  'highway.lesson.supplies.2.goal': 'Baue noch einmal.',
  'highway.lesson.supplies.done':
    'Blau scheidet aus, also gewinnst du. Behalte die übrigen Straßen und Teile neben jedem Namen im Blick.',

  'highway.lesson.last-car.title': 'Das letzte Auto',
  'highway.lesson.last-car.text':
    'Im Auf und Ab um Blau hast du 9 deiner 10 Autos gesetzt. Eine Straße, die noch zählt, zeigt △ für darüber oder ▽ für darunter.',
  'highway.lesson.last-car.goal': 'Hole dein letztes Auto und gewinne.',
  'highway.lesson.last-car.miss':
    'Diese Straße bringt kein Auto. Suche ein △ auf dem Highway von Blau oder baue eine Ausfahrt.',
  'highway.lesson.last-car.done':
    'Das ist das ganze Grundspiel. Im anderen Modus, „Missionen“, geht es um Punkte: 1 pro Auto und weitere für jede Mission.',

  'highway.lesson.run.title': 'Serie und Paar',
  'highway.lesson.run.1.text':
    'Mit Missionen bilden Autos auf drei deiner Straßen in Folge eine Serie, für 2 Extrapunkte. Zwei in Folge hast du schon.',
  'highway.lesson.run.1.goal': 'Bilde eine Serie und kreuze dabei die Rampe mit dem Taxi von Blau.',
  'highway.lesson.run.1.other':
    'Das ergibt eine Serie, aber für den nächsten Schritt brauchst du die Rampe mit dem Taxi.',
  'highway.lesson.run.1.miss':
    'Diese Straße bringt kein Auto, es bleibt also bei zwei in Folge. Kreuze die Rampe von Blau.',
  'highway.lesson.run.2.text':
    'Du wählst den Typ jedes Autos und hast von jedem eins. Steht derselbe Typ auf der gekreuzten Straße, ist das ein Paar, für 1 Extrapunkt.',
  'highway.lesson.run.2.goal': 'Wähle das Auto, das zu dem von Blau passt.',
  'highway.lesson.run.2.other':
    'Der Typ {type:highway.type} steht nicht auf der gekreuzten Straße. Das Auto von Blau ist ein Taxi.',
  'highway.lesson.run.done': 'Diese Straße hat 4 Punkte gebracht: 1 für das Auto, 2 für die Serie und 1 für das Paar.',

  'highway.lesson.airport.title': 'Zum Flughafen',
  'highway.lesson.airport.text':
    'Eine Ausfahrt auf dem Flughafen oder im Park bringt 2 Extrapunkte, eine Straße durch den Regenbogen 1. Jedes zählt einmal pro Spieler.',
  'highway.lesson.airport.goal': 'Baue eine Ausfahrt durch den Regenbogen auf den Flughafen.',
  'highway.lesson.airport.green':
    'Der Park bringt auch 2, aber auf dem Weg zum Flughafen kommt der Punkt für den Regenbogen dazu.',
  'highway.lesson.airport.short': 'Der Fuß der Ausfahrt muss auf dem Flughafen stehen. Ziele genau auf seine Mitte.',
  'highway.lesson.airport.pillar':
    'Das ist der Punkt für den Regenbogen, aber auf dem Flughafen zählt nur eine Ausfahrt. Wähle „Ausfahrt“.',
  'highway.lesson.airport.miss':
    'Das verfehlt den Regenbogen. Ziele von deinem niedrigsten Pfeiler aus zwischen seine Füße.',
  'highway.lesson.airport.done': '4 Punkte: 1 für das Auto der Ausfahrt, 1 für den Regenbogen und 2 für den Flughafen.',

  'highway.lesson.loop.title': 'Umrunde den Turm',
  'highway.lesson.loop.text':
    'Kreuze deine eigene Straße, um eine Schleife zu schließen. Jedes Gebäude und der Turm darin bringen einmalig 1 Punkt.',
  'highway.lesson.loop.goal': 'Schließe deine Schleife um den Turm.',
  'highway.lesson.loop.open': 'Die Schleife ist noch offen. Kreuze deine eigene Rampe, wo dein Highway beginnt.',
  'highway.lesson.loop.done':
    'Eine Partie mit Missionen endet, wenn jemand sein letztes Auto setzt oder alle ausgeschieden sind. Wer die meisten Punkte hat, gewinnt, auch nach dem Ausscheiden.',
} satisfies Messages;
