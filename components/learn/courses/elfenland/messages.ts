import type { Messages } from '../../../../src/text/format.js';

export const LESSON_MESSAGES: Messages = {
  'elfenland.lesson.ride.title': 'Ride to a town',
  'elfenland.lesson.ride.text':
    'You are the red boot, and a marker of yours waits in each of 20 towns. To ride a road, pay a card that matches the counter on it.',
  'elfenland.lesson.ride.goal': 'Pick Beata, then press Go.',
  'elfenland.lesson.ride.other':
    'That is the troll wagon’s road, to Lapphalya. Beata lies the other way, past the pig.',
  'elfenland.lesson.ride.stay': 'Stop ends your journey where you stand. Pick Beata on the map first.',
  'elfenland.lesson.ride.done':
    'One pig card, one marker, one point. The game has four rounds, and you make one journey in each.',

  'elfenland.lesson.water.title': 'Rivers and lakes',
  'elfenland.lesson.water.text':
    'A road with no counter is closed, but water needs none. A river costs 1 raft with its arrows, and 2 against them.',
  'elfenland.lesson.water.goal': 'Take two markers in one journey.',
  'elfenland.lesson.water.upstream': 'Beata is upstream, so it takes both of your rafts.',
  'elfenland.lesson.water.short': 'You have a raft left. Pick the next town down the river too, before you press Go.',
  'elfenland.lesson.water.lake': 'Crossing this lake takes both of your rafts.',
  'elfenland.lesson.water.stay': 'Staying takes no marker. Follow the river’s arrows.',
  'elfenland.lesson.water.done': 'A journey goes on for as long as your cards can pay.',

  'elfenland.lesson.caravan.title': 'Costly roads',
  'elfenland.lesson.caravan.text':
    'Some rides cost 2 cards, such as a troll wagon in the woods. With no matching card, you can still pay any 3, as a caravan.',
  'elfenland.lesson.caravan.goal': 'Take two more markers with your five cards.',
  'elfenland.lesson.caravan.dead-end': 'That caravan takes 3 cards, and no other road from Dag’Amura has a counter.',
  'elfenland.lesson.caravan.short': 'Pay your 2 trolls for Feodor, and the other 3 cards make a caravan from there.',
  'elfenland.lesson.caravan.stay': 'Two roads from here have counters. See which of them leads on to another.',
  'elfenland.lesson.caravan.done':
    'A caravan is costly, but it turns odd cards into a marker. It needs a counter on the road too.',

  'elfenland.lesson.round.title': 'A whole round',
  'elfenland.lesson.round.1.text':
    'Each round you get 8 cards and a secret counter, then draw three more counters. This is your last draw.',
  'elfenland.lesson.round.1.goal': 'Take the counter that suits your cards.',
  'elfenland.lesson.round.1.unmatched': 'No card in your hand matches that counter.',
  'elfenland.lesson.round.1.pile': 'The pile is a gamble, and just what you need lies face up.',
  'elfenland.lesson.round.2.text':
    'Now players take turns to place counters, one on a road. Not every kind can cross every land.',
  'elfenland.lesson.round.2.goal': 'Put your dragon on the road to Lapphalya.',
  'elfenland.lesson.round.2.road':
    'That road joins {a:elfenland.town} and {b:elfenland.town}. You want the one from your boot to Lapphalya.',
  'elfenland.lesson.round.2.kind': 'You have no cards for that counter. Pick the dragon.',
  'elfenland.lesson.round.2.pass': 'You cannot ride until a road has a counter. Pick the dragon, then the road.',
  'elfenland.lesson.round.3.text':
    'Blue has placed a pig, and anyone may use it. Planning ends once all have passed in a row.',
  'elfenland.lesson.round.3.goal': 'Your route is ready, so pass.',
  'elfenland.lesson.round.3.more':
    'You have no cards for your other counters, and Blue might. There is no need to place more.',
  'elfenland.lesson.round.4.text': 'Now everyone travels in turn, over anyone’s counters.',
  'elfenland.lesson.round.4.goal': 'Ride your dragon, then Blue’s pig.',
  'elfenland.lesson.round.4.short': 'Pick Lapphalya and then Virst, before you press Go.',
  'elfenland.lesson.round.done':
    'Two markers for one counter of your own. Good journeys borrow the other players’ roads.',

  'elfenland.lesson.obstacle.title': 'The obstacle',
  'elfenland.lesson.obstacle.text':
    'Once a game, you may put your obstacle on a road that has a counter. For that round, the road costs everyone 1 more card.',
  'elfenland.lesson.obstacle.goal': 'Blue is heading for Kihromah. Block the way.',
  'elfenland.lesson.obstacle.behind': 'Blue has been to Lapphalya already. Kihromah is on the other side.',
  'elfenland.lesson.obstacle.own': 'That is your own route, so you would pay the extra card.',
  'elfenland.lesson.obstacle.pass': 'If you pass, Blue rides there for 1 card. Pick your obstacle, then a road.',
  'elfenland.lesson.obstacle.done':
    'Kihromah is a dead end, so Blue pays extra on the way in, and again on the way out.',

  'elfenland.lesson.keep.title': 'Between rounds',
  'elfenland.lesson.keep.1.text':
    'After your journey, only 4 cards may stay for the next round. The desert lies ahead, and dragons cross it most cheaply.',
  'elfenland.lesson.keep.1.goal': 'Discard two cards, and keep every dragon.',
  'elfenland.lesson.keep.1.dragon': 'Each dragon card pays for a desert road. Let two of the other cards go.',
  'elfenland.lesson.keep.2.text':
    'The roads are cleared after each round. Of the counters that you did not place, one stays with you.',
  'elfenland.lesson.keep.2.goal': 'Keep the counter for the desert.',
  'elfenland.lesson.keep.2.other': 'Neither a pig nor an elfcycle can cross the desert.',
  'elfenland.lesson.keep.done': 'Round 3 begins with 8 more cards, on top of those that you kept.',

  'elfenland.lesson.town-card.title': 'Your town card',
  'elfenland.lesson.town-card.text':
    'Everyone has a secret town card. After round 4, you lose a point for each route between you and that town. Yours is Mah’Davikia.',
  'elfenland.lesson.town-card.goal': 'This is the last journey. Beat Blue’s 15 points.',
  'elfenland.lesson.town-card.away':
    'You would end {count} routes from Mah’Davikia, and lose {count} points. Head towards it.',
  'elfenland.lesson.town-card.near':
    'Ixara is still 1 route away, which costs the point that you gained. Go on down the river.',
  'elfenland.lesson.town-card.done':
    'One marker and no penalty makes 16. The two markers to the north would have left you with 13.',

  'elfenland.lesson.tie.title': 'Break the tie',
  'elfenland.lesson.tie.text':
    'Ties are common, and the most cards left in hand wins them. Blue has finished on 16 points, with 2 cards.',
  'elfenland.lesson.tie.goal': 'Reach 16 points, and win outright.',
  'elfenland.lesson.tie.beata':
    'Beata gains a marker, but is 1 route from your town card: 16 again, with too few cards left.',
  'elfenland.lesson.tie.dear': 'That is 16, but you have to keep more cards than Blue’s 2. Find a cheaper way.',
  'elfenland.lesson.tie.low': 'That leaves you short of 16. Your town card is Strykhaven, and a marker waits there.',
  'elfenland.lesson.tie.done':
    '16 each, and you win on cards, 3 to 2. In the last round, spend no card that gains nothing.',

  'elfenland.lesson.all.title': 'All twenty',
  'elfenland.lesson.all.text':
    'All 20 markers in round 3 ends the game early, and town cards do not count. This lake costs 1 raft, or any 3 cards for the boatman.',
  'elfenland.lesson.all.goal': 'Take your last two markers, across the lake.',
  'elfenland.lesson.all.one': 'That makes 19. Pay the raft for one crossing, and the boatman for the other.',
  'elfenland.lesson.all.none': 'Your last markers are in Yttar and Grangor, both on the lake.',
  'elfenland.lesson.all.done':
    'You win a round early. If several players get all 20, the one with most counters left wins.',
};
