// Games between bots, up to their 72nd move, and the positions that the benchmark takes from them.

import type { Binding } from '../../../src/binding/binding.js';
import type { Position } from '../../../src/binding/position.js';
import { Replays } from '../../../src/queries/replays.js';
import type { TradewaysView } from '../../../src/games/tradeways/types.js';
import type { Core } from '../../../src/methods.js';
import type { GameRecord, Options } from '../../../src/types.js';

const game = (players: number, seed: string, options: Options, moves: string): GameRecord => ({
  format: 1,
  game: 'tradeways',
  players,
  seed,
  options: { columns: 3, push: 'touching', ...options },
  moves: moves.split(','),
});

const GAMES = [
  game(
    2,
    'bench-1',
    {},
    'a2,a2,a1,a10,a-4,a8,a1,a1,a4,a-1,a16,b0,a10,b4,a13,b4,a22,c3,a-5,c-2,a17,c8,a25,c10,a30,c5,a3,c-5,a-6,c-9,' +
      'a29,c-10,a4,c4,c4,c-13,c17,c3,d17,d7,a1,d5,a0,d7,a-4,b3,a21,b9,a2,b0,b3,b0,b15,b0,b-1,d-1',
  ),
  game(
    2,
    'bench-2',
    {},
    'a0,b2,a2,b2,a8,b2,a4,b9,a14,b15,a6,b20,a16,b1,a21,b1,a29,b-1,a33,b23,a37,b1,a41,d1,a0,a3,a1,a6,a15,a-4,' +
      'a48,b-1,a2,d2,a1,d1,d3,c0,a3,d2,b3,b4,b1,b0,c4,b-4,c9,b-1,d8,b11,d9,c9,a3,c12,a47,c8,a4,c19,c3,d19,c5,d6,' +
      'c7,d4,d6',
  ),
  game(
    2,
    'bench-3',
    {},
    'a0,a3,a-2,a7,a-4,a3,a11,a-1,a15,a-3,a22,a0,a2,b0,d1,b2,a0,b4,a2,b7,a25,b2,a4,d1,b7,d2,b2,b2,b14,b20,b27,' +
      'b-2,b1,b3,b32,b36,b0,b-2,c1,b18,d1,b-5,c1,b21,c8,b-7,c13,b-4,c5,b10,c15,b-7,c5,b14,c20,b22,c18,b4,c25,c7,' +
      'd25,c25,b2,d28,b6,b2,c5,b-8,c1,b2,c4,b23',
  ),
  game(
    3,
    'bench-4',
    {},
    'a0,a3,b3,a1,a-1,b-1,c3,a-3,b9,c0,a-5,b12,c9,a-7,b18,c2,a11,b21,c13,a2,b3,d12,a2,d6,a1,a-13,b4,d6,a20,b7,' +
      'a2,a-3,b15,a13,a16,b-1,a24,a32,d1,a-3,a1,d-2,a8,c0,c0,c10,c-3,c1,c-1,c1,c8,d0,d2,c-1,d2',
  ),
  game(
    4,
    'bench-5',
    {},
    'a0,b2,c3,c2,a7,b-2,c7,c14,a-1,b9,c1,c16,a11,b14,c23,c29,a17,b16,c34,c22,a20,b24,c36,c34,a25,d26,c-3,c-8,' +
      'a33,a1,c2,c-3,a10,a35,c-6,d-1,a15,a2,c-3,d-5,d12,b-1,d-5,d-4,d-1,c1,d-1,d-5,b-1,c3,a3,d-4,b28,c6,a17,a2,' +
      'b5,c1,a5,b-1,d5,c16,a15,d1 keep,a1,c11,a-1,b1,a19,c2,a3,c1',
  ),
  game(
    2,
    'bench-6',
    { travel: 'both' },
    'a0,a3,a6,a10,a-1,a2,b2,a2,b0,a15,b-3,a0,b0,a-1,b2,b1,b7,b7,b11,b16,b-4,a18,b16,a-5,a18,b-2,a0,b-2,a8,b4,' +
      'c3,c2,c2,a2,c5,a-3,d4,a3,d5,a2,c5,a23,c2,a15,c12,a13,c14,c11,c21,c23,c28,c0,c30,c-5,c-1,c7,c-9,d5,c-2,d7,' +
      'c-12,d0,c-10,d2',
  ),
  game(
    3,
    'bench-7',
    { columns: 6, push: 'all' },
    'b0,c3,a1,b-2,c6,a-3,b7,c-2,a-4,b14,c2,a-6,b18,c-4,a10,b21,c13,a15,b28,c18,a2,b-3,c-9,d3,b32,c-9,d1,b37,c4,' +
      'g2,b1,e3,c2,g3,e-2,e4,g0,e0,e8,a2,f0,e14,a-11,f5,e5,a22,f2,e5,a7,f8,e7,a16,g9,e23,a29,a0,e-1,a-13,a35,e26,' +
      'a-17,a43,e31,a-20,a47,e0,a-24,a-27,e1,a54,a-25,e0',
  ),
];

const upTo = (record: GameRecord, length: number): GameRecord => ({ ...record, moves: record.moves.slice(0, length) });

/** Each game after a quarter of its moves, and after three fifths. */
export const POSITIONS: GameRecord[] = GAMES.flatMap((record) =>
  [0.25, 0.6].map((part) => upTo(record, Math.floor(record.moves.length * part))),
);

/** Every other position of every game. */
export const everyView = (core: Core): TradewaysView[] =>
  GAMES.flatMap((record) =>
    [...record.moves.keys()]
      .filter((index) => index % 2 === 0)
      .map((index) => core.view<TradewaysView>(upTo(record, index), null)),
  );

export const wholePosition = (binding: Binding, record: GameRecord): Position =>
  new Replays(binding).replay(record).position;

/** Adds an answer to a digest. */
export const fold = (digest: number, word: number): number => (Math.imul(digest, 31) + word) | 0;
