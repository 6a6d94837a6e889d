// One position on the search's stack, with its moves and the order in which to try them.

import { byteOf, cubeOf, GRID_HEADER_BYTES } from '../../../kernels/path-grid';
import { placeOf } from '../../../kernels/path-slides';
import { Board, GOODS } from '../board';
import { MAX_MOVES, MOVE_LIST_BYTES, MoveList, nameOf, soldBy } from '../moves';

export const LINE_MOVES: i32 = 11;
export const LINE_BYTES: i32 = 2 + LINE_MOVES * 2;
const OWN_FIELD_BYTES: i32 = 64;
const SAVED_OFFSET: i32 = OWN_FIELD_BYTES + 32;
const KEYS_OFFSET: i32 = SAVED_OFFSET + GRID_HEADER_BYTES;
/** The keys are read eight at a time. */
const TRIED_OFFSET: i32 = KEYS_OFFSET + (MAX_MOVES + 8) * 4;
const LIST_OFFSET: i32 = TRIED_OFFSET + MAX_MOVES;
export const FRAME_BYTES: i32 = LIST_OFFSET + MOVE_LIST_BYTES;

/** A 16-bit count for each seat, column and row, where rows 64 apart share one. */
export const HISTORY_BYTES: i32 = 4 * 8 * 64 * 2;
const HISTORY_LIMIT: i32 = 256;
const PROMISE_WEIGHT: i32 = 12;
const WINNING_PROMISE: i32 = 1 << 14;
const KILLER_BONUS: i32 = 1 << 12;
const FIRST: i32 = 1 << 20;
const NO_KEY: i32 = i32.MIN_VALUE;
// While a frame orders its moves: the promise of taking, and of selling, no good and then each.
const TAKING: usize = memory.data((GOODS + 1) << 2, 4);
const SELLING: usize = memory.data((GOODS + 1) << 2, 4);

/** The moves expected from a position, by name. */
@unmanaged
export class Line {
  length: u16;

  @inline
  move(index: i32): i32 {
    return load<u16>(changetype<usize>(this) + <usize>(index << 1), 2);
  }

  add(name: i32): void {
    if (<i32>this.length == LINE_MOVES) return;
    store<u16>(changetype<usize>(this) + ((<usize>this.length) << 1), name, 2);
    this.length++;
  }

  /** Becomes that move, and then as much of `rest` as fits. */
  set(first: i32, rest: Line): void {
    const kept = min(<i32>rest.length, LINE_MOVES - 1);
    store<u16>(changetype<usize>(this), first, 2);
    memory.copy(changetype<usize>(this) + 4, changetype<usize>(rest) + 2, kept << 1);
    this.length = <u16>(kept + 1);
  }
}

/** How thoroughly a move is being searched. A move that looks good at one stage goes on to the next. */
export const enum Stage {
  Choosing,
  Reduced,
  Scouting,
  Exact,
}

@inline
function historyAddress(history: usize, seat: i32, move: i32): usize {
  const place = placeOf(move);
  return history + <usize>(((seat << 9) | ((place >> 9) << 6) | (place & 63)) << 1);
}

/** Scores are those of the seat to move. */
@unmanaged
export class Frame {
  hash: u64;
  alpha: i32;
  beta: i32;
  best: i32;
  /** The name of the last move to raise `alpha`, or 0. */
  bestName: i32;
  depth: i32;
  /** How many moves there are to try, and how many have been begun. */
  count: i32;
  tried: i32;
  /** The index of the move in hand, and the top of its slide. */
  index: i32;
  slideTop: i32;
  /** The name of the move that last refuted a position at this height. */
  killer: i32;
  stage: Stage;
  /** Whether an exact score is wanted, and with it a line. */
  isPrincipal: bool;
  /** Whether the list leaves out moves that are much like another. */
  isDistinct: bool;

  @inline
  get line(): Line {
    return changetype<Line>(changetype<usize>(this) + OWN_FIELD_BYTES);
  }

  /** The board's fields as they are in this position. */
  @inline
  get saved(): usize {
    return changetype<usize>(this) + SAVED_OFFSET;
  }

  @inline
  get list(): MoveList {
    return changetype<MoveList>(changetype<usize>(this) + LIST_OFFSET);
  }

  @inline
  get move(): i32 {
    return this.list.move(this.index);
  }

  @inline
  get child(): Frame {
    return changetype<Frame>(changetype<usize>(this) + FRAME_BYTES);
  }

  @inline
  get parent(): Frame {
    return changetype<Frame>(changetype<usize>(this) - FRAME_BYTES);
  }

  /** A key is a move's priority, with its index in the low byte. It is `NO_KEY` once the move has been tried. */
  @inline
  private key(index: i32): usize {
    return changetype<usize>(this) + <usize>(KEYS_OFFSET + (index << 2));
  }

