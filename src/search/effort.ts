import { Field } from '../field.js';
import { checkSeed } from '../seed.js';

const MOST_ITERATIONS = 2 ** 31 - 1;
const MOST_WORK = 1000;
const DAY_MS = 86_400_000;
/** A search with less than either of these would not repay setting up each of its parts. */
export const LONG_ITERATIONS = 1000;
const LONG_MS = 40;
const EFFORT_KEYS = ['timeMs', 'iterations', 'work', 'seed', 'signal'];

/** When a search stops: at whichever comes first. */
export interface Budget {
  iterations: number;
  /** On the clock of `performance.now()`. */
  deadline: number;
}

export const isLong = ({ iterations, deadline }: Budget): boolean =>
  iterations >= LONG_ITERATIONS && deadline - performance.now() >= LONG_MS;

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
  const work = options.get('work');
  return {
    iterations: options
      .get('iterations')
      .or(time.isMissing || !work.isMissing ? defaultIterations * work.or(1).int(1, MOST_WORK) : MOST_ITERATIONS)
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
