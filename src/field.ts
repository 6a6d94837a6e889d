import { CrosswaysError, type ErrorCode } from './errors.js';
import { describe, inEnglish, quote } from './text/english.js';
import type { Messages } from './text/format.js';
import type { Figures } from './types.js';

const LONGEST_NAME = 40;

/** A name without what people vary when they type it: case, width, apostrophes and spaces. */
export const foldName = (name: string): string =>
  name
    .slice(0, LONGEST_NAME)
    .normalize('NFKC')
    .toLowerCase()
    .replace(/['’\s]/g, '');

/** The place in `values` of a value, or of a name however it is typed; or -1. */
export function findName(values: readonly unknown[], value: unknown): number {
  const index = values.indexOf(value);
  if (index >= 0 || typeof value !== 'string' || value.length > LONGEST_NAME) return index;
  return values.findIndex((name) => typeof name === 'string' && foldName(name) === foldName(value));
}

const isWithin = (value: unknown, min: number, max: number): value is number =>
  Number.isInteger(value) && (value as number) >= min && (value as number) <= max;

/** A value from outside with its path, so that a failed check can name it. */
export class Field {
  /**
   * `whole` names the value that has no path, by its code under `input.`. `key` is the path from `parent`, if there is
   * one. `messages` words a game's own faults.
   */
  constructor(
    readonly value: unknown,
    readonly code: ErrorCode,
    private readonly whole: string,
    private readonly key: string | number = '',
    private readonly messages?: Messages,
    private readonly parent?: Field,
  ) {}

  /** It is spelt out only when asked for, since nearly every check passes. */
  get path(): string {
    const before = this.parent?.path;
    if (typeof this.key === 'number') return `${before}[${this.key}]`;
    return before ? `${before}.${this.key}` : this.key;
  }

  /** Absent or null. */
  get isMissing(): boolean {
    return this.value === undefined || this.value === null;
  }

  /** This field, with a game's words for its faults. */
  wordedBy(messages: Messages): Field {
    return new Field(this.value, this.code, this.whole, this.key, messages, this.parent);
  }

  /** Throws, saying what the value has to be. `expected` is a code under `expected.`. */
  expected(expected: string, figures: Figures = {}): never {
    const rule = this.value === undefined ? 'field.missing' : 'field.wrong';
    this.fail(rule, { field: this.path || this.whole, expected, ...figures, ...describe(this.value) });
  }

  /** Throws for a value that is well formed but at odds with the rest. `problem` is a code. */
  impossible(problem: string, figures: Figures = {}): never {
    this.fail('field.impossible', { field: this.path || this.whole, problem, ...figures });
  }

  /** This field, or a stand-in if it is missing. */
  or(fallback: unknown): Field {
    return this.isMissing ? new Field(fallback, this.code, this.whole, this.key, this.messages, this.parent) : this;
  }

  object(): Record<string, unknown> {
    if (typeof this.value !== 'object' || this.value === null || Array.isArray(this.value)) this.expected('object');
    return this.value as Record<string, unknown>;
  }

  get(key: string): Field {
    const object = this.object();
    return this.child(key, Object.hasOwn(object, key) ? object[key] : undefined);
  }

  /** Throws if this object has a key that is not among `known`, since that is most often a slip of the pen. */
  only(known: readonly string[]): this {
    const name = Object.keys(this.object()).find((key) => !known.includes(key));
    return name === undefined ? this : this.unknown(name, known);
  }

  /** The field for each of `names`, in an object whose keys are such names, however they are typed. */
  byName(names: readonly string[], unknown: (key: string) => never = (key) => this.unknown(key, names)): Field[] {
    const keys: (string | undefined)[] = [];
    for (const key of Object.keys(this.object())) {
      const index = findName(names, key);
      if (index < 0) unknown(key);
      if (keys[index] !== undefined) this.get(key).impossible('problem.twice');
      keys[index] = key;
    }
    return names.map((name, index) => this.get(keys[index] ?? name));
  }

  list(min: number, max: number): Field[] {
    const { value } = this;
    if (!Array.isArray(value) || value.length < min || value.length > max) {
      this.expected(min === max ? 'list-of' : 'list', { min, max });
    }
    // Unlike `map`, a loop visits the holes of a sparse array.
    const items: Field[] = [];
    for (let index = 0; index < value.length; index++) items.push(this.child(index, value[index]));
    return items;
  }

  int(min: number, max: number): number {
    if (!isWithin(this.value, min, max)) this.refuse((each) => isWithin(each, min, max), 'integer', { min, max });
    return this.value;
  }

  bool(): boolean {
    if (typeof this.value !== 'boolean') this.refuse((each) => typeof each === 'boolean', 'boolean');
    return this.value;
  }

  text(): string {
    if (typeof this.value !== 'string') this.expected('text');
    return this.value;
  }

  /** The value's place in `values`. A name may be typed in any case. */
  indexIn(values: readonly unknown[]): number {
    const index = findName(values, this.value);
    if (index < 0)
      this.refuse((each) => values.includes(each), values.length > 1 ? 'one-of' : 'value', {
        values: values.map(quote),
      });
    return index;
  }

  /** As `expected`, but says so if all that is wrong is a pair of quotation marks. */
  private refuse(fits: (value: unknown) => boolean, expected: string, figures?: Figures): never {
    const { value } = this;
    const isQuoted =
      typeof value === 'string' && /^(-?(0|[1-9]\d*)|true|false)$/.test(value) && fits(JSON.parse(value));
    if (isQuoted) this.fail('field.quoted', { field: this.path || this.whole, value });
    return this.expected(expected, figures);
  }

  private child(key: string | number, value: unknown): Field {
    return new Field(value, this.code, this.whole, key, this.messages, this);
  }

  private unknown(key: string, known: readonly string[]): never {
    return this.get(key).fail('option.unknown', { name: quote(key), known: [...known] });
  }

  private fail(code: string, figures: Figures): never {
    throw new CrosswaysError(this.code, inEnglish({ code, figures }, this.messages), { field: this.path });
  }
}