  /** Holds the index of the move that was tried after that many others. */
  @inline
  private triedAt(rank: i32): usize {
    return changetype<usize>(this) + <usize>(TRIED_OFFSET + rank);
  }

  /** Forgets the last search. */
  clear(): void {
    this.killer = 0;
    this.stage = Stage.Choosing;
    this.isDistinct = false;
    this.line.length = 0;
  }

  /** Lists the moves and rates them: the stored move, the killer, and then by promise and history. */
  order(board: Board, history: usize, storedMove: i32, distinct: bool): void {
    const list = this.list.generate(board, distinct).resolve(board);
    const seat = <i32>board.turn;
    const hand = board.hand(seat);

    // One multiplication weighs four prices by the seat's stake in each good, and its top 16 bits sum the products.
    // The prices are spread to 16 bits in the order 0, 2, 1, 3, so the stakes stand in the reverse of that.
    let stakes: i64 = 0;
    for (let good = 0; good < GOODS; good++) {
      let rivals = 0;
      for (let other = board.seatAfter(seat); other != seat; other = board.seatAfter(other)) {
        rivals = max(rivals, board.held(other, good));
      }
      const stake: i64 = byteOf(hand, good) - rivals;
      const shift: i64 = 48 - ((good & 1) << 5) - ((good & 2) << 3);
      stakes += stake << shift;
      const wins = board.worth(seat, good) >= board.need(seat);
      const sale = select<i32>(WINNING_PROMISE, byteOf(hand, good) * (3 * board.price(good) - 7), wins);
      store<i32>((good + 1) << 2, 4 + min(byteOf(hand, good), 6), TAKING);
      store<i32>((good + 1) << 2, sale, SELLING);
    }

    const count = list.count;
    const killer = this.killer;
    for (let index = 0; index < count; index++) {
      const move = list.move(index);
      const prices = <i64>list.pricesAfter(index);
      let promise = <i32>((((prices | (prices << 24)) & 0x00ff00ff00ff00ff) * stakes + ((<i64>1) << 47)) >> 48);
      promise += load<i32>(cubeOf(move) << 2, TAKING) + load<i32>((soldBy(move) + 1) << 2, SELLING);
      let priority = promise * PROMISE_WEIGHT + load<i16>(historyAddress(history, seat, move));
      priority += i32(nameOf(move) == killer) * KILLER_BONUS + i32(nameOf(move) == storedMove) * FIRST;
      store<i32>(this.key(index), (priority << 8) | index);
    }
    if (ASC_FEATURE_SIMD) {
      v128.store(this.key(count), i32x4.splat(NO_KEY));
      v128.store(this.key(count), i32x4.splat(NO_KEY), 16);
    }
    this.count = count;
    this.tried = 0;
    this.isDistinct = distinct;
  }

  /** Makes that move the only one left to try, as if `tried` had gone before it. */
  confineTo(index: i32, tried: i32): void {
    for (let other = 0; other < tried + 8; other++) store<i32>(this.key(other), NO_KEY);
    store<i32>(this.key(tried), index);
    this.tried = tried;
    this.count = tried + 1;
  }

  /** Takes in hand the best rated of the moves not yet tried. */
  @inline
  pickNext(): void {
    const end = this.key(this.count);
    let at = this.key(0);
    let best = NO_KEY;
    if (ASC_FEATURE_SIMD) {
      let keys = v128.load(at);
      do keys = i32x4.max_s(keys, i32x4.max_s(v128.load(at), v128.load(at, 16)));
      while ((at += 32) < end);
      keys = i32x4.max_s(keys, i32x4.shuffle(keys, keys, 2, 3, 0, 1));
      best = i32x4.extract_lane(i32x4.max_s(keys, i32x4.shuffle(keys, keys, 1, 0, 3, 2)), 0);
    } else {
      for (; at < end; at += 4) best = max(best, load<i32>(at));
    }
    this.index = best & 0xff;
    store<i32>(this.key(this.index), NO_KEY);
    store<u8>(this.triedAt(this.tried++), this.index);
  }

  /** Remembers that the move in hand refuted this position, and that those tried before it did not. */
  noteRefutation(history: usize, seat: i32): void {
    this.killer = this.bestName;
    const step = min(this.depth * this.depth * 4, HISTORY_LIMIT / 2);
    for (let rank = 0; rank < this.tried; rank++) {
      const index = <i32>load<u8>(this.triedAt(rank));
      const address = historyAddress(history, seat, this.list.move(index));
      const count = <i32>load<i16>(address);
      store<i16>(address, count + (index == this.index ? step : -step) - (count * step) / HISTORY_LIMIT);
    }
  }
}
