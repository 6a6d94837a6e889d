import { createReadStream } from 'node:fs';
import type { ErrorCode } from '../src/errors.js';
import { MAX_BYTES } from '../src/records/check.js';
import { decodeFile, parseJson } from '../src/records/parse.js';
import { failure } from '../src/text/english.js';
import { fileFault, UserError } from './failure.js';

/** UTF-16 takes up to twice the bytes. Reading stops here, so that a huge file fails at once. */
const MOST_BYTES = 2 * MAX_BYTES + 2;

/** The JSON in a file, or on standard input if the path is `-` or absent. */
export async function readJson(path: string | undefined, code: ErrorCode = 'bad-record'): Promise<unknown> {
  if (path === undefined && process.stdin.isTTY)
    throw new UserError('Name a file, or pipe one in. Add --help for more.');
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of path === undefined || path === '-' ? process.stdin : createReadStream(path)) {
      chunks.push(chunk);
      if ((size += chunk.length) > MOST_BYTES) break;
    }
  } catch (error) {
    throw new UserError(`Cannot read ${path ?? 'standard input'}: ${fileFault(error)}.`, 'unreadable');
  }
  if (size > MOST_BYTES) throw failure('too-large', 'record.too-big');
  return parseJson(decodeFile(Buffer.concat(chunks)), code);
}

export function onlyFile(words: string[]): string | undefined {
  if (words.length > 1) throw new UserError(`Name one file, not ${words.length}. Put a move with spaces in quotes.`);
  return words[0];
}
