import type { Messages } from '../../../src/text/format.js';

export default {
  'highway.editor.pages': 'Was du ändern willst',
  'highway.editor.highways': 'Straßen',
  'highway.editor.city': 'Stadt',
  'highway.editor.missions': 'Missionen',
  'highway.editor.keys':
    'Pfeiltasten: Element bewegen. Eingabe: Straße anfügen. N: nächstes Element. Entf: entfernen. V: Draufsicht.',
  'highway.editor.help.open': 'Tippe dorthin, wo die nächste Straße endet. Ziehe eine Stütze, um sie zu versetzen.',
  'highway.editor.help.closed': 'Von hier führt keine Straße weiter. Tippe auf eine andere Stütze oder ziehe diese.',
  'highway.editor.help.city': 'Ein Teil der Stadt genügt. Tippe auf ein Objekt, um es zu versetzen oder zu entfernen.',
  'highway.editor.help.object': 'Tippe auf den Platz für {object:highway.accusative}.',
  'highway.editor.piece': 'Element',
  'highway.editor.post': '{owner:seat} {number}: {kind:highway.post}, Höhe {height}',
  'highway.editor.object': '{object:highway.object} {number}',
  'highway.editor.add-road': 'Straße anfügen',
  'highway.editor.add': 'Hinzufügen',
  'highway.editor.car': 'Auto {number}',
  'highway.editor.unknown': 'Unbekannt',
  'highway.editor.in-run': 'Schon in einer Serie gewertet',
  'highway.editor.loop': 'Schleife: {object}',
  'highway.editor.matches': 'Paare',
  'highway.editor.to-pick': 'Noch zu wählende Autos',
  'highway.editor.out': '{seat:seat} ist ausgeschieden',
  'highway.editor.road': 'Straße {number} von {owner:seat}',
  'highway.doubt.on-object': 'Eine Stütze von {seat:seat} trifft {object:highway.accusative}. Steht sie richtig?',
  'highway.doubt.crowded': 'Eine Stütze von {seat:seat} berührt eine andere oder eine Straße. Steht sie richtig?',
  'highway.doubt.through': 'Eine Straße von {seat:seat} führt durch {object:highway.accusative}. Liegt sie richtig?',
  'highway.doubt.level': 'Zwei Straßen kreuzen sich auf gleicher Höhe. Stimmen ihre Pfeiler?',
  'highway.doubt.overlap': 'Ein anderer Teil der Stadt überdeckt {object:highway.accusative}.',
  'highway.doubt.cars':
    'Eine Straße von {seat:seat} hat {count} {count|Auto|Autos}, mehr als ihre Kreuzungen einbringen.',
  'highway.doubt.exit': 'Eine Ausfahrt bringt ein Auto. Fehlt eines auf der von {seat:seat}?',
  'highway.doubt.no-car': 'Die spätere dieser zwei Straßen hat beim Kreuzen ein Auto verdient. Fehlt eines?',
  'highway.doubt.mission': '{seat:seat} hat eine Mission, die keine Straße auf dem Tisch erfüllt haben kann.',
  'highway.doubt.run': 'Eine Straße von {seat:seat} gehört zu einer Serie, hat aber kein Auto.',
  'highway.doubt.turn':
    'Ist {seat:seat} wirklich am Zug, mit {count} {count|Straße|Straßen} gegen {other} von {rival:seat}?',
  'highway.editor.left':
    '{seat:seat}: {score} {score|Punkt|Punkte}. Übrig: {cars} {cars|Auto|Autos}, {roads} {roads|Straße|Straßen}, {grey} Grau, {yellow} Gelb.',
} satisfies Messages;
