import { CrosswaysError, type ErrorCode } from '../errors.js';
import { inEnglish } from '../text/english.js';
import type { Figures } from '../types.js';
import { REFEREE_MESSAGES } from './messages.js';

export const refusal = (code: ErrorCode, cause: string, figures: Figures): CrosswaysError =>
  new CrosswaysError(code, inEnglish({ code: cause, figures }, REFEREE_MESSAGES));
