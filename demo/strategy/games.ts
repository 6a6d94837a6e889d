// The articles' games. test/site/strategy.test.js checks what is said of them.

import type { ElfenlandView } from '../../src/games/elfenland/types.js';
import type { GameRecord } from '../../src/types.js';

/** Gives the text with that code, in the reader's language. */
type Say = (code: string) => string;

const tradeways = (say: Say): GameRecord => ({
  format: 1,
  game: 'tradeways',
  players: 2,
  seed: 'market1260',
  options: { columns: 3, target: 16, push: 'touching', travel: 'forward' },
  moves: 'a0 b1 a-2 b-3 a-5 b4 a4 b7 a1 b12 b0 b0 d1 d2 d2 d3'.split(' '),
  meta: {
    marks: { 12: ['d1', 'c1'], 14: ['d2'] },
    notes: { 12: say('position'), 13: say('sale.about'), 14: say('sale.caption') },
    variations: [{ at: 12, moves: ['c1'], notes: { 13: `${say('slide.about')}\n\n${say('slide.threat')}` } }],
  },
});

const RED_EXIT = 'exit 64,68 77,51';

const highway = (say: Say): GameRecord => ({
  format: 1,
  game: 'highway',
  players: 2,
  seed: 'bridge1',
  options: { mode: 'basic', city: 'random', finish: 'last-builder', crossing: 'one-way', entrances: 'staggered' },
  moves: [
    'junction 46,60 65,60 2',
    'junction 74,60 56,68 2',
    'junction 65,60 82,70 2',
    'junction 56,68 36,60 2',
    'road 82,70 64,68 1',
    'road 36,60 54,53 1',
    RED_EXIT,
    'exit 54,53 43,72',
  ],
  meta: {
    marks: { 6: [RED_EXIT] },
    notes: Object.fromEntries([4, 5, 6, 7, 8].map((index) => [index, say(`highway.note.${index}`)])),
    variations: [{ at: 5, moves: ['road 36,60 23,43 1', RED_EXIT], notes: { 7: say('highway.note.away') } }],
  },
});

/** What Red knows as the first journey begins. */
const BEFORE_THE_JOURNEY = {
  format: 1,
  game: 'elfenland',
  players: 2,
  options: { rules: 'classic', boatman: true, stackObstacles: true, townCards: true },
  seat: 0,
  turn: 0,
  scores: [0, 0],
  winners: [],
  round: 1,
  phase: 'travel',
  first: 0,
  drawsLeft: 0,
  passes: 0,
  row: ['cloud', 'troll', 'dragon', 'troll', 'cloud'],
  counters: {
    'beata-elvenhold': 'cycle',
    'elvenhold-lapphalya': 'troll',
    'feodor-rivinia': 'pig',
    'feodor-throtmanni': 'troll',
    'ixara-lapphalya': 'unicorn',
    'rivinia-throtmanni': 'unicorn',
  },
  obstacles: {},
  seats: [
    {
      hand: { pig: 2, cycle: 3, cloud: 1, unicorn: 1, raft: 1 },
      hiddenCards: 0,
      secretCounters: ['cycle'],
      townCard: 'strykhaven',
    },
    { hand: {}, hiddenCards: 8, secretCounters: [null], townCard: null },
  ].map((own) => ({
    town: 'elvenhold',
    markers: [],
    paid: {},
    discarded: {},
    hiddenDiscards: 0,
    openCounters: [],
    obstacle: true,
    ...own,
  })),
} as ElfenlandView;

const JOURNEY = ['raft rivinia', 'ride feodor', 'ride rivinia', 'ride throtmanni'];

const elfenland = (say: Say): GameRecord => ({
  format: 2,
  game: 'elfenland',
  players: 2,
  seed: 'journey1',
  options: BEFORE_THE_JOURNEY.options,
  start: BEFORE_THE_JOURNEY,
  moves: JOURNEY,
  meta: {
    notes: Object.fromEntries([0, 2, 4].map((index) => [index, say(`elfenland.note.${index}`)])),
    variations: [
      { at: 2, moves: ['caravan throtmanni cycle cycle cloud'], notes: { 3: say('elfenland.note.caravan') } },
      { at: 0, moves: ['ride beata', 'ride elvenhold', ...JOURNEY], notes: { 6: say('elfenland.note.beata') } },
    ],
  },
});

export const ANNOTATED_GAMES = { tradeways, highway, elfenland };
