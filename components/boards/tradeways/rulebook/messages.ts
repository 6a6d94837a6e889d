import type { Messages } from '../../../../src/text/format.js';

export const RULEBOOK_MESSAGES: Messages = {
  'tradeways.rule.paths': 'Paths set the prices',
  'tradeways.rule.paths.text':
    'Each good’s path runs from the start card to a gold number: its price. Collect goods and sell them. The first to {target} points wins.',
  'tradeways.rule.move': 'Make one move',
  'tradeways.rule.move.text':
    'Follow your path to the right as far as you like, or jump to any space in your column. From the start card, take any path. Pawns never block.',
  'tradeways.rule.take': 'Take a good, and the card slides',
  'tradeways.rule.take.text': 'Land on a good and it is yours. Its card slides up one row, so paths and prices change.',
  'tradeways.rule.break': 'A path can break',
  'tradeways.rule.break.text':
    'A path that finds no card in the next column breaks off at a red ×. Its good has no price, and nobody can sell it until a card slides or is laid into the gap.',
  'tradeways.rule.lay': 'Lay new cards',
  'tradeways.rule.lay.text':
    'You may instead lay the face-up card above or below your column, and land on it. That can mend a broken path.',
  'tradeways.rule.sell': 'Sell where the path ends',
  'tradeways.rule.sell.text':
    'Land on a good’s price to sell all that you hold of it, or keep it. If nobody takes or sells for 8 turns each, the highest score wins.',
  'tradeways.rule.all': 'All cards above it slide too.',
  'tradeways.rule.touching': 'It pushes only the cards that it touches.',
  'tradeways.rule.forward': 'From a number, jump to another, or begin again at the start card.',
  'tradeways.rule.both': 'You may also follow your path left, even from a number, or jump between numbers.',
};
