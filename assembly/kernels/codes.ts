// What the kernels and `src/` must agree on.

export const MAX_COLUMNS = 6;
export const COLUMN_SHIFT = 9;
export const COLUMN_ROWS = 1 << COLUMN_SHIFT;
export const ROW_ZERO = 144;
export const CARD_ROWS = 4;

/** The lengths that a road may have. */
export const SHORTEST = 18;
export const LONGEST = 22;

/** In each list of plain segments. It is a multiple of four. */
export const MOST_SEGMENTS = 2000;

// How one road meets another.
export const OVER = 1;
export const UNDER = 2;
/** They cross with too small a gap. */
export const LEVEL = 4;
export const TOO_CLOSE = 8;
