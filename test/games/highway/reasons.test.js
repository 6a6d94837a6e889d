import { describe, expect, it } from 'vitest';
import { sightsOf } from '../../engine/claims.js';
import { binding, cityWith, core, table, viewAfter, viewAt } from './support.js';

const textsOf = ({ reasons }) => reasons.map(({ tone, text }) => `${tone === 'for' ? '+' : '-'} ${text}`);
const reasonsOf = (view, moves, iterations = 1) =>
  textsOf(core.analyse(view, { moves, iterations }).hints.find(({ move }) => move === moves[0]));

describe('a reason', () => {
  const ladder = table(['17,40,0 37,40,1', '42,30,0 42,50,1 50,31,2']);
  const lastCar = ['30,60,0 50,60,1 50,40,2*8 70,40,1', '90,90,0 70,90,1'];
  const rainbow = table(['30,60,0 50,60,1', lastCar[1]], { mode: 'missions', city: cityWith({ 6: [50, 50] }) });

  it.each([
    ['+ earns 2 cars by crossing 2 roads', ladder, 'junction 37,40 57,40 10'],
    ['+ wins the game', table(lastCar), 'exit 70,40 90,40'],
    ['+ earns 1 point by passing through the rainbow', rainbow, 'road 50,60 50,40 2'],
    [
      '- loses the game: Red is out (no open pillar), so Blue wins as the last player in',
      viewAfter({ city: 'none' }),
      'exit 50,60 50,40',
    ],
    [
      '+ picks the bus, which no rival can match',
      viewAfter({ city: 'none', mode: 'missions' }, ['car bus']),
      'car bus',
    ],
  ])('says: %s', (text, view, move) => {
    expect(reasonsOf(view, [move])).toContain(text);
  });
});

it('a road that closes the last pillar is seen to leave nothing to build', () => {
  expect(sightsOf(binding, viewAfter({ city: 'none' }), 'exit 50,60 50,40')).toContain(
    'leaves Red unable to build again: no open pillar',
  );
});

describe('in a game that Red threw away', () => {
  const moves = [
    'road 50,60 66,47 2',
    'junction 70,60 49,55 5',
    'road 66,47 79,64 3',
    'junction 49,55 40,74 3',
    'junction 79,64 60,69 2',
    'junction 49,55 34,69 4',
    'road 60,69 66,52 3',
    'road 40,74 40,55 4',
    'road 66,52 50,39 2',
    'road 34,69 54,62 3',
    'road 50,39 32,46 3',
    'road 40,55 41,35 3',
    'road 32,46 48,35 4',
    'road 40,74 35,55 2',
    'road 60,69 72,85 1',
    'road 35,55 36,35 1',
    'junction 72,85 86,70 2',
    'exit 36,35 22,50',
    'road 86,70 82,51 1',
    'road 54,62 73,71 4',
    'exit 82,51 80,31',
    'road 41,35 55,48 2',
    'road 86,70 102,84 1',
    'road 55,48 70,38 1',
  ];
  const record = { format: 1, game: 'highway', players: 2, seed: '1v6uozd1yeu1xnhuwsxj', options: {}, moves };

  it('the losing move is said to let Blue win', () => {
    const [first] = reasonsOf(viewAt(record, 22), [moves[22], 'junction 86,70 86,50 2'], 1500);
    expect(first).toMatch(/^- (loses in this line|lets Blue threaten to win): Blue .* the last 2 cars/);
  });

  it.each([22, 24])('the threat after %i moves is to win', (count) => {
    const { statement } = core.threat(viewAt(record, count), { iterations: 400 });
    expect(statement.text).toMatch(/^Threat to win the game: Blue .* the last 2 cars/);
  });
});
