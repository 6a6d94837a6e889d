import { CERTAIN, MAX_REQUESTED_MOVES, MERIT_UNIT } from '../codes';
import { readMove, write, writeMove } from '../exchange';
import { Random } from '../random';

export { CERTAIN, MAX_REQUESTED_MOVES, SHORTLIST } from '../codes';
export { ANALYSIS, BEGINNER, BOT } from './codes';

/** The memory that one part of a search may use. It is 16-byte aligned, and holds whatever the last search left there. */
export const SEARCH_BYTES: i32 = 13 << 20;

/** What a search is asked. It stays valid, and the search's own, until the search ends. */
@unmanaged
export class SearchRequest {
  /** The search's generator, already seeded. */
  random: Random;
  /** How many really different moves to report, each with a value of its own. */
  lines: i32;
  /** `ANALYSIS`, `BOT` or `BEGINNER`. */
  role: i32;
  /** Which of how many parts of the search this is. The game's `split` in TypeScript says what that means. */
  part: i32;
  parts: i32;
  /** When above 0, search just these legal moves, give each a true value and report them all. */
  moveCount: i32;
  private moves: usize;

  static allocate(): SearchRequest {
    const request = changetype<SearchRequest>(heap.alloc(offsetof<SearchRequest>()));
    request.random = changetype<Random>(heap.alloc(offsetof<Random>()));
    request.part = 0;
    request.parts = 1;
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

/**
 * Begins one line of a report. The `followers` moves expected after `move` come next, each by `writeMove`. `winsIn` is
 * the mover's turns to a win that is proved against every reply, or 0. Lines are ordered by `merit`, which may differ
 * from the chance by what is still in doubt.
 */
export function writeLine(move: i64, chance: f32, followers: i32, winsIn: i32 = 0, merit: f32 = chance): void {
  writeMove(move);
  write(<i32>nearest<f32>(min<f32>(1, max<f32>(0, chance)) * <f32>CERTAIN));
  write(<i32>(merit * <f32>MERIT_UNIT));
  write(winsIn);
  write(followers);
}
