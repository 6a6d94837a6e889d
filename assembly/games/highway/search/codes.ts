// What Highway's networks and their trainer, `train/games/highway.ts`, must agree on.

export const VALUE_INPUTS = 96;
export const VALUE_UNITS = 64;
export const POLICY_INPUTS = 44;
export const POLICY_UNITS = 32;
/** An input of 8 stands for 1, and so does a weight of 64. */
export const INPUT_ONE = 8;
export const WEIGHT_ONE = 64;
