// What the core and `src/` must agree on. Each `codes.ts` is both AssemblyScript and TypeScript, and both import it.

/** The turn of a finished game, and the seat of a spectator. */
export const NOBODY = -1;
/** A fact is its code and seven figures. */
export const FACT_WORDS = 8;
/** How many searches the core has memory for. */
export const SEARCH_SLOTS = 2;
/** A search is whole, or in this many parts that know nothing of each other, so that each can have a worker. */
export const MOST_PARTS = 2;
/** How many really different moves a search keeps a value for. */
export const SHORTLIST = 5;
export const MAX_REQUESTED_MOVES = 256;
/** Winning chances cross to TypeScript as parts of this. */
export const CERTAIN = 10000;
/** And the merits by which lines are ordered, as parts of this. */
export const MERIT_UNIT = 10000000;
/** From `runSearch`: it ran no iteration yet, and is to be called again. */
export const PREPARING = -1;
