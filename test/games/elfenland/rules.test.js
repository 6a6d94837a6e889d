import { describe, expect, it } from 'vitest';
import { thrownBy } from '../../engine/games.js';
import { ALL_MARKERS, allBut, core, viewOf } from './support.js';

function played(view, ...moves) {
  const match = core.sample(view, 'rules');
  for (const move of moves) match.play(move);
  return match;
}

describe('the end of round 3', () => {
  const finisher = (fields) => ({ markers: ALL_MARKERS, hand: {}, townCard: null, ...fields });
  // Seat 2 starts round 3 at a table of three, so seat 1 travels last.
  const lastStop = (seats) => played(viewOf({ round: 3, phase: 'travel', turn: 1, seat: 1, seats }), 'stop');

  it('goes to the finisher with the most counters, whatever the town cards, cards and obstacles', () => {
    const seats = [
      finisher({ openCounters: ['pig'], secretCounters: ['pig'], obstacle: false, townCard: 'usselen' }),
      finisher({ openCounters: ['troll'], hand: { raft: 4 } }),
      { markers: allBut('yttar'), hand: {}, openCounters: ['cloud', 'cloud', 'cloud'] },
    ];
    const match = lastStop(seats);
    expect(match.status()).toMatchObject({ turn: null, scores: [20, 20, 19], winners: [0] });
    expect(match.view(1).seats[0].townCard).toBeNull();
  });

  it('is shared by finishers with as many counters', () => {
    const seats = [finisher({ openCounters: ['pig'] }), finisher({}), finisher({ secretCounters: [null] })];
    expect(lastStop(seats).status().winners).toEqual([0, 2]);
  });

  it('waits for the last discard', () => {
    const match = lastStop([finisher({}), { hand: { pig: 5 } }, { hand: {} }]);
    expect(match.legalMoves()).toEqual(['discard pig']);
    match.play('discard pig');
    expect(match.status().winners).toEqual([0]);
  });
});

describe('the end of round 4', () => {
  const end = (seats, options) => played(viewOf({ round: 4, phase: 'travel', seats, options }), 'stop').status();
  const seat = (town, townCard, hand) => ({ town, townCard, hand, markers: ['beata', 'virst'] });

  it('counts town cards, then cards in hand, and then shares the win', () => {
    const far = seat('beata', 'usselen', { pig: 9 });
    expect(end([far, seat('virst', 'ixara', {})])).toMatchObject({ turn: null, scores: [-4, 1], winners: [1] });
    expect(end([far, seat('virst', 'ixara', {})], { townCards: false })).toMatchObject({
      scores: [2, 2],
      winners: [0],
    });
    expect(end([seat('beata', 'beata', { pig: 2 }), seat('virst', 'virst', { raft: 2 })]).winners).toEqual([0, 1]);
  });

  it('has no winner in a preview that lacks a town card', () => {
    const { view } = core.preview(
      viewOf({ round: 4, phase: 'travel', seats: [seat('beata', 'beata', {}), {}] }),
      'stop',
    );
    expect(view).toMatchObject({ turn: null, winners: [] });
  });
});

describe('a kind held both openly and secretly', () => {
  const both = { hand: {}, openCounters: ['dragon', 'pig'], secretCounters: ['dragon'] };

  it('is placed from the open ones', () => {
    const match = played(viewOf({ phase: 'plan', seats: [both, {}] }), 'place dragon beata-elvenhold');
    expect(match.view(0).seats[0]).toMatchObject({ openCounters: ['pig'], secretCounters: ['dragon'] });
  });

  it('is kept as the secret one', () => {
    const view = viewOf({ phase: 'keep', seats: [both, { hand: {}, openCounters: ['troll', 'troll'] }] });
    expect(core.choices(view).keeps).toEqual([
      { counter: 'pig', secret: false },
      { counter: 'dragon', secret: true },
    ]);
    expect(played(view, 'keep dragon').view(1).seats[0]).toMatchObject({ openCounters: [], secretCounters: [null] });
    expect(played(view, 'keep pig').view(1).seats[0]).toMatchObject({ openCounters: ['pig'], secretCounters: [] });
    expect(played(view, 'keep pig').legalMoves()).toEqual(['keep troll']);
  });
});

