import { Field } from '../field.js';
import { checkSeed } from '../seed.js';

const MOST_ITERATIONS = 2 ** 31 - 1;
const DAY_MS = 86_400_000;
const EFFORT_KEYS = ['timeMs', 'iterations', 'seed', 'signal'];

/** When a search stops: at whichever comes first. */
export interface Budget {
  iterations: number;
  /** On the clock of `performance.now()`. */
  deadline: number;
}

export const searchOptions = (options: unknown, ownKeys: string[]): Field =>
  new Field(options, 'bad-option', 'options').or({}).only([...EFFORT_KEYS, ...ownKeys]);

export function checkTime(time: Field): void {
  const timeMs = time.value;
  if (!time.isMissing && !(typeof timeMs === 'number' && timeMs > 0 && timeMs <= DAY_MS))
    time.expected('time', { max: DAY_MS });
}

/** The clock starts here, so that `timeMs` covers the whole call. */
export function checkBudget(options: Field, defaultIterations: number): Budget {
  const time = options.get('timeMs');
  checkTime(time);
  return {
    iterations: options
      .get('iterations')
      .or(time.isMissing ? defaultIterations : MOST_ITERATIONS)
      .int(1, MOST_ITERATIONS),
    deadline: time.isMissing ? Infinity : performance.now() + (time.value as number),
  };
}

/** The same iterations, and one of that many equal parts of the time that is left. */
export function partOfTime({ iterations, deadline }: Budget, parts: number): Budget {
  const now = performance.now();
  return { iterations, deadline: now + (deadline - now) / parts };
}

/** Undefined leaves the search to seed itself from its view. */
export const checkSearchSeed = (options: Field): string | undefined =>
  options.get('seed').isMissing ? undefined : checkSeed(options.get('seed'));
