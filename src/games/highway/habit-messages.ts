import type { Messages } from '../../text/format.js';

export const HABIT_MESSAGES: Messages = {
  'highway.habit.grey': 'Running out of grey',
  'highway.habit.grey.advice':
    'A pillar uses as many grey pieces as it is high, and whoever cannot build is out. Go up only when it earns more.',
  'highway.habit.dead-end': 'Closing your last pillar',
  'highway.habit.dead-end.advice':
    'An exit ends its branch. Build a junction first, so that another pillar stays open.',
  'highway.habit.missed-cars': 'Missing cars on offer',
  'highway.habit.missed-cars.advice':
    'Before you build, try both Up and Down from each open pillar, and look for roads marked △ or ▽.',
  'highway.habit.missed-mission': 'Overlooking missions',
  'highway.habit.missed-mission.advice':
    'Runs, loops and matching cars score beside the cars themselves. Check the missions before you build.',
  'highway.habit.open-roads': 'Leaving cars to a rival',
  'highway.habit.open-roads.advice':
    'Each new road can earn your rivals cars. Lay it where their open pillars cannot reach across it.',
  'highway.habit.no-plan': 'Not setting up the next car',
  'highway.habit.no-plan.advice':
    'End your road within reach of a rival’s, at a height from which you can cross it next turn.',
};
