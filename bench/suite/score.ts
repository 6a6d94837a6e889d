import { CATALOGUE } from '../../src/games/catalogue.js';
import { mean } from '../statistics.js';
import type { SearchResult } from './searches.js';

/** The text `score.formula` and the manual state this. */
const SCALE = 100_000;

/** Twice the score is half the wait. A run that leaves out a game has none, since it could not be set beside another. */
export function scoreOf(search: Pick<SearchResult, 'wholeSearchMs'>[]): number | null {
  if (search.length < CATALOGUE.length) return null;
  return Math.round(SCALE / Math.exp(mean(search.map(({ wholeSearchMs }) => Math.log(wholeSearchMs.median)))));
}
