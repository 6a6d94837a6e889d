// The words of each way to end, from a view of the last position.
import { expect, it } from 'vitest';
import { loadCore } from '../../src/core/index.js';
import { table as highway } from './highway/support.js';
import { table as tradeways } from './tradeways/tables.js';

const core = await loadCore();
const over = { turn: null, seat: 0 };
const elfenland = (seats) => ({ format: 1, game: 'elfenland', players: 2, ...over, round: 4, phase: 'over', seats });
const atVirst = (markers, townCard, hiddenCards) => ({ town: 'virst', markers, townCard, hiddenCards });

/** A seat's fifteen roads, to and fro along a strip of the table, with those cars on the last. */
function allRoads(y, cars) {
  const point = (step) => `${step % 2 ? 40 + step - 1 : 20 + step},${y}`;
  const posts = Array.from({ length: 16 }, (_, step) => `${point(step)},${step && 2 - (step % 2)}`);
  return `${posts.join(' ')}*${cars}`;
}
const laidOut = (cars) => {
  const view = highway([allRoads(10, cars[0]), allRoads(100, cars[1])], over);
  return { ...view, options: { ...view.options, finish: 'cars' } };
};

it.each([
  [
    tradeways({ ...over, scores: [33, 20], goods: [{}, { tea: 2 }] }),
    'The target of 32 is reached: Red wins on points, 33 to 20',
    ['33 points from sales', '20 points from sales, and nothing for 2 unsold cubes'],
  ],
  [
    tradeways({ ...over, idleMoves: 16 }),
    'Nobody took or sold a cube for 16 moves: Red and Blue share the win, level on 0 points',
    ['0 points from sales', '0 points from sales'],
  ],
  [
    highway(['30,60,0 50,60,1 50,40,0*1', '90,60,0 70,60,1'], { ...over, out: [0] }),
    'Red is out (no open pillar), so Blue wins as the last player in',
    ['2 cars; out: no open pillar', '1 car'],
  ],
  [laidOut([4, 2]), 'Every road is laid: Red wins on cars, 5 to 3', ['5 cars', '3 cars']],
  [laidOut([2, 2]), 'Every road is laid, with a tie on 3 cars: Blue wins as the later seat', ['3 cars', '3 cars']],
  [
    elfenland([atVirst(['beata'], 'ixara', 3), atVirst([], 'virst', 7)]),
    'Red and Blue are level on 1: Blue wins on cards in hand, 7 to 3',
    ['2 markers, less 1 for the town card, Ixara', '1 marker, ending on the town card, Virst'],
  ],
])('ending %#', (start, text, scores) => {
  const { ending } = core.status(core.newGame({ start }));
  expect([ending.text, ending.scores.map((score) => score.text)]).toEqual([text, scores]);
});
