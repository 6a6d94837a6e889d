// Writing results, to standard output or to a file. A write that falls short is an error.

import { fstatSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { fileFault, UserError } from './failure.js';

const STDOUT = 1;

/** Whoever was reading, such as `head`, has stopped. That ends the work, and is no fault. */
export class ReaderGone extends Error {}

/** JSON that a terminal cannot obey. `JSON.stringify` leaves these characters as they are. */
export const safeJson = (value: unknown, indent?: number): string =>
  JSON.stringify(value, null, indent).replace(
    /[\u007f-\u009f\u2028\u2029\p{Bidi_Control}]/gu,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );

// A failed write is reported to its callback too, and is handled there.
process.stdout.on('error', () => {});

async function write(text: string): Promise<void> {
  // Node's stream for a file takes a short write for a whole one, and so misses a disk that fills up.
  if (fstatSync(STDOUT).isFile()) return writeFileSync(STDOUT, text);
  return new Promise((resolve, reject) => process.stdout.write(text, (error) => (error ? reject(error) : resolve())));
}

/** Settles once all of the text has been taken. */
export async function printPart(text: string): Promise<void> {
  try {
    await write(text);
  } catch (error) {
    if (['EPIPE', 'ECONNRESET'].includes((error as NodeJS.ErrnoException).code ?? '')) throw new ReaderGone();
    throw new UserError(`Cannot write the output, so it is incomplete: ${fileFault(error)}.`, 'unwritable');
  }
}

export const print = (line: string): Promise<void> => printPart(`${line}\n`);

/** By way of another name, so that an interrupted run or a full disk leaves no half file. */
export function writeWhole(file: string, text: string): void {
  try {
    writeFileSync(`${file}.part`, text);
    renameSync(`${file}.part`, file);
  } catch (error) {
    rmSync(`${file}.part`, { force: true });
    throw new UserError(`Cannot write ${file}: ${fileFault(error)}.`, 'unwritable');
  }
}
