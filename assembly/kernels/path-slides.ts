// The path-connectivity kernel: where the four start paths end, and at what prices, after each of a list of landings.
//
// A landing that takes a cube slides part of one column up a row. A path that meets that column under the sliding
// cards is unchanged, one that meets the row they leave breaks off, and one that meets them takes the path that lay a
// row lower. So each path has one new end for each column, whichever card slides. The kernel traces those once, as
// eight *slides* of four paths, and each landing then only chooses among three ends.

import { splat } from './lanes';
import { findGaps, GAPS } from './path-gaps';
import {
  byteOf,
  CARD_ROWS,
  COLUMN_ROWS,
  COLUMN_SHIFT,
  columnOf,
  CUBE_MASK,
  END_ZERO,
  LANE_SHIFT,
  laneOf,
  LEVEL_STEP,
  MAX_COLUMNS,
  PathGrid,
  placeAt,
  pricesOf,
  ROW_ZERO,
  rowOf,
  START_PATHS,
  STEP_MASK,
  stepOf,
} from './path-grid';

/** Slides 0 to 5 are those of a card in that column. These two are of a card that is laid first. */
export const LAY_BELOW: i32 = MAX_COLUMNS;
export const LAY_ABOVE: i32 = MAX_COLUMNS + 1;
export const PLACE_SHIFT: i32 = 16;
const SLIDE_SHIFT: i32 = 10;
/** Above every end of a broken path. */
const LOWEST_BYTE: i32 = MAX_COLUMNS;
const HIGHEST_BYTE: i32 = 127;
/** The lowest row that a start path can look at. */
export const WINDOW_BOTTOM: i32 = -3 * (MAX_COLUMNS - 1) - 1;

// Each table is two vectors: the lower pair of paths for the eight slides, then the upper pair.

/** The row at which the path meets the sliding column, or its end if it breaks off before. */
const ENTRIES: usize = memory.data(32, 16);
/** The bits of its end that change if it meets the sliding cards. */
const CHANGES: usize = memory.data(32, 16);

/** A landing holds the cell landed on in bits 0-7, its slide in 10-12 and its place from 16. The rest are free. */
@inline
export function makeLanding(place: i32, cell: i32, slide: i32): i32 {
  return (place << PLACE_SHIFT) | (slide << SLIDE_SHIFT) | cell;
}

@inline
export function placeOf(landing: i32): i32 {
  return landing >> PLACE_SHIFT;
}

@inline
export function bottomOf(landing: i32): i32 {
  return placeOf(landing) - laneOf(landing);
}

@inline
export function laysCard(landing: i32): bool {
  return ((landing >> SLIDE_SHIFT) & 7) >= LAY_BELOW;
}

/**
 * Writes a word of four ends and a word of four prices for each landing. Those that lay a card lay `card` in
 * `layColumn`. There is at least one. The three lists are read and written eight words at a time, so each needs room
 * for that.
 */
@inline
export function resolveLandings(
  grid: PathGrid,
  card: u32,
  layColumn: i32,
  landings: usize,
  count: i32,
  ends: usize,
  prices: usize,
): void {
  if (ASC_FEATURE_SIMD && findGaps(grid)) {
    traceSlides(grid, card, layColumn);
    chooseEnds(grid, landings, count, ends, prices);
  } else {
    resolveOneByOne(grid, card, landings, count, ends, prices);
  }
}

/** A place's row as the kernel's bytes hold it. Rows too far off for any start path are all alike. */
@inline
export function rowByte(place: i32): i32 {
  return min(max(END_ZERO + rowOf(place), LOWEST_BYTE), HIGHEST_BYTE);
}

/** The cells of a column at sixteen rows. A path drifts three rows a column at most, which bounds the window. */
@inline
export function cellsAt(window: usize, column: i32, rows: v128): v128 {
  const index = i8x16.sub(rows, i8x16.splat(<i8>(END_ZERO + WINDOW_BOTTOM)));
  const higher = i8x16.sub(index, i8x16.splat(16));
  const cells = v128.or(i8x16.swizzle(v128.load(window), index), i8x16.swizzle(v128.load(window, 16), higher));
  if (column < MAX_COLUMNS - 1) return cells;
  return v128.or(cells, i8x16.swizzle(v128.load(window, 32), i8x16.sub(higher, i8x16.splat(16))));
}

