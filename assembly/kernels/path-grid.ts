// Columns of sliding path cards, one byte a row.
//
// A *cell* is that byte: 0 where no card lies, else the path's step in bits 0-2, its lane in 3-4 and its cube in 5-7.
// A *place* is a cell's index, `column * COLUMN_ROWS + ROW_ZERO + row`.
// An *end* is a byte too: `END_ZERO` plus the arrival row of a whole path, or the column in which a path breaks off.

import { CARD_ROWS, COLUMN_ROWS, COLUMN_SHIFT, MAX_COLUMNS, ROW_ZERO } from './codes';

export { CARD_ROWS, COLUMN_ROWS, COLUMN_SHIFT, MAX_COLUMNS, ROW_ZERO } from './codes';
export const END_ZERO: i32 = 64;
export const START_PATHS: i32 = 4;

export const STEP_MASK: i32 = 7;
/** The stored step of a path that neither rises nor falls. */
export const LEVEL_STEP: i32 = 4;
export const LANE_SHIFT: i32 = 3;
export const CUBE_SHIFT: i32 = 5;
export const CUBE_MASK: i32 = 7 << CUBE_SHIFT;

/** Room for the fields of a grid and of what extends it. The cells follow. */
export const GRID_HEADER_BYTES: i32 = 80;
export const GRID_BYTES: i32 = GRID_HEADER_BYTES + MAX_COLUMNS * COLUMN_ROWS;

/** `cube` is 0 for none, or its good plus 1. */
@inline
export function makeCell(lane: i32, exit: i32, cube: i32): i32 {
  return (exit - lane + LEVEL_STEP) | (lane << LANE_SHIFT) | (cube << CUBE_SHIFT);
}

@inline
export function stepOf(cell: i32): i32 {
  return (cell & STEP_MASK) - LEVEL_STEP;
}

@inline
export function laneOf(cell: i32): i32 {
  return (cell >> LANE_SHIFT) & 3;
}

@inline
export function cubeOf(cell: i32): i32 {
  return (cell & CUBE_MASK) >> CUBE_SHIFT;
}

@inline
export function placeAt(column: i32, row: i32): i32 {
  return (column << COLUMN_SHIFT) + ROW_ZERO + row;
}

@inline
export function columnOf(place: i32): i32 {
  return place >> COLUMN_SHIFT;
}

@inline
export function rowOf(place: i32): i32 {
  return (place & (COLUMN_ROWS - 1)) - ROW_ZERO;
}

/** One of the four bytes of a word, which holds a byte for each start path, good or lane. */
@inline
export function byteOf(word: u32, index: i32): i32 {
  return <i32>((word >> (index << 3)) & 0xff);
}

/** The prices of four ends at once. Adding 0x78 carries into the top bit of just the ends that are arrival rows. */
@inline
export function pricesOf(ends: u32): u32 {
  const whole = ((ends + 0x78787878) >> 7) & 0x01010101;
  return (ends & (whole * 3)) + whole;
}

/** A mask of the bytes after that one, in a word of eight. */
@inline
function bytesAbove(index: i32): u64 {
  const shift: u64 = index << 3;
  return (<u64>-256) << shift;
}

@unmanaged
export class PathGrid {
  /** The ends of the four start paths. */
  ends: u32;
  /** Their arrival numbers, with 0 for a broken path. */
  prices: u32;
  /** For each column, two 16-bit places: its lowest row, and the one just above its highest. */
  spansAB: u64;
  spansCD: u64;
  spansEF: u64;
  columns: u8;
  /** Whether a sliding card pushes only the cards that it touches. */
  touching: bool;

  @inline
  address(place: i32): usize {
    return changetype<usize>(this) + <usize>(GRID_HEADER_BYTES + place);
  }

  @inline
  cell(place: i32): i32 {
    return load<u8>(changetype<usize>(this) + <usize>place, GRID_HEADER_BYTES);
  }

  @inline
  floor(column: i32): i32 {
    return load<u16>(this.span(column));
  }

  @inline
  ceiling(column: i32): i32 {
    return load<u16>(this.span(column), 2);
  }

  @inline
  private span(column: i32): usize {
    return changetype<usize>(this) + offsetof<PathGrid>('spansAB') + <usize>(column << 2);
  }

  /** Lays a card, given as its four cells. */
  lay(bottom: i32, card: u32): void {
    const column = columnOf(bottom);
    store<u32>(this.address(bottom), card);
    if (this.ceiling(column) == 0 || bottom < this.floor(column)) store<u16>(this.span(column), bottom);
    if (bottom >= this.ceiling(column)) store<u16>(this.span(column), bottom + CARD_ROWS, 2);
  }

  /** The place just above the cards that rise with the one at `bottom`, which need not be laid yet. */
  @inline
  slideTop(bottom: i32): i32 {
    let top = bottom + CARD_ROWS;
    if (!this.touching) return max(top, this.ceiling(columnOf(bottom)));
    while (this.cell(top) != 0) top += CARD_ROWS;
    return top;
  }

  /** Moves the cells from `bottom` to just under `top` up one row, eight at a time. `ends` is left to the caller. */
  @inline
  slideUp(bottom: i32, top: i32): void {
    let carry: u64 = 0;
    let place = bottom;
    for (; place + 8 <= top; place += 8) {
      const cells = load<u64>(this.address(place));
      store<u64>(this.address(place), (cells << 8) | carry);
      carry = cells >> 56;
    }
    const last = load<u64>(this.address(place));
    const staying = bytesAbove(top - place);
    store<u64>(this.address(place), (((last << 8) | carry) & ~staying) | (last & staying));

    const column = columnOf(bottom);
    store<u16>(this.span(column), this.floor(column) + i32(bottom == this.floor(column)));
    store<u16>(this.span(column), this.ceiling(column) + i32(top == this.ceiling(column)), 2);
  }

  /** Undoes what `slideUp` did to the cells. */
  @inline
  slideDown(bottom: i32, top: i32): void {
    let place = bottom;
    for (; place + 8 <= top; place += 8) store<u64>(this.address(place), load<u64>(this.address(place), 1));
    const last = load<u64>(this.address(place));
    const staying = bytesAbove(top - place);
    store<u64>(this.address(place), ((last & ~staying) >> 8) | (last & staying));
  }

  /** Follows a path to the right, and gives its place in the arrival column or the empty one where it breaks off. */
  @inline
  follow(from: i32): i32 {
    const arrival = (<i32>this.columns) << COLUMN_SHIFT;
    let place = from;
    while (place < arrival) {
      const cell = this.cell(place);
      if (cell == 0) break;
      place += COLUMN_ROWS + stepOf(cell);
    }
    return place;
  }

  /** The end of a start path that `follow` took to that place. */
  @inline
  endAt(place: i32): u32 {
    const column = columnOf(place);
    return column == <i32>this.columns ? END_ZERO + rowOf(place) : column;
  }

  /** Brings `ends` and `prices` up to date. */
  traceStartPaths(): void {
    let ends: u32 = 0;
    for (let path = 0; path < START_PATHS; path++) ends |= this.endAt(this.follow(ROW_ZERO + path)) << (path << 3);
    this.ends = ends;
    this.prices = pricesOf(ends);
  }
}
