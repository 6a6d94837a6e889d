import type { Messages } from '../../text/format.js';

export const HABIT_MESSAGES: Messages = {
  'elfenland.habit.short-journey': 'Leaving markers within reach',
  'elfenland.habit.short-journey.advice':
    'Try more than one way before you go. Rivers, caravans and turning back can each add a town.',
  'elfenland.habit.stranded': 'Stranding a town',
  'elfenland.habit.stranded.advice':
    'A marker whose neighbours you have all collected costs a trip of its own later. Clear one corner of the map before you leave it.',
  'elfenland.habit.spent-cards': 'Spending cards for little',
  'elfenland.habit.spent-cards.advice':
    'Cards that you keep go into the next round. Skip a costly last leg, and choose the cheaper of two ways.',
  'elfenland.habit.town-card': 'Ending far from your town card',
  'elfenland.habit.town-card.advice':
    'In the last round, each route between your boot and your town card costs a point. Plan that journey from its end.',
  'elfenland.habit.early-pass': 'Passing with a counter to lay',
  'elfenland.habit.early-pass.advice':
    'Planning ends as soon as everyone passes in a row. Lay the counters that you need first.',
  'elfenland.habit.idle-counter': 'Laying counters off your route',
  'elfenland.habit.idle-counter.advice':
    'Work out the whole journey first. Then lay counters that join it up, on roads that your cards can pay for.',
  'elfenland.habit.dear-counter': 'Making your journey dearer than it need be',
  'elfenland.habit.dear-counter.advice':
    'The same towns can often be reached for fewer cards. Check the costs, and lay each counter where it takes one card.',
  'elfenland.habit.obstacle': 'Mistiming the obstacle',
  'elfenland.habit.obstacle.advice':
    'You have one obstacle for the whole game. Use it on a road that a rival needs and you do not, once your own roads are laid.',
  'elfenland.habit.no-cards': 'Taking counters you have no cards for',
  'elfenland.habit.no-cards.advice':
    'A counter is cheap to ride only with cards of its kind. Look at your hand before you choose.',
};