const counters = { 'beata-elvenhold': 'cloud', 'elvenhold-ergeren': 'pig' };
const obstacles = { 'beata-elvenhold': 1 };
const own = { hand: { cloud: 2, pig: 1, raft: 1 }, openCounters: ['pig'] };
const at = (phase, fields, seat) => viewOf({ phase, counters, obstacles, seats: [{ ...own, ...seat }, {}], ...fields });

it.each([
  [at('plan'), 'stop', 'wrong-phase', { phase: 'plan' }],
  [viewOf({ phase: 'draw', row: Array(5).fill('pig') }), 'draw troll', 'not-in-row', { counter: 'troll' }],
  [at('plan'), 'place troll ixara-virst', 'no-such-counter', { counter: 'troll' }],
  [at('plan'), 'place pig elvenhold-beata', 'road-taken', { counter: 'cloud', road: 'beata-elvenhold' }],
  [at('plan'), 'place pig albaran-feodor', 'wrong-terrain', { counter: 'pig', terrain: 'desert' }],
  [at('plan', {}, { obstacle: false }), 'block beata-elvenhold', 'obstacle-used', {}],
  [at('plan'), 'block ixara-virst', 'road-empty', { a: 'ixara', b: 'virst' }],
  [at('plan', { options: { rules: 'amigo' } }), 'block beata-elvenhold', 'road-blocked', { road: 'beata-elvenhold' }],
  [at('travel'), 'ride lapphalya', 'road-empty', { road: 'elvenhold-lapphalya' }],
  [at('travel'), 'ride rivinia', 'no-road', { from: 'elvenhold', town: 'rivinia' }],
  [at('travel'), 'raft ergeren', 'no-water', { town: 'ergeren' }],
  [at('travel'), 'boatman virst pig cloud cloud', 'no-boatman', {}],
  [at('travel'), 'caravan beata pig cloud cloud', 'wrong-price', { price: 4, count: 3 }],
  [at('travel'), 'ride beata', 'too-few-cards', { kind: 'cloud', price: 3, count: 2 }],
  [at('travel'), 'caravan ergeren pig pig raft', 'too-few-cards', { kind: 'pig', price: 2, count: 1 }],
  [at('travel'), 'raft beata', 'too-few-cards', { kind: 'raft', price: 2, count: 1 }],
  [at('travel'), 'fly beata', 'not-a-move', {}],
  [at('travel'), 'ride beata cloud', 'not-a-move', {}],
  [at('travel'), 'caravan beata', 'not-a-move', {}],
  [at('travel'), 'ride rome', 'unknown-name', { found: '"rome"' }],
  [at('plan'), 'place raft ixara-virst', 'unknown-name', { found: '"raft"' }],
])('names the rule that a move breaks (%#)', (view, move, rule, figures) => {
  const { broken } = core.preview(view, move);
  expect(broken).toMatchObject({ code: `elfenland.${rule}`, figures });
  expect(broken.text).not.toMatch(/[{}]|elfenland\./);
  expect(thrownBy(() => played(view, move))).toMatchObject({ code: 'illegal-move', rule: broken.code });
});

it('reads a road’s towns and a payment’s cards in any order', () => {
  expect(core.preview(at('plan'), 'Block  Elvenhold – Beata').view.obstacles).toEqual({ 'beata-elvenhold': 2 });
  expect(core.preview(at('travel'), 'caravan beata raft cloud pig cloud').effects).toMatchObject([
    {
      code: 'elfenland.travelled',
      figures: { from: 'elvenhold', town: 'beata', cards: ['pig', 'cloud', 'cloud', 'raft'] },
    },
    { code: 'elfenland.marker', figures: { seat: 0, town: 'beata', count: 1 } },
  ]);
});
