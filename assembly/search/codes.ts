// A bot's level crosses to the core in tenths.

/** In place of a level. */
export const ANALYSIS = 0;
export const LOWEST_LEVEL = 10;
export const HIGHEST_LEVEL = 50;
