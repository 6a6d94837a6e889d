import type { Verdict } from '../../src/types.js';

/** The verdicts that find fault, with their usual signs. */
export const FAULT_SIGNS: Partial<Record<Verdict, string>> = { inaccuracy: '?!', mistake: '?', blunder: '??' };
