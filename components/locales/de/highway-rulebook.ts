import type { Messages } from '../../../src/text/format.js';

export default {
  'highway.rules.build': 'Baue deinen Highway',
  'highway.rules.build.text':
    'Bist du am Zug, baust du eine Straße von deinem offenen Pfeiler zu einem neuen, der ein Teil höher oder niedriger ist. Der Ring zeigt deine Reichweite: Halte Abstand zu anderen Pfeilern und Straßen. Pfeiler verbrauchen deine grauen Teile.',
  'highway.rules.cars': 'Kreuze und setze Autos',
  'highway.rules.cars.text':
    'Für jede gegnerische Straße, die du als Erster überquerst oder als Erster unterquerst, setzt du ein Auto und bekommst 1 Punkt. Eine Straße kann mehrere bringen. △ und ▽ zeigen, was noch frei ist.',
  'highway.rules.one-way': 'Bei einer neuen Straße sind immer beide Wege frei.',
  'highway.rules.both-ways': 'Wird eine Straße über eine andere gelegt, hat sie schon eine unter sich, und umgekehrt.',
  'highway.rules.gap': 'Wo sich zwei Straßen kreuzen, muss eine um mindestens ein Viertel eines Teils höher liegen.',
  'highway.rules.junction': 'Abzweige',
  'highway.rules.junction.text':
    'Ein Pfeiler mit einem gelben Teil obenauf darf jede Höhe von 2 bis 10 haben, und von ihm dürfen zwei Straßen weiterführen.',
  'highway.rules.city': 'Die Stadt',
  'highway.rules.city.text':
    'Gebäude, der Turm und die Füße des Regenbogens stehen dir im Weg, Flughafen und Park nicht.',
  'highway.rules.placing': 'Zu Beginn platziert ihr sie reihum.',
  'highway.rules.exit': 'Ausfahrten und Spielende',
  'highway.rules.exit.text':
    'Nur von einem Pfeiler der Höhe 1 führt eine Ausfahrt zum Boden. Sie bringt ein weiteres Auto, aber die Strecke endet dort. Kannst du nicht bauen, scheidest du aus.',
  'highway.rules.supplies': 'Straßen und Teile kommen nie zurück, also behalte den Vorrat unter deinem Namen im Blick.',
  'highway.rules.most-cars':
    'Haben alle, die noch im Spiel sind, ihre Straßen verbaut, gewinnen die meisten Autos. Bei Gleichstand gewinnt, wer weiter hinten sitzt.',
  'highway.rules.last-car': 'Du gewinnst, wenn du dein letztes Auto setzt oder als Letzter im Spiel bleibst.',
  'highway.rules.most-points':
    'Setzt jemand sein letztes Auto oder sind alle ausgeschieden, gewinnt, wer die meisten Punkte hat.',
  'highway.rules.missions': 'Missionen',
  'highway.rules.missions.text': 'Du wählst den Typ jedes Autos, und Missionen bringen zusätzliche Punkte.',
} satisfies Messages;
