import { CrosswaysError, type ErrorCode } from '../errors.js';
import { inEnglish } from '../text/english.js';
import type { Figures } from '../types.js';
import { REFUSAL_MESSAGES } from './messages.js';

/** `cause` is a code under `refused.`. */
export const refused = (code: ErrorCode, cause: string, figures: Figures = {}): CrosswaysError =>
  new CrosswaysError(code, inEnglish({ code: `refused.${cause}`, figures }, REFUSAL_MESSAGES));
