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
  'tradeways.doubt.blank': 'The card at {place} is still blank. Set where its paths lead.',
  'tradeways.doubt.blank-face-up': 'The face-up card is still blank. Set where its paths lead.',
  'tradeways.doubt.face-up': 'Which card lies face up? A hint needs it.',
  'tradeways.doubt.untouched': 'Has a cube gone from the card at {place}? Whoever lays a card takes one.',
  'tradeways.doubt.row': 'Is the card at {place} in the right row? A card rises by one for each cube taken.',
  'tradeways.doubt.goods':
    'The players hold {count} {good:tradeways.good}: more than the {taken} taken from the cards.',
  'tradeways.doubt.pawn': '{seat:seat} stands on a cube. A pawn takes the cube that it lands on.',
  'tradeways.doubt.points':
    'The scores come to {points}, too much for the {count} {count|cube|cubes} that can have been sold.',
  'tradeways.doubt.lost':
    'Who has the cubes that were taken? {count} {count|is|are} in no hand, and the scores come to only {points}.',
  'tradeways.doubt.deck': 'The table and the deck have {count} of the {max} cards.',
};
