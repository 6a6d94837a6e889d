import { HABIT_MESSAGES } from '../../../src/games/highway/habit-messages.js';
import type { Remedies } from '../../review/habits.js';
import { addCatalogue } from '../../text/language.js';

addCatalogue('highway-habits', HABIT_MESSAGES);

export const remedies: Remedies = {
  grey: { lesson: 'highway-supplies' },
  'dead-end': { lesson: 'highway-exit', theme: 'exit' },
  'missed-cars': { lesson: 'highway-under', theme: 'cross' },
  'missed-mission': { lesson: 'highway-run', theme: 'mission' },
  'open-roads': { theme: 'deny' },
  'no-plan': { theme: 'prepare' },
};
