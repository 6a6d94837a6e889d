import { CERTAIN, MAX_REQUESTED_MOVES } from '../codes';
import { readMove, write, writeMove } from '../exchange';
import { Random } from '../random';

export { CERTAIN, MAX_REQUESTED_MOVES } from '../codes';
export { ANALYSIS, BEGINNER } from './codes';

/** The memory that one search may use. It is 16-byte aligned, and holds whatever the last search left there. */
export const SEARCH_BYTES: i32 = 20 << 20;

/** What a search is asked. It stays valid, and the search's own, until the search ends. */
@unmanaged
export class SearchRequest {
  /** The search's generator, already seeded. */
  random: Random;
  /** How many really different moves to report, each with a value of its own. */
  lines: i32;
  /** `ANALYSIS`, `BOT` or `BEGINNER`. */
  role: i32;
  /** When above 0, search just these legal moves, give each a true value and report them all. */
  moveCount: i32;
  private moves: usize;

  static allocate(): SearchRequest {
    const request = changetype<SearchRequest>(heap.alloc(offsetof<SearchRequest>()));
    request.random = changetype<Random>(heap.alloc(offsetof<Random>()));
    request.moves = heap.alloc(MAX_REQUESTED_MOVES << 3);
    return request;
  }

  move(index: i32): i64 {
    return load<i64>(this.moves + ((<usize>index) << 3));
  }

  readMoves(count: i32): void {
    this.moveCount = min(count, MAX_REQUESTED_MOVES);
    for (let i = 0; i < this.moveCount; i++) store<i64>(this.moves + ((<usize>i) << 3), readMove());
  }
}

/** Begins one line of a report. The `followers` moves expected after `move` come next, each by `writeMove`. */
export function writeLine(move: i64, chance: f32, followers: i32): void {
  writeMove(move);
  write(<i32>nearest<f32>(min<f32>(1, max<f32>(0, chance)) * <f32>CERTAIN));
  write(followers);
}
