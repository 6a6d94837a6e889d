import type { Messages } from '../../../../src/text/format.js';

export const RULEBOOK_MESSAGES: Messages = {
  'highway.rules.build': 'Build your highway',
  'highway.rules.build.text':
    'On your turn, lay one road from your open pillar to a new one, one piece higher or lower. The ring shows where you can reach: keep clear of other pillars and roads. Pillars use up your grey pieces.',
  'highway.rules.cars': 'Cross to place cars',
  'highway.rules.cars.text':
    'Place a car, for 1 point, for each rival’s road that you are the first to pass over, or the first to pass under. One road can earn several. △ and ▽ show which ways are still free.',
  'highway.rules.one-way': 'A new road always starts with both ways free.',
  'highway.rules.both-ways': 'A road that is laid over another already has one under it, and the other way round.',
  'highway.rules.gap': 'Where two roads cross, one has to be higher by at least a quarter of a piece.',
  'highway.rules.junction': 'Junctions',
  'highway.rules.junction.text':
    'A pillar with a yellow piece on top may be any height from 2 to 10, and two roads may lead on from it.',
  'highway.rules.city': 'The city',
  'highway.rules.city.text':
    'Buildings, the tower and the rainbow’s feet are in your way. The airport and the green are not.',
  'highway.rules.placing': 'The players first place them in turn.',
  'highway.rules.exit': 'Exits and the end',
  'highway.rules.exit.text':
    'Only from a pillar of height 1 may you exit to the ground for one more car, but that branch ends. If you cannot build, you are out.',
  'highway.rules.supplies': 'Roads and pieces never come back, so watch what is left under your name.',
  'highway.rules.most-cars':
    'Once everyone still in has laid all their roads, most cars wins, and a tie goes to the later player.',
  'highway.rules.last-car': 'Place your last car, or be the last player in, to win.',
  'highway.rules.most-points': 'When someone places their last car, or all are out, the most points wins.',
  'highway.rules.missions': 'Missions',
  'highway.rules.missions.text': 'You pick each car’s type, and missions add points.',
};
