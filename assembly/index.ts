// The core's exports. Each names its game by its place in `GAMES`, and works on the one position buffer.

import { SEARCH_SLOTS } from './codes';
import { EXCHANGE_WORDS, FACTS, INPUT, OUTPUT, read } from './exchange';
import { POSITION_BYTES } from './game';
import { GAMES } from './games';
import { Random } from './random';
import { SEARCH_BYTES, SearchRequest } from './search/request';

export { factCount, outputLength, rewind } from './exchange';
export * from './games/exports';

const POSITION: usize = heap.alloc(POSITION_BYTES);
const RANDOM = changetype<Random>(memory.data(offsetof<Random>()));
const REQUESTS: StaticArray<usize> = [
  changetype<usize>(SearchRequest.allocate()),
  changetype<usize>(SearchRequest.allocate()),
];
// Untouched pages cost nothing, and memory that never grows again never detaches TypeScript's arrays.
const SEARCH_MEMORY: usize = heap.alloc(SEARCH_BYTES * SEARCH_SLOTS);

export const inputAddress: usize = INPUT;
export const outputAddress: usize = OUTPUT;
export const factsAddress: usize = FACTS;
export const positionAddress: usize = POSITION;
export const exchangeWords: i32 = EXCHANGE_WORDS;

function readSeed(random: Random): Random {
  const s0 = read();
  const s1 = read();
  const s2 = read();
  random.seed(s0, s1, s2, read());
  return random;
}

function searchMemory(slot: i32): usize {
  if (<u32>slot >= <u32>SEARCH_SLOTS) unreachable();
  return SEARCH_MEMORY + <usize>(slot * SEARCH_BYTES);
}

export function positionSize(game: i32): i32 {
  return GAMES[game].positionSize();
}

/** Input: the seed, then the options. */
export function setUp(game: i32, players: i32): void {
  memory.fill(POSITION, 0, positionSize(game));
  GAMES[game].setUp(POSITION, players, readSeed(RANDOM));
}

/** Input: the options, then the view. */
export function readView(game: i32, players: i32, seat: i32): void {
  memory.fill(POSITION, 0, positionSize(game));
  GAMES[game].readView(POSITION, players, seat);
}

export function writeView(game: i32, seat: i32): void {
  GAMES[game].writeView(POSITION, seat);
}

/** Input: the seed. */
export function deal(game: i32): void {
  GAMES[game].deal(POSITION, readSeed(RANDOM));
}

export function writeStatus(game: i32): void {
  GAMES[game].writeStatus(POSITION);
}

export function writeMoves(game: i32): void {
  GAMES[game].writeMoves(POSITION);
}

export function check(game: i32, move: f64): bool {
  return GAMES[game].check(POSITION, <i64>move);
}

/** Plays the move if it is legal. */
export function play(game: i32, move: f64): bool {
  if (!check(game, move)) return false;
  GAMES[game].play(POSITION, <i64>move);
  return true;
}

/** Input: the seed, then the requested moves. */
export function startSearch(game: i32, slot: i32, lines: i32, level: i32, moveCount: i32): void {
  const memory = searchMemory(slot);
  const request = changetype<SearchRequest>(REQUESTS[slot]);
  readSeed(request.random);
  request.lines = lines;
  request.level = level;
  request.readMoves(moveCount);
  GAMES[game].startSearch(memory, POSITION, request);
}

export function runSearch(game: i32, slot: i32, iterations: i32): i32 {
  return GAMES[game].runSearch(searchMemory(slot), iterations);
}

export function writeLines(game: i32, slot: i32): void {
  GAMES[game].writeLines(searchMemory(slot));
}
