// What two seats could sell now, and after the slides that they are likeliest to make: those of their own columns.

import {
  byteOf,
  COLUMN_ROWS,
  columnOf,
  END_ZERO,
  placeAt,
  ROW_ZERO,
  rowOf,
  START_PATHS,
  stepOf,
} from '../../../kernels/path-grid';
import { cellsAt, pricesOfEnds, rowByte, stepAcross, WINDOW_BOTTOM } from '../../../kernels/path-slides';
import { Board } from '../board';

/** Bit 0 of a case says that the first seat's whole column has slid up a row, and bit 1 that the second's has. */
export const CASES: i32 = 4;

// Each holds a word for each case, with a byte for each good.
export const PRICES: usize = memory.data(16, 16);
/** The prices, or 0 where the seat's pawn could not reach the good's arrival number in one move. */
export const FIRST_OFFERS: usize = memory.data(16, 16);
export const SECOND_OFFERS: usize = memory.data(16, 16);

@inline
function isOnCard(board: Board, pawn: i32): bool {
  return <u32>pawn < <u32>board.firstArrival;
}

/** A pawn that is on no card comes to the first column next. */
@inline
function columnToSlide(board: Board, pawn: i32): i32 {
  return select<i32>(columnOf(pawn), 0, isOnCard(board, pawn));
}

/** From the start card a pawn reaches every end, and from an arrival number every other. */
@inline
function offers(board: Board, pawn: i32, row: v128, prices: v128, ends: v128, passed: v128): v128 {
  const isOn = i8x16.splat(<i8>-i32(isOnCard(board, pawn)));
  return v128.and(prices, v128.bitselect(passed, i8x16.ne(ends, row), isOn));
}

/** Fills `PRICES` and the offers, for the pawns at these two places. */
@inline
export function forecast(board: Board, first: i32, second: i32): void {
  if (ASC_FEATURE_SIMD) forecastAtOnce(board, first, second);
  else forecastOneByOne(board, first, second);
}

@inline
function forecastAtOnce(board: Board, first: i32, second: i32): void {
  const firstColumn = i8x16.splat(<i8>columnToSlide(board, first));
  const secondColumn = i8x16.splat(<i8>columnToSlide(board, second));
  // The start card's place reads as a row that no path reaches.
  const firstRow = i8x16.splat(<i8>rowByte(first));
  const secondRow = i8x16.splat(<i8>rowByte(second));
  let rows = i32x4.splat(0x03020100 + END_ZERO * 0x01010101);
  let passFirst = i32x4.splat(0);
  let passSecond = passFirst;
  let column = 0;
  do {
    const atFirst = i8x16.eq(firstColumn, i8x16.splat(<i8>column));
    const atSecond = i8x16.eq(secondColumn, i8x16.splat(<i8>column));
    const shifts = i8x16.add(v128.and(atFirst, i32x4(0, -1, 0, -1)), v128.and(atSecond, i32x4(0, 0, -1, -1)));
    const sources = i8x16.add(rows, shifts);
    passFirst = v128.or(passFirst, v128.and(atFirst, i8x16.eq(sources, firstRow)));
    passSecond = v128.or(passSecond, v128.and(atSecond, i8x16.eq(sources, secondRow)));
    rows = stepAcross(column, rows, cellsAt(board.address(placeAt(column, WINDOW_BOTTOM)), column, sources));
  } while (++column < <i32>board.columns);
  const prices = pricesOfEnds(rows);
  v128.store(PRICES, prices);
  v128.store(FIRST_OFFERS, offers(board, first, firstRow, prices, rows, passFirst));
  v128.store(SECOND_OFFERS, offers(board, second, secondRow, prices, rows, passSecond));
}

function forecastOneByOne(board: Board, first: i32, second: i32): void {
  const firstColumn = columnToSlide(board, first);
  const secondColumn = columnToSlide(board, second);
  for (let lane: usize = 0; lane < <usize>(CASES * START_PATHS); lane++) {
    const slides = <i32>(lane >> 2);
    let place = ROW_ZERO + <i32>(lane & 3);
    let passesFirst = false;
    let passesSecond = false;
    for (let column = 0; column < <i32>board.columns; column++) {
      const source = place - (slides & i32(column == firstColumn)) - ((slides >> 1) & i32(column == secondColumn));
      if (board.cell(source) == 0 || rowOf(source) < WINDOW_BOTTOM) break;
      if (source == first) passesFirst = true;
      if (source == second) passesSecond = true;
      place += COLUMN_ROWS + stepOf(board.cell(source));
    }
    const price = place < board.firstArrival ? 0 : (rowOf(place) & 3) + 1;
    store<u8>(PRICES + lane, price);
    store<u8>(FIRST_OFFERS + lane, (isOnCard(board, first) ? passesFirst : place != first) ? price : 0);
    store<u8>(SECOND_OFFERS + lane, (isOnCard(board, second) ? passesSecond : place != second) ? price : 0);
  }
}

/** For each case, the most that one good of the hand fetches at those prices, up to 255. */
@inline
export function bestWorths(prices: v128, hand: u32): v128 {
  const cubes = i32x4.splat(hand);
  let worths = i8x16.narrow_i16x8_u(i16x8.extmul_low_i8x16_u(prices, cubes), i16x8.extmul_high_i8x16_u(prices, cubes));
  worths = i8x16.max_u(worths, i32x4.shl(worths, 16));
  return i32x4.shr_u(i8x16.max_u(worths, i32x4.shl(worths, 8)), 24);
}

/** The same for one case. */
export function bestWorth(prices: u32, hand: u32): i32 {
  let best = 0;
  for (let good = 0; good < START_PATHS; good++) best = max(best, byteOf(prices, good) * byteOf(hand, good));
  return best;
}