/** Copies the low byte of each 16-bit lane over its high one. */
@inline
function twice(bytes: v128): v128 {
  return i16x8.mul(bytes, splat(0x0101));
}

/** Takes sixteen paths across their cells. One that breaks off holds that column's number from then on, as its end. */
@inline
export function stepAcross(column: i32, rows: v128, cells: v128): v128 {
  const steps = v128.and(cells, i8x16.splat(<i8>STEP_MASK));
  const goesOn = i8x16.gt_s(steps, splat(0));
  const onward = i8x16.sub(i8x16.add(rows, steps), v128.and(goesOn, i8x16.splat(<i8>LEVEL_STEP)));
  return i8x16.min_u(onward, v128.or(goesOn, i8x16.splat(<i8>column)));
}

@inline
function cross(window: usize, column: i32, rows: v128, slid: v128, laidCells: v128, laidBottoms: v128): v128 {
  // A true comparison is -1, so adding it looks one row lower.
  const sources = i8x16.add(rows, slid);
  const laid = v128.and(slid, i8x16.swizzle(laidCells, i8x16.sub(sources, laidBottoms)));
  return stepAcross(column, rows, v128.or(cellsAt(window, column, sources), laid));
}

/** Fills `ENTRIES` and `CHANGES`, and completes `GAPS`. */
@inline
function traceSlides(grid: PathGrid, card: u32, layColumn: i32): void {
  const columns = <i32>grid.columns;
  const laidCells = i32x4(card, 0, 0, 0);
  const below = rowByte(grid.floor(layColumn) - CARD_ROWS);
  const above = rowByte(grid.ceiling(layColumn));
  const slidColumns = twice(i32x4(0x10000, 0x30002, 0x50004, layColumn * 0x10001));
  const laidBottoms = twice(i32x4.replace_lane(splat(HIGHEST_BYTE), 3, below | (above << 16)));
  // A card that is laid below pushes as far as the lowest would. One that is laid above meets no gap.
  store<u16>(GAPS, load<u16>(layColumn << 1, GAPS), LAY_BELOW << 1);
  store<u16>(GAPS, load<u16>(layColumn << 1, GAPS + 16), 16 + (LAY_BELOW << 1));

  let lower = splat(0x0100 + END_ZERO * 0x0101);
  let upper = splat(0x0302 + END_ZERO * 0x0101);
  let lowerEntries = splat(0);
  let upperEntries = splat(0);
  let column = 0;
  // V8 lifts constants out of a loop only if it is tested at the bottom.
  do {
    const window = grid.address(placeAt(column, WINDOW_BOTTOM));
    const slid = i8x16.eq(slidColumns, i8x16.splat(<i8>column));
    lowerEntries = v128.or(lowerEntries, v128.and(lower, slid));
    upperEntries = v128.or(upperEntries, v128.and(upper, slid));
    lower = cross(window, column, lower, slid, laidCells, laidBottoms);
    upper = cross(window, column, upper, slid, laidCells, laidBottoms);
  } while (++column < columns);
  v128.store(ENTRIES, lowerEntries);
  v128.store(ENTRIES, upperEntries, 16);
  v128.store(CHANGES, v128.xor(lower, splat(grid.ends)));
  v128.store(CHANGES, v128.xor(upper, splat(grid.ends >> 16)), 16);
}

/** The ends of one pair of paths after eight landings. `pair` is its offset in the tables. */
@inline
function endsOfPair(pair: usize, unchanged: v128, slides: v128, columns: v128, bottoms: v128): v128 {
  const entries = i8x16.swizzle(v128.load(ENTRIES + pair), slides);
  const gaps = i8x16.swizzle(v128.load(GAPS + pair), slides);
  const slid = v128.and(i8x16.gt_s(entries, bottoms), i8x16.gt_s(bottoms, gaps));
  const moved = v128.and(slid, i8x16.swizzle(v128.load(CHANGES + pair), slides));
  const broken = v128.and(i8x16.eq(entries, bottoms), v128.xor(columns, unchanged));
  return v128.xor(unchanged, v128.or(moved, broken));
}

@inline
export function pricesOfEnds(ends: v128): v128 {
  const numbers = i8x16.add(v128.and(ends, i8x16.splat(3)), i8x16.splat(1));
  return v128.and(numbers, i8x16.gt_s(ends, i8x16.splat(<i8>MAX_COLUMNS)));
}

