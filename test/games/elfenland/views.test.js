import { describe, expect, it } from 'vitest';
import { seededRandom } from '../../../bench/random.js';
import { elfenlandInfo } from '../../../src/games/elfenland/info.js';
import { COUNTERS, KINDS, ROADS, TOWN_CARDS, TOWN_IDS } from '../../../src/games/elfenland/map.js';
import { PHASES } from '../../../src/games/elfenland/pieces.js';
import { conformanceGames, randomGame, thrownBy } from '../../engine/games.js';
import { completed, core, viewOf } from './support.js';

const GAMES = [
  randomGame(core, elfenlandInfo, 'views'),
  ...conformanceGames('elfenland')
    .map(({ record }) => record)
    .filter(({ moves }) => moves.some((move) => move.startsWith('keep')))
    .slice(0, 3),
];

/** Each position of the games before its move, with the mover's view. */
function* positions(stride = 1) {
  for (const record of GAMES) {
    const match = core.match({ ...record, moves: [] });
    for (const [index, move] of record.moves.entries()) {
      if (index % stride === 0) yield { record, index, match, move, view: match.view(match.status().turn) };
      match.play(move);
    }
  }
}

describe('secrets', () => {
  it('leave no trace in another seat’s view of a move, or in its effects', () => {
    let compared = 0;
    for (const { match, view } of positions()) {
      const secret = view.seats[view.turn].secretCounters.map((kind) => `keep ${kind}`);
      const moves = match.legalMoves().filter((move) => move.startsWith('discard') || secret.includes(move));
      if (moves.length < 2) continue;
      // The mover's own view decides, so whatever is dealt after the move stays unknown and cannot differ.
      const seen = moves.map((move) => {
        const { view: after, effects } = core.preview(view, move);
        return JSON.stringify([
          effects,
          core
            .sample(after, 1)
            .view(null)
            .seats.map((seat) => ({ ...seat, openCounters: seat.openCounters.length })),
          after.turn,
        ]);
      });
      expect(new Set(seen).size).toBe(1);
      compared++;
    }
    expect(compared).toBeGreaterThan(20);
  });

  it('are masked in the history: every discard, and just the secret counters kept', () => {
    const histories = new Map(GAMES.map((record) => [record, core.history(record, null)]));
    const kinds = new Set();
    for (const { record, index, move, view } of positions()) {
      const [verb, kind] = move.split(' ');
      const isSecret = verb === 'discard' || (verb === 'keep' && view.seats[view.turn].secretCounters.includes(kind));
      expect(histories.get(record)[index]).toBe(isSecret ? `${verb} ?` : move);
      kinds.add(`${verb} ${isSecret}`);
    }
    expect([...kinds]).toEqual(expect.arrayContaining(['discard true', 'keep true', 'keep false']));
  });

  it('are dealt only from what the seat has not seen held, paid, discarded or laid', () => {
    const counters = Object.fromEntries(ROADS.slice(0, 7).map(({ id }) => [id, 'pig']));
    const seats = [
      { hand: { dragon: 3 }, discarded: { dragon: 2 }, paid: { raft: 6 }, townCard: 'beata' },
      { paid: { dragon: 5, raft: 1 }, hiddenCards: 3 },
      { paid: { raft: 5 }, hiddenCards: 7, secretCounters: [null, null] },
    ];
    const view = viewOf({ phase: 'travel', turn: 1, counters, row: ['pig'], seats });
    const dealt = new Set();
    for (let seed = 0; seed < 100; seed++) {
      const { hand, secretCounters, townCard } = core.sample(view, seed).view(2).seats[2];
      for (const card of Object.keys(hand)) dealt.add(card);
      expect(secretCounters).not.toContain('pig');
      expect(townCard).not.toBe('beata');
    }
    expect(dealt).toEqual(new Set(['pig', 'cycle', 'cloud', 'unicorn', 'troll']));
  });

  it('stay out of a preview: a draw, the refill and the next deal are unknown', () => {
    const view = core.view(core.newGame({ game: 'elfenland', seed: 'preview' }), 0);
    expect(core.preview(view, 'draw pile').view.seats[0].openCounters).toEqual([null]);
    expect(core.preview(view, `draw ${view.row[0]}`).view.row).toEqual([null, ...view.row.slice(1)]);
    const last = viewOf({ phase: 'travel', turn: 1, seat: 1, seats: [{}, { hand: { pig: 2 } }] });
    const next = core.preview(last, 'stop').view;
    expect(next).toMatchObject({ round: 2, turn: 1, row: [null, null, null, null, null] });
    expect(next.seats[1]).toMatchObject({ hand: { pig: 2 }, hiddenCards: 8, secretCounters: [null] });
    expect(core.analyse(next, { iterations: 5 }).hints[0].move).toBe('draw pile');
  });
});

it('gives choices that are the legal moves', () => {
  for (const { match, view } of positions(3)) {
    const { forced, draws, placements, blocks, legs, discards, proposedDiscards, keeps } = core.choices(view);
    const moves = match.legalMoves();
    const listed = [
      ...draws.map((kind) => `draw ${kind}`),
      ...placements.map(({ move }) => move),
      ...blocks.map((road) => `block ${road}`),
      ...legs.map(({ move }) => move),
      ...discards.map((kind) => `discard ${kind}`),
      ...keeps.map(({ counter }) => `keep ${counter}`),
    ];
    const withoutCards = (move) => move.replace(/^((caravan|boatman) \w+).*/, '$1');
    const expected = new Set(moves.filter((move) => move !== 'pass' && move !== 'stop').map(withoutCards));
    expect(listed.map(withoutCards).toSorted()).toEqual([...expected].toSorted());
    expect(moves).toEqual(expect.arrayContaining(listed));
    expect(forced).toBe(moves.length === 1 ? moves[0] : null);
    const after = core.preview(
      view,
      proposedDiscards.map((kind) => `discard ${kind}`),
    );
    expect([after.legal, after.view.phase === 'discard']).toEqual([true, false]);
  }
});

