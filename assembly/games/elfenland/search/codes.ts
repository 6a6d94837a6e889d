// What Elfenland's search and its trainer, `train/games/elfenland/`, must agree on.

import { Kind, LAST_ROUND, TOWN_CARD_COUNT, TOWN_COUNT } from '../codes';

/** Merit is a final score in parts of this. */
export const POINT = 256;
/** The network learns only the difference from this many markers for each round to come. */
export const USUAL_ROUND = 4;

export const UNITS = 64;
// Each of the network's inputs is a row of weights, one for each hidden unit.
export const WANTED_ROWS = 0;
export const TOWN_ROWS = WANTED_ROWS + TOWN_COUNT;
export const TOWN_CARD_ROWS = TOWN_ROWS + TOWN_COUNT;
export const ROUND_ROWS = TOWN_CARD_ROWS + TOWN_CARD_COUNT + 1;
export const CROWD_ROW = ROUND_ROWS + LAST_ROUND - 1;
export const AMIGO_ROW = CROWD_ROW + 1;
export const CARD_ROWS = AMIGO_ROW + 1;
export const COUNTER_ROWS = CARD_ROWS + Kind.Raft + 1;
export const MATCH_ROW = COUNTER_ROWS + Kind.Raft;
export const INPUT_COUNT = MATCH_ROW + 1;

// The belief's networks.
export const CLUES = 24;
export const BELIEF_UNITS = 32;
/** A clue of this stands for 1. */
export const CLUE_ONE = 8;
/** A seat holds none of a kind of card, one, two, three or more. */
export const COUNT_CLASSES = 5;
