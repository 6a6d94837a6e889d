import { HABIT_MESSAGES } from '../../../src/games/tradeways/habit-messages.js';
import type { Remedies } from '../../review/habits.js';
import { addCatalogue } from '../../text/language.js';

addCatalogue('tradeways-habits', HABIT_MESSAGES);

export const remedies: Remedies = {
  'own-path': { lesson: 'tradeways-slide', theme: 'raise' },
  'open-path': { lesson: 'tradeways-mend', theme: 'sell' },
  'cheap-sale': { lesson: 'tradeways-keep', theme: 'raise' },
  'missed-sale': { lesson: 'tradeways-sell', theme: 'sell' },
  'rival-sale': { lesson: 'tradeways-break', theme: 'spoil' },
  'no-plan': { theme: 'prepare' },
  'no-cube': { lesson: 'tradeways-take', theme: 'collect' },
};
