// Where a card pushes only the cards that it touches, it moves a start path only if no gap lies between them. So the
// highest gap under each path is found once for each column, and no landing has to look for the top of its slide.

import { splat } from './lanes';
import { CARD_ROWS, END_ZERO, MAX_COLUMNS, PathGrid, placeAt, stepOf } from './path-grid';

/** A table as those of `path-slides.ts`: the row of that gap, as an end holds a row, or else one below every card. */
export const GAPS: usize = memory.data(32, 16);
/** The rows here count from this one, so that the highest at which a start path can meet a column is 64. */
const BOTTOM: i32 = 3 * MAX_COLUMNS - 64;

@inline
function emptyRows(cells: usize, first: i32): u64 {
  return (<u64>i8x16.bitmask(i8x16.eq(v128.load(cells + first), splat(0)))) << first;
}

/** Notes the highest gap under a path, and gives its row in the next column. */
@inline
function passGap(cells: usize, gaps: u64, row: i32, entry: usize): i32 {
  store<u8>(entry, END_ZERO + BOTTOM + row - 1 - <i32>clz(gaps << (64 - row)), GAPS);
  // A path that has broken off wanders on, and nothing heeds its gaps.
  return row + stepOf(load<u8>(cells + row));
}

/** Fills `GAPS` for each column, unless one reaches too far down for that. */
@inline
export function findGaps(grid: PathGrid): bool {
  v128.store(GAPS, splat(0));
  v128.store(GAPS, splat(0), 16);
  if (!grid.touching) return true;
  let first = -BOTTOM;
  let second = first + 1;
  let third = first + 2;
  let fourth = first + 3;
  let column = 0;
  do {
    const floor = grid.floor(column) - placeAt(column, BOTTOM);
    if (floor <= CARD_ROWS) return false;
    const cells = grid.address(placeAt(column, BOTTOM));
    const empty = emptyRows(cells, 0) | emptyRows(cells, 16) | emptyRows(cells, 32) | emptyRows(cells, 48);
    // Nothing under the floor is a gap, since a card may be laid there.
    const gaps = select<u64>((empty >> floor) << floor, 0, floor < 64) | 1;
    first = passGap(cells, gaps, first, column << 1);
    second = passGap(cells, gaps, second, (column << 1) + 1);
    third = passGap(cells, gaps, third, (column << 1) + 16);
    fourth = passGap(cells, gaps, fourth, (column << 1) + 17);
  } while (++column < <i32>grid.columns);
  return true;
}
