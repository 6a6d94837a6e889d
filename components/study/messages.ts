import type { Messages } from '../../src/text/format.js';

export const STUDY_MESSAGES: Messages = {
  'study.title': '{game} · study board',
  'study.back': 'Back to the game',
  'study.empty': 'Move for any seat. A different move begins a variation.',
  'study.variation': 'Variation',
  'study.actions': 'This position',
  'study.note': 'Write a note',
  'study.note.title': 'Note',
  'study.note.save': 'Save',
  'study.arrows': 'Draw arrows',
  'study.arrows.how': 'Choose a move to draw its arrow, and again to remove it.',
  'study.arrows.clear': 'Clear',
  'study.promote': 'Promote this variation',
  'study.delete': 'Delete from this move on',
  'study.undo': 'Undo',
  'study.deleted': 'The move has been deleted, with all that followed it.',

  'study.supposes.random': 'This line supposes one deal of what the position hides.',
  'study.supposes.actual': 'This line supposes the game’s real deal, which no player knew.',
  'study.supposes.view': 'All that only {seat:seat} can see is supposed.',

  'study.edit': 'Set up a position',
  'study.edit.done': 'Done',

  'study.publish': 'Publish this position',
  'study.publish.caption': 'Caption',
  'study.publish.html': 'Copy the HTML',
  'study.publish.how': 'Paste it into any page that loads Crossways.',
  'study.publish.png': 'Save as an image',
  'study.publish.svg': 'Save as SVG',
  'study.publish.copied': 'Copied.',
  'study.publish.by-hand': 'Copy it from the box.',
  'study.publish.no-image': 'This page does not let the image be drawn. Save it as SVG.',
};
