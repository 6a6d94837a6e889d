import type { Messages } from '../../../src/text/format.js';

export default {
  'tradeways.editor.pages': 'Que modifier',
  'tradeways.editor.cards': 'Cartes',
  'tradeways.editor.deck': 'Pioche',
  'tradeways.editor.card': 'Carte',
  'tradeways.editor.card-at': '{place} à {top}',
  'tradeways.editor.up': 'Monter',
  'tradeways.editor.down': 'Descendre',
  'tradeways.editor.add-above': 'Ajouter une carte en haut de la colonne',
  'tradeways.editor.add-below': 'Ajouter une carte en bas de la colonne',
  'tradeways.editor.cards-help': 'Touchez une carte pour la modifier, ou un + pour en ajouter une.',
  'tradeways.editor.cube': 'Ligne {row} : marchandise',
  'tradeways.editor.exit': 'Ligne {row} : mène à la ligne',
  'tradeways.editor.face-up': 'Face visible',
  'tradeways.editor.face-down': 'Face cachée',
  'tradeways.editor.seat': 'Joueur',
  'tradeways.editor.pawn': 'Pion',
  'tradeways.editor.start': 'Départ',
  'tradeways.editor.pawn-help': 'Touchez la case où se trouve {seat:seat}.',
  'tradeways.editor.idle': 'Coups sans prise ni vente',
} satisfies Messages;
