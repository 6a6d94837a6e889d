// The core's exports for any game. Each works on the one position buffer.
//
// A core is this file compiled with the `exports.ts` of each game that it holds. That exports the game as `<game>Game`,
// which TypeScript passes back as `game`.

import { MOST_PARTS, SEARCH_SLOTS } from './codes';
import { EXCHANGE_WORDS, FACTS, INPUT, OUTPUT, read } from './exchange';
import { Game, POSITION_BYTES } from './game';
import { Random } from './random';
import { SEARCH_BYTES, SearchRequest } from './search/request';

export { factCount, outputLength, rewind } from './exchange';

const POSITION: usize = heap.alloc(POSITION_BYTES);
const RANDOM = changetype<Random>(memory.data(offsetof<Random>()));
/** Each part of each search has a room: its request, and its memory. */
const ROOMS: i32 = SEARCH_SLOTS * MOST_PARTS;
const REQUESTS: usize = memory.data(ROOMS << 2, 4);
for (let room = 0; room < ROOMS; room++) store<SearchRequest>(REQUESTS + (room << 2), SearchRequest.allocate());
// Untouched pages cost nothing, and memory that never grows again never detaches TypeScript's arrays.
const SEARCH_MEMORY: usize = heap.alloc(SEARCH_BYTES * ROOMS);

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

function searchMemory(room: i32): usize {
  if (<u32>room >= <u32>ROOMS) unreachable();
  return SEARCH_MEMORY + <usize>(room * SEARCH_BYTES);
}

export function positionSize(game: Game): i32 {
  return game.positionSize();
}

/** Input: the seed, then the options. */
export function setUp(game: Game, players: i32): void {
  memory.fill(POSITION, 0, positionSize(game));
  game.setUp(POSITION, players, readSeed(RANDOM));
}

/** Input: the options, then the view. */
export function readView(game: Game, players: i32, seat: i32): void {
  memory.fill(POSITION, 0, positionSize(game));
  game.readView(POSITION, players, seat);
}

export function writeView(game: Game, seat: i32): void {
  game.writeView(POSITION, seat);
}

/** Input: the seed. */
export function deal(game: Game): void {
  game.deal(POSITION, readSeed(RANDOM));
}

export function writeStatus(game: Game): void {
  game.writeStatus(POSITION);
}

export function writeMoves(game: Game): void {
  game.writeMoves(POSITION);
}

export function check(game: Game, move: f64): bool {
  return game.check(POSITION, <i64>move);
}

/** Plays the move if it is legal. */
export function play(game: Game, move: f64): bool {
  if (!check(game, move)) return false;
  game.play(POSITION, <i64>move);
  return true;
}

export function areAlike(game: Game, one: f64, other: f64): bool {
  return game.areAlike(POSITION, <i64>one, <i64>other);
}

/** Input: the seed, then the requested moves. */
export function startSearch(game: Game, room: i32, parts: i32, lines: i32, role: i32, moveCount: i32): void {
  const memory = searchMemory(room);
  const request = load<SearchRequest>(REQUESTS + (room << 2));
  readSeed(request.random);
  request.part = room % MOST_PARTS;
  request.parts = parts;
  request.lines = lines;
  request.role = role;
  request.readMoves(moveCount);
  game.startSearch(memory, POSITION, request);
}

export function runSearch(game: Game, room: i32, iterations: i32): i32 {
  return game.runSearch(searchMemory(room), iterations);
}

export function writeLines(game: Game, room: i32): void {
  game.writeLines(searchMemory(room));
}
