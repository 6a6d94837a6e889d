// The three buffers through which TypeScript and the core trade integers. `src/binding/binding.ts` is the other end.

import { FACT_WORDS } from './codes';

/** Words in the input buffer, and in the output buffer. */
export const EXCHANGE_WORDS: i32 = 1 << 19;
const MAX_FACTS: i32 = 256;

export const INPUT: usize = heap.alloc(EXCHANGE_WORDS << 2);
export const OUTPUT: usize = heap.alloc(EXCHANGE_WORDS << 2);
export const FACTS: usize = heap.alloc((MAX_FACTS * FACT_WORDS) << 2);

let wordsRead: i32 = 0;
let wordsWritten: i32 = 0;
let factsWritten: i32 = 0;

/** Called before each request. */
export function rewind(): void {
  wordsRead = 0;
  wordsWritten = 0;
  factsWritten = 0;
}

export function outputLength(): i32 {
  return wordsWritten;
}

export function factCount(): i32 {
  return factsWritten;
}

export function read(): i32 {
  return load<i32>(INPUT + <usize>(wordsRead++ << 2));
}

export function readMove(): i64 {
  const low = <i64>(<u32>read());
  return low | ((<i64>read()) << 32);
}

export function write(word: i32): void {
  if (wordsWritten == EXCHANGE_WORDS) unreachable();
  store<i32>(OUTPUT + <usize>(wordsWritten++ << 2), word);
}

export function writeMove(move: i64): void {
  write(<i32>move);
  write(<i32>(move >> 32));
}

/** Reports a broken rule, an effect or a reason. The game's TypeScript half names the code and its figures. */
export function emit(
  code: i32,
  a: i32 = 0,
  b: i32 = 0,
  c: i32 = 0,
  d: i32 = 0,
  e: i32 = 0,
  f: i32 = 0,
  g: i32 = 0,
): void {
  if (factsWritten == MAX_FACTS) unreachable();
  const fact = FACTS + ((<usize>(factsWritten++ * FACT_WORDS)) << 2);
  store<i32>(fact, code);
  store<i32>(fact, a, 4);
  store<i32>(fact, b, 8);
  store<i32>(fact, c, 12);
  store<i32>(fact, d, 16);
  store<i32>(fact, e, 20);
  store<i32>(fact, f, 24);
  store<i32>(fact, g, 28);
}
