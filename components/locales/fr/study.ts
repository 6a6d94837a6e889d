import type { Messages } from '../../../src/text/format.js';

export default {
  'study.title': '{game} · étude',
  'study.back': 'Retour à la partie',
  'study.empty': 'Jouez pour tous les joueurs. Un coup différent ouvre une variante.',
  'study.variation': 'Variante',
  'study.actions': 'Cette position',
  'study.note': 'Écrire une note',
  'study.note.title': 'Note',
  'study.note.save': 'Enregistrer',
  'study.arrows': 'Tracer des flèches',
  'study.arrows.how': 'Choisissez un coup pour tracer sa flèche, et de nouveau pour l’effacer.',
  'study.arrows.clear': 'Effacer',
  'study.promote': 'Promouvoir cette variante',
  'study.delete': 'Supprimer à partir de ce coup',
  'study.undo': 'Annuler',
  'study.deleted': 'Le coup a été supprimé, avec toute sa suite.',

  'study.supposes.random': 'Cette suite suppose une donne possible de ce que la position cache.',
  'study.supposes.actual': 'Cette suite suppose la vraie donne de la partie, qu’aucun joueur ne connaissait.',
  'study.supposes.view': 'Tout ce que {seat:seat} peut voir à l’insu des autres est supposé.',

  'study.edit': 'Composer une position',
  'study.edit.done': 'Terminé',

  'study.publish': 'Publier cette position',
  'study.publish.caption': 'Légende',
  'study.publish.html': 'Copier le HTML',
  'study.publish.how': 'Collez-le dans une page qui charge Crossways.',
  'study.publish.png': 'Enregistrer l’image',
  'study.publish.svg': 'Enregistrer en SVG',
  'study.publish.copied': 'Copié.',
  'study.publish.by-hand': 'Copiez le texte du cadre.',
  'study.publish.no-image': 'Cette page ne permet pas de dessiner l’image. Enregistrez-la en SVG.',
} satisfies Messages;
