import { HABIT_MESSAGES } from '../../../src/games/elfenland/habit-messages.js';
import type { Remedies } from '../../review/habits.js';
import { addCatalogue } from '../../text/language.js';

addCatalogue('elfenland-habits', HABIT_MESSAGES);

export const remedies: Remedies = {
  'short-journey': { lesson: 'elfenland-caravan', theme: 'journey' },
  stranded: { theme: 'backtrack' },
  'spent-cards': { lesson: 'elfenland-keep' },
  'town-card': { lesson: 'elfenland-town-card', theme: 'town-card' },
  'early-pass': { lesson: 'elfenland-round' },
  'idle-counter': { lesson: 'elfenland-round' },
  'dear-counter': { lesson: 'elfenland-caravan' },
  obstacle: { lesson: 'elfenland-obstacle' },
  'no-cards': { lesson: 'elfenland-round' },
};
