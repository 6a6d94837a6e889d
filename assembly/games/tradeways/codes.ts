// What Tradeways' core and `src/games/tradeways/` must agree on.

export enum Good {
  Spice,
  Silk,
  Tea,
  Gems,
}

export const DECK_CARDS = 46;
/** The game ends after this many rounds in which no cube is taken or sold. */
export const IDLE_ROUNDS = 8;
export const UNKNOWN_CARD = -1;

/** Broken rules and effects. */
export enum Fact {
  Stays,
  NoSpace,
  NoArrival,
  OffPath,
  Backward,
  DeckEmpty,
  Unseen,
  NothingToKeep,

  Laid,
  Moved,
  Took,
  Slid,
  Sold,
  Kept,
  Price,
  Cut,
  Stalled,
}
