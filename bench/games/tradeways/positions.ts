// Games between bots of levels 3 and 4, up to their 72nd move, and the positions that the benchmark takes from them.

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
  options,
  moves: moves.split(','),
});

const GAMES = [
  game(
    2,
    'bench-1',
    {},
    'a1,a3,a-2,a-5,a-1,a3,a-2,a14,d2,a16,e3,a6,b1,a11,b-2,a14,d2,a9,d5,a-4,d-1,a28,d2,a-4,e3,a29,a2,a30,' +
      'a-8,a26,a-5,a29,a0,a39,e1,a46,a1,a-5,b0,a-6,d2,a46,d5,a46,e4,a50,a1,a-12,a4,a28,a-11,a28,a4,a56,a-11,' +
      'a45,a-9,a-4,a53,a-7,a3,a-4,b3,a-10,b6,a-7,b1,a-11,b8,a72,b13,a1',
  ),
  game(
    2,
    'bench-2',
    {},
    'a0,b1,a2,c1,a4,c3,a0,e0,e2,b1,a2,b5,a12,b-1,a-3,c2,a15,c-1,a-1,c3,e2,c2,a2,c4,b3,c-1,b2,c3,e1,c3,e2,' +
      'e2,c4,a0,c3,a4,d3,a2,d7,a-3,d6,a27,e10,a-4,e2,a30,e3,a19,a0,a3,a3,a-9,a-7,a35,a-4,a36,a5,a21,a-4,a2,' +
      'a34,a27,a49,a53,a1,a30,a49,a59,a10,a-9,e9,a62',
  ),
  game(
    2,
    'bench-3',
    {},
    'c1,b3,e3,b2,a1,b4,a3,b1,a2,b3,a7,b-3,a14,b3,a18,b11,a23,b7,a6,b-4,a28,b-9,a35,b22,a2,b1,e2,b-5,d3,' +
      'b26,d-3,b32,d6,b19,e8,b21,e5,b31,c3,b-8,e4,b41,c4,b-12,c0,b49,e-2,b-13,e2',
  ),
  game(
    3,
    'bench-4',
    {},
    'a0,a3,b3,a1,a1,b1,a-2,e2,b0,a12,a0,b-2,a18,a-6,b3,a-7,a-9,e3,a24,a28,d3,a35,a26,d1,a31,a0,e3,a-13,' +
      'a36,e4,a8,a1,a3,a1,a10,a31,a-18,a-4,a18,a-16,a-18,a27,a57,a-2,a51,a-23,a28,a36,a-19,a-5,a5,a15,a-3,' +
      'a40,a70,a-1,a-25,a0,a44,a75,e2,a-23,a19,e4,a-4,a1,c2,b-4,a57,c7,b7,a1',
  ),
  game(
    4,
    'bench-5',
    {},
    'a0,a2,d3,d3,a9,a13,d2,d-1,a18,a1,d3,e1,a0,c0,e4,c3,a-1,e2,a3,c-1,a17,a2,a-7,c-3,a-8,a23,a33,c-7,a33,' +
      'a39,a41,c-5,a-1,a-8,a28,c7,b1,a30,a-8,c2,e4,a-10,a-8,c-9,a2,a-6,a57,c12,a2,a-9,a30,c-13,b3,a-14,a26,' +
      'c-5,b8,a-6,a65,c-3,b-2,a58,a54,c9,e1,a70,a61,c5,b-1,a71,a78,d6',
  ),
  game(
    2,
    'bench-6',
    { push: 'touching', travel: 'both' },
    'a1,c0,a6,c-3,a13,c4,a4,d3,a18,d0,a0,d0,a0,d8,a0,d-1,b2,d1,b1,d-2,b-2,d-3,e1,b1,e-2,e1,c0,e6,e1,b1,e6,' +
      'b3,e2,e2,c2,e7,c-3,a5,e-5,a1,e-1',
  ),
  game(
    3,
    'bench-7',
    { columns: 6 },
    'a1,a3,c0,a7,a13,c-1,a12,a17,c-6,a24,a-1,c-1,a2,a25,g0,a33,a27,g2,a-2,a24,b1,a-4,a-10,b5,a25,a0,b-2,' +
      'a-7,a-9,b10,a3,a-15,b-6,c3,a-1,b10,c-2,a49,b15,c-8,a-15,b15,c-1,a33,b1,c-1,a0,b21,g1,a3,b28,b4,a23,' +
      'b35,b-4,a58,b39,b-2,a28,b26,b-3,a62,b38,b46,a31,b29,b54,a11,b59,b-2,a69,b-7',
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
