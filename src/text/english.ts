import { CrosswaysError, type ErrorCode, type ErrorPlace } from '../errors.js';
import type { Figures, Statement } from '../types.js';
import { format, type Fact, type Messages } from './format.js';
import { MESSAGES } from './messages.js';

/** Adds the English text to a fact. */
export function inEnglish({ code, figures }: Fact, messages: Messages = MESSAGES): Statement {
  const template = (key: string): string | undefined => messages[key] ?? MESSAGES[key];
  return { code, figures, text: format({ tag: 'en', template }, code, figures) };
}

/** Makes an error whose cause, a code of `MESSAGES`, belongs to no one game. */
export function failure(code: ErrorCode, cause: string, figures: Figures = {}, place?: ErrorPlace): CrosswaysError {
  return new CrosswaysError(code, inEnglish({ code: cause, figures }), place);
}

export const problemOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** Whatever was thrown, as one of our own errors. */
export const asFailure = (thrown: unknown): CrosswaysError =>
  thrown instanceof CrosswaysError
    ? thrown
    : failure('engine-unavailable', 'engine.failed', { problem: problemOf(thrown) });

const LONGEST_QUOTE = 40;

/** A value from outside, short enough for a message. */
export function quote(value: unknown): string {
  if (Array.isArray(value)) return '[…]';
  if (Object(value) === value) return '{…}';
  if (typeof value !== 'string') return String(value);
  return JSON.stringify(value.length > LONGEST_QUOTE ? `${value.slice(0, LONGEST_QUOTE)}…` : value);
}

/** The figures for `{found>found}`: a simple value as it is written, and any other by its kind. */
export function describe(value: unknown): Figures {
  if (Array.isArray(value)) return { found: 'list', length: value.length };
  return { found: Object(value) === value ? typeof value : quote(value) };
}
