// The article's game, between two bots as far as Red's choice. test/site/strategy.test.js checks what is said of it.

import type { GameRecord } from '../../src/types.js';

export const OPENING = 'a0 b1 a-2 b-3 a-5 b4 a4 b7 a1 b12 b0 b0'.split(' ');
export const SLIDE = ['c1', 'b3', 'c1'];
export const SALE = ['d1', 'd2', 'd2', 'd3'];

export const gameAfter = (moves: string[]): GameRecord => ({
  format: 1,
  game: 'tradeways',
  players: 2,
  seed: 'market1260',
  options: { columns: 3, target: 16, push: 'touching', travel: 'forward' },
  moves: [...OPENING, ...moves],
});

/** The slide as the main line and the sale as a variation. `say` words the notes. */
export const annotatedGame = (say: (code: string) => string): GameRecord => ({
  ...gameAfter(SLIDE),
  meta: {
    title: say('heading'),
    marks: { 12: [SALE[0], SLIDE[0]] },
    notes: { 12: say('choice.caption'), 13: say('slide.caption') },
    variations: [{ at: OPENING.length, moves: SALE, notes: { 14: say('sale.caption'), 16: say('sale.end') } }],
  },
});
