// The article's game, between two bots as far as Red's choice. test/site/strategy.test.js checks what is said of it.

import type { GameRecord } from '../../src/types.js';

export const OPENING = 'a2 a2 a0 a-1 b2 a-4 e0 a10 b4 a-1 b-2 a1 c0 a6 c3 a-3 c0 a0'.split(' ');
export const SLIDE = ['d0', 'e4 keep', 'e2'];
export const SALE = ['e1', 'e2', 'e3', 'e3'];

export const gameAfter = (moves: string[]): GameRecord => ({
  format: 1,
  game: 'tradeways',
  players: 2,
  seed: 'market1',
  options: { columns: 4, target: 16, push: 'touching', travel: 'forward' },
  moves: [...OPENING, ...moves],
});

/** The slide as the main line and the sale as a variation. `say` words the notes. */
export const annotatedGame = (say: (code: string) => string): GameRecord => ({
  ...gameAfter(SLIDE),
  meta: {
    title: say('heading'),
    marks: { 18: [SALE[0], SLIDE[0]] },
    notes: { 18: say('choice.caption'), 19: say('slide.caption') },
    variations: [{ at: OPENING.length, moves: SALE, notes: { 20: say('sale.caption'), 22: say('sale.end') } }],
  },
});
