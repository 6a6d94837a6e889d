import { Random } from './random';
import { SearchRequest } from './search/request';

export { NOBODY } from './codes';

/** The most that a position may take. */
export const POSITION_BYTES: i32 = 16 << 10;

/**
 * What the core asks of a game.
 *
 * A position is flat, 16-byte aligned and free of pointers, because TypeScript keeps it as bytes and copies it in for
 * each call. A move is an integer below 2^53 that means the same in every position. Input has been checked already.
 */
export abstract class Game {
  abstract positionSize(): i32;

  /** Sets up a new game in zeroed memory. The input holds the options, in the order of the game's `info.ts`. */
  abstract setUp(position: usize, players: i32, random: Random): void;

  /** Builds, in zeroed memory, the position that `seat` knows. The input holds the options, then the view. */
  abstract readView(position: usize, players: i32, seat: i32): void;

  /** Writes all that `seat` may know, and no more. */
  abstract writeView(position: usize, seat: i32): void;

  /**
   * Makes a position from `readView` whole, by dealing at random what its seat cannot see. Records that begin at a view
   * replay through this, so it never changes: a search that would guess better needs a dealer of its own.
   */
  abstract deal(position: usize, random: Random): void;

  /** Writes the turn, the winners as one bit a seat, and then each seat's score. */
  abstract writeStatus(position: usize): void;

  /** Writes each legal move once, with `writeMove`. The game is not over. */
  abstract writeMoves(position: usize): void;

  /** Whether a well-formed move is legal in an unfinished game. If it is not, emits the rule that it breaks. */
  abstract check(position: usize, move: i64): bool;

  /** Plays a legal move, and emits its effects in order. Effects are public, and never name what was drawn unseen. */
  abstract play(position: usize, move: i64): void;

  /** Whether two legal moves are one idea, so that only the better is a hint. */
  areAlike(_position: usize, one: i64, other: i64): bool {
    return one == other;
  }

  /**
   * Prepares to search, in `SEARCH_BYTES` of memory, a position from `readView` whose seat is to move. Searches
   * take turns, with queries in between, so all that outlives one call belongs in that memory.
   */
  abstract startSearch(memory: usize, position: usize, request: SearchRequest): void;

  /**
   * Runs that many iterations and returns how many it ran, which is fewer only when no more can change the answer.
   * An iteration is short and bounded, and the result never depends on how iterations are split between calls.
   * Long work before the first iteration is split too: each part but the last gives `PREPARING`.
   */
  abstract runSearch(memory: usize, iterations: i32): i32;

  /** Reports the best lines so far, best first, with `writeLine`. It changes nothing, and works after one iteration. */
  abstract writeLines(memory: usize): void;
}
