import type { Messages } from '../../text/format.js';

export const HABIT_MESSAGES: Messages = {
  'tradeways.habit.own-path': 'Spoiling your own paths',
  'tradeways.habit.own-path.advice':
    'A slide moves every path through that column. Before you confirm, see what it does to the price of the goods you hold.',
  'tradeways.habit.open-path': 'Leaving your path open to a slide',
  'tradeways.habit.open-path.advice':
    'The more you hold of one good, the more a rival gains by cutting its path. See which cards they can slide next, and sell before they do.',
  'tradeways.habit.cheap-sale': 'Selling too cheaply',
  'tradeways.habit.cheap-sale.advice':
    'You can keep your goods when you arrive. At a price of 1 or 2, raising it first often pays.',
  'tradeways.habit.missed-sale': 'Passing up a sale',
  'tradeways.habit.missed-sale.advice':
    'Goods score only once they are sold, and a price can fall with any slide. Take a rich sale when it is there.',
  'tradeways.habit.rival-sale': 'Letting a rival sell',
  'tradeways.habit.rival-sale.advice':
    'Each turn, look at what your rivals could sell next. One slide can break that path or lower its price.',
  'tradeways.habit.no-plan': 'Not setting up a sale',
  'tradeways.habit.no-plan.advice':
    'Look one turn ahead: land where your next move can sell the good that you hold most of.',
  'tradeways.habit.no-cube': 'Moving without taking a good',
  'tradeways.habit.no-cube.advice':
    'A move that neither takes nor sells gives your rivals a turn for free. Take a good unless you have a reason not to.',
};
