import type { ErrorCode } from './errors.js';
import { failure, quote } from './text/english.js';

/** A value from outside with its path, so that a failed check can name it. */
export class Field {
  /** `label` names the whole value in a message, such as "The view". */
  constructor(
    readonly value: unknown,
    readonly code: ErrorCode,
    private readonly label: string,
    readonly path: string = '',
  ) {}

  /** Absent or null. */
  get isMissing(): boolean {
    return this.value === undefined || this.value === null;
  }

  /** Throws, saying what the value has to be. */
  expected(expected: string): never {
    const cause = this.value === undefined ? 'field.missing' : 'field.wrong';
    const figures = { field: this.path || this.label, expected, found: quote(this.value) };
    throw failure(this.code, cause, figures, { field: this.path });
  }

  /** Throws for a value that is well formed but at odds with the rest. */
  impossible(problem: string): never {
    throw failure(this.code, 'field.impossible', { field: this.path || this.label, problem }, { field: this.path });
  }

  /** This field, or a stand-in if it is missing. */
  or(fallback: unknown): Field {
    return this.isMissing ? new Field(fallback, this.code, this.label, this.path) : this;
  }

  object(): Record<string, unknown> {
    if (typeof this.value !== 'object' || this.value === null || Array.isArray(this.value)) this.expected('an object');
    return this.value as Record<string, unknown>;
  }

  get(key: string): Field {
    const object = this.object();
    const value = Object.hasOwn(object, key) ? object[key] : undefined;
    return new Field(value, this.code, this.label, this.path ? `${this.path}.${key}` : key);
  }

  /** Throws if this object has a key that is not among `known`, since that is most often a slip of the pen. */
  only(known: readonly string[]): this {
    const name = Object.keys(this.object()).find((key) => !known.includes(key));
    if (name === undefined) return this;
    throw failure(
      this.code,
      'option.unknown',
      { name: quote(name), known: [...known] },
      { field: this.get(name).path },
    );
  }

  list(min: number, max: number): Field[] {
    const { value } = this;
    if (!Array.isArray(value) || value.length < min || value.length > max) {
      this.expected(`a list of ${min === max ? min : `${min} to ${max}`}`);
    }
    // Unlike `map`, `from` visits the holes of a sparse array.
    return Array.from(value, (item, index) => new Field(item, this.code, this.label, `${this.path}[${index}]`));
  }

  int(min: number, max: number): number {
    const value = this.value as number;
    if (!Number.isInteger(value) || value < min || value > max) this.expected(`a whole number from ${min} to ${max}`);
    return value;
  }

  bool(): boolean {
    if (typeof this.value !== 'boolean') this.expected('true or false');
    return this.value;
  }

  text(): string {
    if (typeof this.value !== 'string') this.expected('text');
    return this.value;
  }

  /** The value's place in `values`. */
  indexIn(values: readonly unknown[]): number {
    const index = values.indexOf(this.value);
    if (index < 0) this.expected(`one of ${values.map(quote).join(', ')}`);
    return index;
  }
}
