import type { Messages } from '../../../src/text/format.js';

export default {
  'study.title': '{game} · Analysebrett',
  'study.back': 'Zurück zur Partie',
  'study.empty': 'Ziehe für alle Spieler. Ein abweichender Zug beginnt eine Variante.',
  'study.variation': 'Variante',
  'study.actions': 'Diese Stellung',
  'study.note': 'Notiz schreiben',
  'study.note.title': 'Notiz',
  'study.note.save': 'Speichern',
  'study.arrows': 'Pfeile zeichnen',
  'study.arrows.how': 'Wähle einen Zug, um seinen Pfeil zu zeichnen, und noch einmal, um ihn zu entfernen.',
  'study.arrows.clear': 'Löschen',
  'study.promote': 'Variante aufwerten',
  'study.delete': 'Ab diesem Zug löschen',
  'study.undo': 'Rückgängig',
  'study.deleted': 'Der Zug wurde mit allen Folgezügen gelöscht.',

  'study.supposes.random': 'Diese Zugfolge nimmt eine mögliche Verteilung des verdeckten Materials an.',
  'study.supposes.actual': 'Diese Zugfolge nimmt die echte Verteilung der Partie an, die kein Spieler kannte.',
  'study.supposes.view': 'Alles, was nur {seat:seat} sehen kann, ist eine Annahme.',

  'study.edit': 'Stellung aufbauen',
  'study.edit.done': 'Fertig',

  'study.publish': 'Stellung veröffentlichen',
  'study.publish.caption': 'Bildunterschrift',
  'study.publish.html': 'HTML kopieren',
  'study.publish.how': 'Füge es in eine Seite ein, die Crossways lädt.',
  'study.publish.png': 'Als Bild speichern',
  'study.publish.svg': 'Als SVG speichern',
  'study.publish.copied': 'Kopiert.',
  'study.publish.by-hand': 'Kopiere den Text aus dem Feld.',
  'study.publish.no-image': 'Diese Seite lässt das Zeichnen des Bildes nicht zu. Speichere es als SVG.',
} satisfies Messages;
