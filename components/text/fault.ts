import { CrosswaysError, type ErrorCode } from '../../src/errors.js';
import { inEnglish } from '../../src/text/english.js';
import type { Figures } from '../../src/types.js';
import { SHELL_MESSAGES } from './messages.js';

/** An error whose cause is one of the elements' own messages. */
export const fault = (code: ErrorCode, cause: string, figures: Figures = {}): CrosswaysError =>
  new CrosswaysError(code, inEnglish({ code: cause, figures }, SHELL_MESSAGES));
