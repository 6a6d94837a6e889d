import type { Messages } from '../../../../src/text/format.js';

export const LESSON_MESSAGES: Messages = {
  'tradeways.lesson.take.title': 'Take a good',
  'tradeways.lesson.take.text':
    'You are Red, a trader. From the start card on the left, follow any path as far as you like, and take the good that you land on.',
  'tradeways.lesson.take.goal': 'Land on a gem, such as the one at the arrow.',
  'tradeways.lesson.take.other': 'That space holds {good:tradeways.good}. Gems are the blue diamonds.',
  'tradeways.lesson.take.number': 'The gold numbers are for selling, and you have nothing to sell yet.',
  'tradeways.lesson.take.done':
    'The gem is yours, and its card slid up one row. Every good that is taken shifts the paths like that.',

  'tradeways.lesson.sell.title': 'Sell it',
  'tradeways.lesson.sell.text':
    'Each good has a path from the start card to a gold number: its price. Land there to sell all that you hold of it.',
  'tradeways.lesson.sell.goal': 'Follow your path to its end, and sell your 3 tea.',
  'tradeways.lesson.sell.kept': 'That is the place, but you kept the tea. No price is higher than 4, so choose Sell.',
  'tradeways.lesson.sell.space': 'Goods are sold only on a gold number, at the far right.',
  'tradeways.lesson.sell.done': '3 tea at 4 each makes 12 points. The first to 32 wins.',

  'tradeways.lesson.slide.title': 'Raise a price',
  'tradeways.lesson.slide.text':
    'You may also jump to any space in your column. Taking a good slides its card up, with every card above it, so prices change.',
  'tradeways.lesson.slide.goal': 'Your gems sell for 1. Jump, and raise them to 4.',
  'tradeways.lesson.slide.cut': 'That slides the upper card away from the gems’ path. The lower card has to move.',
  'tradeways.lesson.slide.above':
    'Cards below you stay put, so the gems’ path is as it was. Take from the card that it crosses.',
  'tradeways.lesson.slide.empty': 'Nothing slides unless you take a good.',
  'tradeways.lesson.slide.done':
    'Your 3 gems are now worth 12 points, not 3. Picking a space shows its new prices before you move.',

  'tradeways.lesson.mend.title': 'Mend a path',
  'tradeways.lesson.mend.text':
    'A path that finds no card breaks at a ×, and its good cannot be sold. You may land on a new card, laid above or below your column.',
  'tradeways.lesson.mend.goal': 'Silk’s price is ×. Lay a card to mend its path.',
  'tradeways.lesson.mend.above': 'The gap is at the other end of the column. Look for the × where silk’s path stops.',
  'tradeways.lesson.mend.number': 'Silk’s path reaches no number, so nobody can sell silk anywhere.',
  'tradeways.lesson.mend.slide': 'The gap is still there. Pick a space on the new card below your column.',
  'tradeways.lesson.mend.done':
    'The new card fills the gap, so silk has a price again. Other paths may break as it slides.',

  'tradeways.lesson.keep.title': 'Wait for a price',
  'tradeways.lesson.keep.1.text':
    'A sale is all or nothing. If the price is poor, you may land on the number and keep your goods.',
  'tradeways.lesson.keep.1.goal': 'Land on tea’s price of 1, and keep your tea.',
  'tradeways.lesson.keep.1.sold': 'That gives your 3 tea away for {points} points. Choose Keep.',
  'tradeways.lesson.keep.1.space': 'This time, follow your path all the way to the gold number.',
  'tradeways.lesson.keep.2.text':
    'Blue’s move has raised tea to 4. From one gold number, you may jump straight to another.',
  'tradeways.lesson.keep.2.goal': 'Jump to tea’s new price, and sell.',
  'tradeways.lesson.keep.2.kept': 'The wait is over: tea will never sell for more than 4.',
  'tradeways.lesson.keep.2.other': 'Nothing sells there. Trace tea’s path from the start card to its number.',
  'tradeways.lesson.keep.3.text': 'From a gold number you may also begin again, along any path from the start card.',
  'tradeways.lesson.keep.3.goal': 'Begin again, and take any good.',
  'tradeways.lesson.keep.3.empty': 'There is no good there. Pick a space on a card that still holds one.',
  'tradeways.lesson.keep.done':
    'Waiting earned 12 points, not 3. That is the whole cycle: collect, raise the price, sell, and begin again.',

  'tradeways.lesson.break.title': 'Break a path',
  'tradeways.lesson.break.text':
    'Blue has 29 points and 3 gems, and is one jump from selling them. Even at a price of 1, that would win.',
  'tradeways.lesson.break.goal': 'Break the gems’ path, so that Blue cannot sell.',
  'tradeways.lesson.break.mended': 'The new card fills the gap. Gems sell for {to}, and Blue still wins.',
  'tradeways.lesson.break.whole':
    'The gems’ path is still whole, so Blue sells and wins. Slide the card that it crosses.',
  'tradeways.lesson.break.done': 'Gems now show ×, so Blue cannot sell them. Keep an eye on what your rivals hold.',

  'tradeways.lesson.win.title': 'Reach 32',
  'tradeways.lesson.win.text':
    'Whoever reaches 32 points wins at once. You have 21, and three kinds of goods, but a move sells only one kind.',
  'tradeways.lesson.win.goal': 'Find the sale that wins.',
  'tradeways.lesson.win.short': '{count} × {price} makes {points} points, and you need 11.',
  'tradeways.lesson.win.unsold': 'Goods are worth nothing until they are sold. Jump to a gold number, and sell.',
  'tradeways.lesson.win.done':
    '4 silk at 3 makes 12, for 33 points. Neither the biggest pile nor the highest price was best.',

  'tradeways.lesson.idle.title': 'A quiet ending',
  'tradeways.lesson.idle.text':
    'If nobody takes or sells for 8 turns each, the game ends and the highest score wins. You lead, and just one such move is left.',
  'tradeways.lesson.idle.goal': 'End the game before Blue can sell.',
  'tradeways.lesson.idle.took':
    'Taking a good starts the count again, and Blue has 7 goods to sell. Land where there is none.',
  'tradeways.lesson.idle.done': 'You win, 21 to 18. Blue’s unsold goods count for nothing.',
};
