import type { Messages } from '../../../../src/text/format.js';

export const RULEBOOK_MESSAGES: Messages = {
  'elfenland.learn.1': 'Collect your markers',
  'elfenland.learn.1.text':
    'All start in Elvenhold. Your marker waits in each of the other 20 towns: arrive there to take it. Each round you get cards, draw counters, place them on roads, then travel.',
  'elfenland.learn.2': 'Draw and place counters',
  'elfenland.learn.2.text':
    'You get one secret counter and draw three more. Take turns to place one on an empty road, until all pass. It sets that road’s transport for everyone, so use the others’ counters too.',
  'elfenland.learn.3': 'Pay with cards',
  'elfenland.learn.3.text':
    'To ride a road, pay 1 or 2 cards that match its counter, as the chart shows. Or pay any 3 cards as a caravan. A road with no counter is closed. Go as far as your cards allow.',
  'elfenland.learn.4': 'Rivers and lakes',
  'elfenland.learn.4.text':
    'Water needs no counter. Pay 1 raft to follow the arrows and 2 against them. Mare Magnum costs 2 rafts, and Mare Nebulae {count}.',
  'elfenland.learn.boatman': 'The boatman crosses Mare Nebulae for any 3 cards.',
  'elfenland.learn.5': 'Obstacles',
  'elfenland.learn.5.text':
    'Once a game, place your obstacle on a road with a counter. For that round, the road costs everyone 1 more card.',
  'elfenland.learn.stack': 'Obstacles may share a road.',
  'elfenland.learn.6': 'Four rounds',
  'elfenland.learn.6.text': 'Between rounds you keep at most 4 cards and 1 counter, and the roads are cleared.',
  'elfenland.learn.classic': 'You then get 8 more cards.',
  'elfenland.learn.amigo': 'Your hand is then filled to 8.',
  'elfenland.learn.7': 'Who wins',
  'elfenland.learn.goal': 'After round 4, you lose a point for each route between you and your secret town card.',
  'elfenland.learn.end':
    'Each marker is a point. The highest score wins, then the most cards. All 20 in round 3 ends the game early.',
  'elfenland.learn.tie':
    'Ties are common, so keep cards back in round 4. If the game ends early, the most counters break a tie.',
};
