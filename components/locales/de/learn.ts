import type { Messages } from '../../../src/text/format.js';

export default {
  'learn.place': 'Lektion {n} von {total}',
  'learn.list': 'Lektionen',
  'learn.leave': 'Zurück zur Partie',
  'learn.restart': 'Lektion neu beginnen',
  'learn.show': 'Zeig es mir',
  'learn.answer': 'Die Lösung: {move}. Spiele sie jetzt selbst.',
  'learn.solved': 'Gelöst',
  'learn.right': 'Gut gemacht.',
  'learn.wrong': 'Das führt nicht zum Ziel.',
  'learn.again': 'Versuche es noch einmal.',
  'learn.play': 'Gegen Stufe 1',
  'learn.finale': 'Tritt jetzt gegen den leichtesten Bot an.',
  'learn.kept': 'Deine frühere Partie findest du unter „Meine Partien“.',
  'learn.stuck': 'Von hier aus ist das Ziel nicht zu erreichen.',

  'input.course': 'Der Kurs',
  'learn.problem.key': 'der Schlüssel {key} ist unbekannt, erlaubt sind nur {known}',
  'learn.problem.game': 'die erste Lektion gehört zu {game}, und ein Kurs lehrt nur ein Spiel',
  'learn.problem.turn': 'nach den Antworten davor ist der Lernende nicht wieder am Zug',
  'learn.problem.not-right': 'die Prüfung in "right" wird nicht bestanden',
} satisfies Messages;
