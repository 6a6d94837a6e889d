import { Move } from '../move';

const LONGEST_LINE: i32 = 17;
export const LINE_BYTES: i32 = (LONGEST_LINE + 1) << 3;

/** Some moves in order, in `LINE_BYTES`. There is room for any journey with its discards; later moves are dropped. */
@unmanaged
export class Line {
  length: i32;

  move(index: i32): Move {
    return load<Move>(changetype<usize>(this) + <usize>(index << 3), 8);
  }

  copyFrom(other: Line): void {
    memory.copy(changetype<usize>(this), changetype<usize>(other), LINE_BYTES);
  }

  add(move: Move): void {
    if (this.length < LONGEST_LINE) store<Move>(changetype<usize>(this) + <usize>(this.length++ << 3), move, 8);
  }
}

/** For moves that are read at once, or not at all. */
const SPARE_LINE = changetype<Line>(memory.data(LINE_BYTES, 8));

export function spareLine(): Line {
  SPARE_LINE.length = 0;
  return SPARE_LINE;
}