describe('a view written by hand', () => {
  const view = viewOf({
    round: 2,
    phase: 'plan',
    counters: { 'virst-ixara': 'troll' },
    seats: [
      {
        town: 'virst',
        markers: ['beata'],
        hand: { pig: 3, troll: 1 },
        openCounters: ['pig', 'pig'],
        townCard: 'tichih',
      },
      { town: 'wylhien', secretCounters: [null] },
    ],
  });

  it('is filled in, and gets hints', () => {
    expect(completed(view)).toMatchObject({
      scores: [2, 1],
      first: 1,
      counters: { 'ixara-virst': 'troll' },
      seats: [{ markers: ['beata', 'virst'], hiddenCards: 0, obstacle: true }, { hiddenCards: 8 }],
    });
    expect(core.analyse(view, { iterations: 200 }).hints[0].move).toMatch(/^place pig .*(ixara|virst)/);
  });

  it.each([
    [{ round: 5 }, 'round'],
    [{ phase: 'lunch' }, 'phase'],
    [{ phase: 'discard' }, 'phase'],
    [{ phase: 'keep', seats: [{ openCounters: ['pig'] }, {}] }, 'phase'],
    [{ phase: 'over', round: 3 }, 'phase'],
    [{ phase: 'draw' }, 'counters'],
    [{ passes: 2 }, 'passes'],
    [{ obstacles: { 'ixara-virst': 2 }, options: { stackObstacles: false } }, 'obstacles.ixara-virst'],
    [{ seats: [{ cards: {} }, {}] }, 'seats[0].cards'],
    [{ seats: [{ hand: { pig: 6 }, hiddenCards: 7 }, {}] }, 'seats[0]'],
    [{ phase: 'travel', seats: [{}, { hiddenCards: 5 }] }, 'seats[1]'],
    [{ seats: [{ hand: { pig: 6 } }, { paid: { pig: 5 } }] }, 'seats[0].hand'],
    [{ seats: [{ townCard: 'beata' }, { townCard: 'beata' }] }, 'seats[1].townCard'],
  ])('is refused with %j', (fields, field) => {
    expect(thrownBy(() => core.legalMoves({ ...view, ...fields }))).toMatchObject({ code: 'bad-view', field });
  });
});

it('either refuses a scrambled view, or can search it and play it to the end', () => {
  const random = seededRandom('hostile');
  const some = (most, item) => Array.from({ length: random.below(most + 1) }, item);
  const cards = () => Object.fromEntries(some(3, () => [random.pick(KINDS), random.below(7)]));
  const counter = () => random.pick([...COUNTERS, null]);
  const changes = {
    round: () => 1 + random.below(4),
    phase: () => random.pick(PHASES),
    turn: () => random.below(6),
    drawsLeft: () => random.below(4),
    passes: () => random.below(6),
    row: () => some(5, counter),
    counters: () => Object.fromEntries(some(35, () => [random.pick(ROADS).id, random.pick(['troll', 'dragon'])])),
    obstacles: () => ({}),
  };
  const seatChanges = {
    town: () => random.pick(TOWN_IDS),
    markers: () => TOWN_IDS.filter(() => random.below(12)),
    hand: cards,
    paid: cards,
    discarded: cards,
    hiddenCards: () => random.below(13),
    hiddenDiscards: () => random.below(13),
    openCounters: () => some(5, counter),
    secretCounters: () => some(2, counter),
    townCard: () => random.pick([...TOWN_CARDS, null]),
  };
  let accepted = 0;
  for (const { view } of positions(2)) {
    for (let change = 0; change < 3; change++) {
      const [target, table] = random.below(2) ? [view, changes] : [random.pick(view.seats), seatChanges];
      const key = random.pick(Object.keys(table));
      target[key] = table[key]();
    }
    view.seat = view.turn;
    let whole;
    try {
      whole = completed(view);
    } catch (error) {
      expect(error.code).toBe('bad-view');
      continue;
    }
    accepted++;
    expect(completed(whole)).toEqual(whole);
    const moves = core.legalMoves(view);
    const { hints } = core.analyse(view, { iterations: 12 });
    expect(hints.length > 0).toBe(whole.turn !== null);
    for (const { move, value } of hints) expect([moves.includes(move), value >= 0 && value <= 1]).toEqual([true, true]);
    const match = core.sample(view, accepted);
    while (match.status().turn !== null) match.play(random.pick(match.legalMoves().slice(-4)));
    expect(match.status().winners.length).toBeGreaterThan(0);
  }
  expect(accepted).toBeGreaterThan(60);
});

it('reads towns, cards and roads as they are printed', () => {
  const typed = {
    format: 1,
    game: 'Elfenland',
    players: 2,
    seat: 0,
    turn: 0,
    round: 1,
    phase: 'Plan',
    counters: { 'Feodor – Al’Baran': 'Dragon' },
    seats: [{ town: "Dag'Amura", hand: { Dragon: 2 } }, {}],
  };
  expect(core.preview(typed, []).view).toMatchObject({
    counters: { 'albaran-feodor': 'dragon' },
    seats: [{ town: 'dagamura', hand: { dragon: 2 } }, {}],
  });
});
