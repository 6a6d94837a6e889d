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
  'highway.editor.left':
    '{seat:seat}: {score} {score|Punkt|Punkte}. Übrig: {cars} {cars|Auto|Autos}, {roads} {roads|Straße|Straßen}, {grey} Grau, {yellow} Gelb.',
} satisfies Messages;
