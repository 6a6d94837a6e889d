import type { Figures, Statement } from './types.js';

export type ErrorCode =
  | 'illegal-move'
  | 'bad-record'
  | 'bad-view'
  | 'bad-option'
  | 'too-large'
  | 'newer-format'
  | 'engine-unavailable'
  | 'disposed'
  // Only a table on a server gives these.
  | 'no-table'
  | 'not-allowed'
  | 'stale'
  | 'too-many'
  | 'server-unavailable';

/** Where in the input the fault is. */
export interface ErrorPlace {
  /** The move's place in its record or list, from 0. */
  index?: number;
  /** The path of the field, such as `pawns[1].row`. */
  field?: string;
}

/** Every failure that Crossways reports. */
export class CrosswaysError extends Error {
  override readonly name = 'CrosswaysError';
  readonly code: ErrorCode;
  /** The particular cause, such as the rule that a move breaks. With `figures`, it is what to translate from. */
  readonly rule: string;
  readonly figures: Figures;
  /** The cause in English, without the move number that `message` may begin with. */
  readonly text: string;
  /** The move's place in its record or list, from 0. */
  declare readonly index?: number;
  /** The path of the field at fault, such as `pawns[1].row`. */
  declare readonly field?: string;

  constructor(code: ErrorCode, cause: Statement, place: ErrorPlace = {}, message: string = cause.text) {
    super(message);
    this.code = code;
    this.rule = cause.code;
    this.figures = cause.figures;
    this.text = cause.text;
    if (place.index !== undefined) this.index = place.index;
    if (place.field !== undefined) this.field = place.field;
  }
}