@inline
function storeEnds(chosen: v128, ends: usize, prices: usize): void {
  v128.store(ends, chosen);
  v128.store(prices, pricesOfEnds(chosen));
}

/** Gives eight landings at a time their four ends. */
@inline
function chooseEnds(grid: PathGrid, landings: usize, count: i32, ends: usize, prices: usize): void {
  const lowerUnchanged = splat(grid.ends);
  const upperUnchanged = splat(grid.ends >> 16);
  const bytes = <usize>(count << 2);
  let at: usize = 0;
  do {
    const first = v128.load(landings + at);
    const second = v128.load(landings + at, 16);
    const places = i16x8.narrow_i32x4_u(i32x4.shr_u(first, PLACE_SHIFT), i32x4.shr_u(second, PLACE_SHIFT));
    const fields = i16x8.narrow_i32x4_u(v128.and(first, i32x4.splat(0xffff)), v128.and(second, i32x4.splat(0xffff)));

    const lanes = v128.and(i16x8.shr_u(fields, LANE_SHIFT), splat(3));
    const rows = i16x8.sub(v128.and(places, splat(COLUMN_ROWS - 1)), i16x8.add(lanes, splat(ROW_ZERO - END_ZERO)));
    const bottoms = twice(i16x8.min_s(i16x8.max_s(rows, splat(LOWEST_BYTE)), splat(HIGHEST_BYTE)));
    const columns = twice(i16x8.shr_u(places, COLUMN_SHIFT));

    // With no cube to take, the index is out of range, and so every path's entry is 0.
    const noCube = i16x8.eq(v128.and(fields, splat(CUBE_MASK)), splat(0));
    const doubled = v128.and(i16x8.shr_u(fields, SLIDE_SHIFT - 1), splat(7 << 1));
    const slides = v128.or(v128.or(twice(doubled), splat(0x0100)), noCube);

    const lower = endsOfPair(0, lowerUnchanged, slides, columns, bottoms);
    const upper = endsOfPair(16, upperUnchanged, slides, columns, bottoms);
    storeEnds(i16x8.shuffle(lower, upper, 0, 8, 1, 9, 2, 10, 3, 11), ends + at, prices + at);
    storeEnds(i16x8.shuffle(lower, upper, 4, 12, 5, 13, 6, 14, 7, 15), ends + at + 16, prices + at + 16);
    at += 32;
  } while (at < bytes);
}

/** Traces just what is asked, once for all the landings on one card. Without SIMD, that is the quicker way. */
function resolveOneByOne(grid: PathGrid, card: u32, landings: usize, count: i32, ends: usize, prices: usize): void {
  let lastBottom = -1;
  let lastEnds: u32 = 0;
  for (let at: usize = 0; at < <usize>(count << 2); at += 4) {
    const landing = load<i32>(landings + at);
    const slides = (landing & CUBE_MASK) != 0;
    if (slides && bottomOf(landing) != lastBottom) {
      lastBottom = bottomOf(landing);
      lastEnds = endsAfterSlide(grid, lastBottom, laysCard(landing) ? card : load<u32>(grid.address(lastBottom)));
    }
    const chosen = slides ? lastEnds : grid.ends;
    store<u32>(ends + at, chosen);
    store<u32>(prices + at, pricesOf(chosen));
  }
}

function endsAfterSlide(grid: PathGrid, bottom: i32, card: u32): u32 {
  const column = columnOf(bottom);
  const top = grid.slideTop(bottom);
  let ends = grid.ends;
  for (let path = 0; path < START_PATHS; path++) {
    if (byteOf(ends, path) < column) continue;
    let place = ROW_ZERO + path;
    for (let crossed = 0; crossed < column; crossed++) place += COLUMN_ROWS + stepOf(grid.cell(place));
    if (place < bottom || place > top) continue;

    let cell = 0;
    if (place > bottom) cell = place > bottom + CARD_ROWS ? grid.cell(place - 1) : byteOf(card, place - bottom - 1);
    if (cell != 0) place = grid.follow(place + COLUMN_ROWS + stepOf(cell));
    ends = (ends & ~(0xff << (path << 3))) | (grid.endAt(place) << (path << 3));
  }
  return ends;
}
