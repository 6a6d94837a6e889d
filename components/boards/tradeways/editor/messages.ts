import type { Messages } from '../../../../src/text/format.js';

export const TRADEWAYS_EDITOR_MESSAGES: Messages = {
  'tradeways.editor.pages': 'What to change',
  'tradeways.editor.cards': 'Cards',
  'tradeways.editor.deck': 'Deck',
  'tradeways.editor.card': 'Card',
  'tradeways.editor.card-at': '{place} to {top}',
  'tradeways.editor.up': 'Slide up',
  'tradeways.editor.down': 'Slide down',
  'tradeways.editor.add-above': 'Add a card at the top of the column',
  'tradeways.editor.add-below': 'Add a card at the bottom of the column',
  'tradeways.editor.cards-help': 'Tap a card to change it, or a + to add one.',
  'tradeways.editor.cube': 'Row {row}: good',
  'tradeways.editor.exit': 'Row {row}: leads to row',
  'tradeways.editor.face-up': 'Face up',
  'tradeways.editor.face-down': 'Face down',
  'tradeways.editor.seat': 'Player',
  'tradeways.editor.pawn': 'Pawn',
  'tradeways.editor.start': 'Start',
  'tradeways.editor.pawn-help': 'Tap the space where {seat:seat} stands.',
  'tradeways.editor.idle': 'Moves since a good was taken or sold',
};
