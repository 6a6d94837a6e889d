import type { Messages } from '../../../../src/text/format.js';

export const JOURNEY_MESSAGES: Messages = {
  'puzzle.title.markers': 'Take {count} {count|marker|markers}',
  'puzzle.title.points': 'Finish on {count} {count|point|points}',
  'puzzle.goal.markers':
    'You are {seat:seat}. Take {count} {count|marker|markers} in one journey, with the cards in your hand.',
  'puzzle.goal.points':
    'You are {seat:seat}. End your last journey on {count} {count|point|points}: your markers, less 1 for each route to your town card.',
  'puzzle.hint.end': 'A best journey ends in {town:elfenland.town}',
  'puzzle.hint.start': 'Set out for {town:elfenland.town}',
  'puzzle.hint.stay': 'No journey does better than staying where you are',
  'puzzle.short.markers':
    'After leg {n}, to {town:elfenland.town}, your cards can take {count} {count|marker|markers} at most, not {other}',
  'puzzle.short.points':
    'After leg {n}, to {town:elfenland.town}, you can finish on {count} {count|point|points} at most, not {other}',
  'puzzle.short.stop': 'You stop too soon: these cards can take you further',
};
