// A file has parts, such as variations, puzzles and lessons. One that is wrong is named, and the rest is read.

import { CrosswaysError } from '../errors.js';
import { inEnglish } from '../text/english.js';
import type { Figures, Statement } from '../types.js';

/** `cause` under the figure `slot` of another template. Its English is kept, since its code may be a game's own. */
function quoting(code: string, figures: Figures, slot: string, cause: Statement): Statement {
  const { text } = inEnglish({ code, figures: { ...figures, [slot]: cause.text } });
  return { code, figures: { ...cause.figures, ...figures, [slot]: cause.code }, text };
}

export const causeOf = ({ rule: code, figures, text }: CrosswaysError): Statement => ({ code, figures, text });

/** Whatever is not the input's fault is thrown on. */
function inputsFault(error: unknown): CrosswaysError {
  if (error instanceof CrosswaysError && error.code !== 'engine-unavailable' && error.code !== 'disposed') return error;
  throw error;
}

export const joinPath = (path: string, key: string): string => (path ? `${path}.${key}` : key);

/** The error for the move at `field`, which breaks that rule. */
export const unplayable = (field: string, rule: Statement): CrosswaysError =>
  new CrosswaysError('bad-record', quoting('field.illegal', { field }, 'problem', rule), { field });

/** An error about a record, a view or a move, with the whole path at which that lies in its file. */
export function placed(thrown: unknown, path: string): CrosswaysError {
  const error = inputsFault(thrown);
  const { code, field, index } = error;
  const cause = causeOf(error);
  if (code === 'illegal-move') return unplayable(index === undefined ? path : joinPath(path, `moves[${index}]`), cause);
  if (!path) return error;
  if (!field || cause.figures.field !== field)
    return new CrosswaysError(code, quoting('field.within', { part: path }, 'fault', cause), { field: path });
  const place = { field: joinPath(path, field) };
  const text = cause.text.replace(field, place.field);
  return new CrosswaysError(code, { ...cause, figures: { ...cause.figures, ...place }, text }, place);
}

/** Does some work on the part at `path`, and places its error there. */
export async function at<Result>(path: string, work: () => Promise<Result> | Result): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    throw placed(error, path);
  }
}

/** The warning that the rest is read without the part that this error is about. */
export const leftOut = (error: unknown): Statement =>
  quoting('warning.left-out', {}, 'cause', causeOf(inputsFault(error)));
