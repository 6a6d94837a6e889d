import type { Messages } from '../../../../src/text/format.js';

export const LESSON_MESSAGES: Messages = {
  'highway.lesson.over.title': 'Pass over',
  'highway.lesson.over.text':
    'You are Red. Each turn, lay a road from your last pillar to the ring around it. Pass over a rival’s road, and you place a car.',
  'highway.lesson.over.goal': 'Pick the arrow’s tip, then press Build.',
  'highway.lesson.over.exit': 'An exit would end your highway. Choose Up, and cross Blue’s road.',
  'highway.lesson.over.miss': 'That road crosses nothing of Blue’s. Aim along the arrow.',
  'highway.lesson.over.done': 'Your car is on the road. Place all 10 of your cars, and you win.',

  'highway.lesson.under.title': 'Pass under',
  'highway.lesson.under.text':
    'Each pillar is 1 piece higher or lower than the last. Crossing roads need a gap of a quarter of a piece: going Up here, you would hit Blue’s.',
  'highway.lesson.under.goal': 'Go Down, and pass under Blue’s road.',
  'highway.lesson.under.over': 'That passes over, which scores too. This time, choose Down and pass under.',
  'highway.lesson.under.miss': 'That road crosses nothing of Blue’s. Aim along the arrow.',
  'highway.lesson.under.done':
    'Each rival’s road has two cars to give: one to the first road over it, and one to the first road under it.',

  'highway.lesson.junction.title': 'Junctions',
  'highway.lesson.junction.text':
    'You have been under this road, so only over it (△) still scores. A junction may be any height, and you have three of them.',
  'highway.lesson.junction.goal': 'Pass back over it, with a tall junction.',
  'highway.lesson.junction.under':
    'That passes under again, and only the first time scores. Choose Junction, and raise it to 5.',
  'highway.lesson.junction.miss':
    'That earns no car for a crossing. Choose Junction, raise it to 5, and aim across Blue’s road.',
  'highway.lesson.junction.done': 'Two roads may lead on from a junction, so your highway can now branch.',

  'highway.lesson.exit.title': 'Take an exit',
  'highway.lesson.exit.1.text':
    'An exit back to the ground earns a car, but only from a pillar of height 1. Your last pillar is 2 high, and your junction 3.',
  'highway.lesson.exit.1.goal': 'Build a pillar of height 1.',
  'highway.lesson.exit.1.high': 'That pillar is {height} high. Choose Down, from the pillar of height 2.',
  'highway.lesson.exit.2.text': 'Now you are low enough. An exit takes a road, and no pieces.',
  'highway.lesson.exit.2.goal': 'Build an exit from your new pillar.',
  'highway.lesson.exit.2.road': 'That ends on another pillar. Pick the ring of your lowest pillar, then choose Exit.',
  'highway.lesson.exit.done':
    'An exit ends its branch. Your junction is still open: with no open pillar, you would be out of the game.',

  'highway.lesson.supplies.title': 'Running out',
  'highway.lesson.supplies.1.text':
    'Roads and pieces never come back, and whoever cannot build is out. A pillar takes as many grey pieces as it is high. You have 3 left.',
  'highway.lesson.supplies.1.goal': 'Build so that you can build again next turn.',
  'highway.lesson.supplies.1.spent':
    'That takes all 3 of your grey pieces, so you would be out next turn. Going Down takes just 1.',
  'highway.lesson.supplies.2.text':
    'Blue has laid the last of 15 roads, and will be out next turn. The last player in wins, whatever the cars.',
  'highway.lesson.supplies.2.goal': 'Build once more.',
  'highway.lesson.supplies.done':
    'Blue is out, so you win. Watch the roads and pieces that are left, beside each name.',

  'highway.lesson.last-car.title': 'The last car',
  'highway.lesson.last-car.text':
    'Weaving over and under Blue has placed 9 of your 10 cars. A road that still scores shows △ for over, or ▽ for under.',
  'highway.lesson.last-car.goal': 'Earn your last car, and win.',
  'highway.lesson.last-car.miss': 'That road earns no car. Look for a △ on Blue’s highway, or take an exit.',
  'highway.lesson.last-car.done':
    'That is the whole basic game. The other mode, Missions, is played for points: 1 a car, and more for each mission.',

  'highway.lesson.run.title': 'Run and match',
  'highway.lesson.run.1.text':
    'In Missions, cars on three of your roads in a row make a run, for 2 more points. You have two in a row.',
  'highway.lesson.run.1.goal': 'Make a run, across the ramp with Blue’s taxi.',
  'highway.lesson.run.1.other': 'That makes a run, but you need the taxi’s ramp for what comes next.',
  'highway.lesson.run.1.miss': 'That road earns no car, so the row stays at two. Cross Blue’s ramp.',
  'highway.lesson.run.2.text':
    'You pick each car’s type, and have one of each. A type that stands on the road you crossed is a match, for 1 more point.',
  'highway.lesson.run.2.goal': 'Pick the car that matches Blue’s.',
  'highway.lesson.run.2.other': 'There is no {type:highway.type} on the road that you crossed. Blue’s car is a taxi.',
  'highway.lesson.run.done': 'That road made 4 points: 1 for the car, 2 for the run and 1 for the match.',

  'highway.lesson.airport.title': 'Rainbow and airport',
  'highway.lesson.airport.text':
    'An exit on the airport, or on the green, is worth 2 more points. A road through the rainbow is worth 1. Each counts once a player.',
  'highway.lesson.airport.goal': 'Exit through the rainbow, onto the airport.',
  'highway.lesson.airport.green': 'The green is worth 2 as well, but the way to the airport adds the rainbow’s point.',
  'highway.lesson.airport.short': 'The exit’s foot has to stand on the airport. Aim straight for its middle.',
  'highway.lesson.airport.pillar': 'That is the rainbow’s point, but only an exit scores on the airport. Choose Exit.',
  'highway.lesson.airport.miss': 'That misses the rainbow. Aim between its feet, from your lowest pillar.',
  'highway.lesson.airport.done': '4 points: 1 for the exit’s car, 1 for the rainbow and 2 for the airport.',

  'highway.lesson.loop.title': 'Loop the tower',
  'highway.lesson.loop.text':
    'Cross your own road to close a ring. Each building or tower inside it is worth 1 point, once.',
  'highway.lesson.loop.goal': 'Close your ring around the tower.',
  'highway.lesson.loop.open': 'The ring is still open. Cross your own ramp, where your highway began.',
  'highway.lesson.loop.done':
    'Missions ends when someone places their last car, or all are out. The most points wins, even for a player who is out.',
};
