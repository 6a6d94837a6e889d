import type { ErrorCode } from './errors.js';
import { failure } from './text/english.js';

/** A variation within a variation takes two levels. */
const DEEPEST = 1024;
const LONGEST_LIST = 2 ** 20;

/**
 * A deep copy as plain data, which can cross to a worker even if the original is a framework's proxy. A value that
 * holds itself, or nests absurdly, fails with `code`.
 */
export function copyPlain<T>(original: T, code: ErrorCode): T {
  function copy(value: unknown, depth: number): unknown {
    if (typeof value === 'function' || typeof value === 'symbol') return undefined;
    if (typeof value !== 'object' || value === null) return value;
    if (depth > DEEPEST) throw failure(code, 'data.too-deep', { limit: DEEPEST });
    if (value instanceof Date) return value.toJSON();
    if (Array.isArray(value) || ArrayBuffer.isView(value)) {
      const list = value as unknown[];
      if (list.length > LONGEST_LIST) throw failure('too-large', 'record.too-big');
      return Array.from(list, (item) => copy(item, depth + 1));
    }
    return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, copy(item, depth + 1)]));
  }
  return copy(original, 0) as T;
}

/** Whether two values are the same as JSON. One that cannot be written, as a framework's may not, is only itself. */
export function isSameJson(one: unknown, other: unknown): boolean {
  try {
    return one === other || JSON.stringify(one) === JSON.stringify(other);
  } catch {
    return false;
  }
}
