import { byteOf, COLUMN_SHIFT, GRID_BYTES, GRID_HEADER_BYTES, PathGrid } from '../../kernels/path-grid';
import { DECK_CARDS, IDLE_ROUNDS } from './codes';

export { DECK_CARDS } from './codes';

export const GOODS: i32 = 4;
export const MAX_SEATS: i32 = 4;
/** The place of a pawn on the start card. */
export const START: i32 = -1;

const EACH_PAWN: u64 = 0x0001000100010001;

/** Room for the deck, counted from 1, in whole blocks of 16. */
export const PILE_PLACES: i32 = (DECK_CARDS + 16) & ~15;
/** The fields, the cells, and then the pile of cards to come. */
export const BOARD_BYTES: i32 = GRID_BYTES + PILE_PLACES * 4;

/** All that bears on play. The fields fit `GRID_HEADER_BYTES`, so that a search can save them in one go. */
@unmanaged
export class Board extends PathGrid {
  players: u8;
  target: u8;
  /** Whether pawns may follow their paths to the left too. */
  bothWays: bool;
  turn: u8;
  idleMoves: u8;
  /** The cards to come, the face-up one included. */
  cardsLeft: u8;
  /** One bit a seat; 0 until the game ends. */
  winners: u8;
  /** A 16-bit place for each seat. */
  pawns: u64;
  /** A 16-bit score for each seat. */
  scores: u64;
  /** For each seat, a word with a byte for each good. */
  hands01: u64;
  hands23: u64;

  @inline
  pawn(seat: i32): i32 {
    return load<i16>(changetype<usize>(this) + <usize>(seat << 1), offsetof<Board>('pawns'));
  }

  @inline
  setPawn(seat: i32, place: i32): void {
    store<i16>(changetype<usize>(this) + <usize>(seat << 1), place, offsetof<Board>('pawns'));
  }

  /** Moves the pawns from `bottom` to just under `top` up a row, all at once. */
  @inline
  liftPawns(bottom: i32, top: i32): void {
    // A lane keeps its top bit where the pawn is at least that high. The start card counts as above all.
    const places = this.pawns | (EACH_PAWN << 15);
    const riders = (places - <u64>bottom * EACH_PAWN) & ~(places - <u64>top * EACH_PAWN);
    this.pawns += (riders >> 15) & EACH_PAWN;
  }

  @inline
  score(seat: i32): i32 {
    return load<i16>(changetype<usize>(this) + <usize>(seat << 1), offsetof<Board>('scores'));
  }

  @inline
  setScore(seat: i32, score: i32): void {
    store<i16>(changetype<usize>(this) + <usize>(seat << 1), score, offsetof<Board>('scores'));
  }

  @inline
  hand(seat: i32): u32 {
    return load<u32>(changetype<usize>(this) + <usize>(seat << 2), offsetof<Board>('hands01'));
  }

  @inline
  setHand(seat: i32, hand: u32): void {
    store<u32>(changetype<usize>(this) + <usize>(seat << 2), hand, offsetof<Board>('hands01'));
  }

  @inline
  held(seat: i32, good: i32): i32 {
    return byteOf(this.hand(seat), good);
  }

  @inline
  price(good: i32): i32 {
    return byteOf(this.prices, good);
  }

  /** What the seat's cubes of that good would fetch now. */
  @inline
  worth(seat: i32, good: i32): i32 {
    return this.held(seat, good) * this.price(good);
  }

  /** The points that the seat still lacks. */
  @inline
  need(seat: i32): i32 {
    return <i32>this.target - this.score(seat);
  }

  @inline
  seatAfter(seat: i32): i32 {
    return seat + 1 == <i32>this.players ? 0 : seat + 1;
  }

  /** The pile counts from 1 at its bottom. A card is its four cells, or 0 if it is unknown. */
  @inline
  pileCard(height: i32): u32 {
    return load<u32>(changetype<usize>(this) + <usize>(height << 2), GRID_BYTES);
  }

  @inline
  setPileCard(height: i32, card: u32): void {
    store<u32>(changetype<usize>(this) + <usize>(height << 2), card, GRID_BYTES);
  }

  /** The card that can be laid, or 0. */
  @inline
  get faceUp(): u32 {
    return this.pileCard(this.cardsLeft);
  }

  @inline
  get idleLimit(): i32 {
    return IDLE_ROUNDS * <i32>this.players;
  }

  /** Places from this one on are arrival numbers. */
  @inline
  get firstArrival(): i32 {
    return (<i32>this.columns) << COLUMN_SHIFT;
  }

  /** The seats with the highest score, one bit each. */
  leaders(): i32 {
    let leaders = 0;
    let highest = 0;
    for (let seat = 0; seat < <i32>this.players; seat++) {
      if (this.score(seat) > highest) {
        highest = this.score(seat);
        leaders = 0;
      }
      if (this.score(seat) == highest) leaders |= 1 << seat;
    }
    return leaders;
  }
}

if (offsetof<Board>() > <usize>GRID_HEADER_BYTES) ERROR('The fields of a board overrun its cells');
if (GRID_HEADER_BYTES != 80) ERROR('copyFields copies five blocks of 16 bytes');

/** Copies a board's fields. Unlike `memory.copy`, this stays inside the generated code. */
@inline
export function copyFields(to: usize, from: usize): void {
  if (ASC_FEATURE_SIMD) {
    v128.store(to, v128.load(from));
    v128.store(to, v128.load(from, 16), 16);
    v128.store(to, v128.load(from, 32), 32);
    v128.store(to, v128.load(from, 48), 48);
    v128.store(to, v128.load(from, 64), 64);
  } else {
    for (let at: usize = 0; at < <usize>GRID_HEADER_BYTES; at += 8) store<u64>(to + at, load<u64>(from + at));
  }
}

export function copyBoard(to: Board, from: Board): Board {
  memory.copy(changetype<usize>(to), changetype<usize>(from), BOARD_BYTES);
  return to;
}
