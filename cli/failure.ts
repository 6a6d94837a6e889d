import { CrosswaysError } from '../src/errors.js';

/** A fault that the user can mend. Its message is all that they need to see. */
export class UserError extends Error {
  constructor(
    message: string,
    readonly code: string = 'usage',
  ) {
    super(message);
  }
}

export interface Failure {
  code: string;
  message: string;
  [detail: string]: unknown;
}

/** A failure as JSON shows it. Anything but the user's fault or the engine's own error is thrown on. */
export function describeFailure(error: unknown): Failure {
  if (error instanceof UserError) return { code: error.code, message: error.message };
  if (!(error instanceof CrosswaysError)) throw error;
  return { ...error, message: error.message };
}

const FILE_FAULTS: Record<string, string> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk quota is used up',
  EFBIG: 'the file has reached its size limit',
};

export const fileFault = (error: unknown): string =>
  FILE_FAULTS[(error as NodeJS.ErrnoException).code ?? ''] ?? (error as Error).message;
