// Transpositions: what is known of positions already searched, by their hash.

import { Board } from '../board';
import { isDecided } from './score';

const ENTRY_BYTES: i32 = 12;
const FEWEST_ENTRIES: i32 = 1 << 9;
const MOST_ENTRIES: i32 = 1 << 19;
const HEADER_BYTES: i32 = 16;
export const TRANSPOSITION_BYTES: i32 = HEADER_BYTES + MOST_ENTRIES * ENTRY_BYTES;

export const AT_LEAST: i32 = 1;
export const AT_MOST: i32 = 2;

@inline
function mix(hash: u64, word: u64): u64 {
  const product = (hash ^ word) * 0x9e3779b97f4a7c15;
  return product ^ (product >> 29);
}

/** For two seats. A slide changes every cell above it, so hashing afresh costs no more than keeping a hash up to date. */
export function hashOf(board: Board): u64 {
  const counters = (<i32>board.turn) | ((<i32>board.idleMoves) << 8) | ((<i32>board.cardsLeft) << 16);
  let hash = mix(mix(mix(0, counters), board.pawns), board.scores);
  hash = mix(mix(hash, board.hand(0)), board.hand(1));
  for (let column = 0; column < <i32>board.columns; column++) {
    let place = board.floor(column);
    hash += (<u64>place) << 40;
    for (; place < board.ceiling(column); place += 8) {
      // No product waits for the one before.
      hash = rotl<u64>(hash, 7) + mix(0, load<u64>(board.address(place)));
    }
  }
  return mix(hash, 0);
}

@unmanaged
export class Entry {
  check: u32;
  private storedScore: i16;
  /** The name of the best move found, or 0. */
  best: u16;
  depth: u8;
  /** `AT_LEAST`, `AT_MOST`, or both for an exact score. */
  bounds: u8;

  /** The distance to a game's end is stored as from this position, and used as from the root. */
  @inline
  score(ply: i32): i32 {
    const score = <i32>this.storedScore;
    return isDecided(score) ? (score > 0 ? score - ply : score + ply) : score;
  }

  @inline
  save(hash: u64, score: i32, ply: i32, best: i32, depth: i32, bounds: i32): void {
    if (best != 0 || this.check != <u32>hash) this.best = <u16>best;
    this.check = <u32>hash;
    this.storedScore = <i16>(isDecided(score) ? (score > 0 ? score + ply : score - ply) : score);
    this.depth = <u8>depth;
    this.bounds = <u8>bounds;
  }
}

/** The entries follow these fields. They grow with the search, so that a short one has little to clear. */
@unmanaged
export class Transpositions {
  private count: i32;

  @inline
  get entries(): usize {
    return changetype<usize>(this) + HEADER_BYTES;
  }

  clear(): void {
    this.count = FEWEST_ENTRIES;
    memory.fill(this.entries, 0, FEWEST_ENTRIES * ENTRY_BYTES);
  }

  /** Each doubling puts an entry in both the places that its hash may now lead to. */
  growTo(wanted: i64): void {
    for (; <i64>this.count < min<i64>(wanted, MOST_ENTRIES); this.count <<= 1) {
      memory.copy(this.entries + <usize>(this.count * ENTRY_BYTES), this.entries, this.count * ENTRY_BYTES);
    }
  }

  @inline
  entry(hash: u64): Entry {
    return changetype<Entry>(this.entries + <usize>(((<i32>(hash >> 32)) & (this.count - 1)) * ENTRY_BYTES));
  }
}
