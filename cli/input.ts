import { createReadStream, existsSync } from 'node:fs';
import { isAbsolute } from 'node:path';
import { convertPathToPattern, globSync } from 'tinyglobby';
import { MAX_FILE_BYTES } from '../src/records/check.js';
import { readContent, type Content } from '../src/records/read.js';
import type { GameRecord, Statement } from '../src/types.js';
import { fileFault, UserError } from './failure.js';
import { oneLine, tellUser } from './terminal.js';

const isStandardInput = (path: string | undefined): path is undefined | '-' => path === undefined || path === '-';

/** A file, or standard input if the path is `-` or absent. Reading stops past the limit, so that a huge file fails at once. */
export async function readBytes(path: string | undefined): Promise<Buffer> {
  if (path === undefined && process.stdin.isTTY)
    throw new UserError('Name a file, or pipe one in. Add --help for more.');
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of isStandardInput(path) ? process.stdin : createReadStream(path)) {
      chunks.push(chunk);
      if ((size += chunk.length) > MAX_FILE_BYTES) break;
    }
  } catch (error) {
    throw new UserError(`Cannot read ${oneLine(path ?? 'standard input')}: ${fileFault(error)}.`, 'unreadable');
  }
  return Buffer.concat(chunks);
}

/** Tells a file's author, on standard error, what was not read. */
export function warnOf(path: string | undefined, warnings: Statement[]): void {
  for (const { text } of warnings) tellUser(`warning: ${isStandardInput(path) ? '' : `${oneLine(path)}: `}${text}`);
}

/** A record or a view. */
export async function readPosition(path: string | undefined): Promise<Content> {
  const source = readContent(await readBytes(path));
  warnOf(path, source.warnings);
  return source;
}

export async function readRecord(path: string | undefined): Promise<GameRecord> {
  const { record } = await readPosition(path);
  if (record) return record;
  throw new UserError(
    'This is a view of one position, and not a record of moves. "crossways hint" takes a view.',
    'bad-record',
  );
}

/** Expands `*` and `?`, which Windows' shells leave to the program. A pattern that matches nothing stays, to be reported. */
export const filesNamed = (words: string[]): string[] =>
  words.flatMap((word) => {
    if (!/[*?]/.test(word) || existsSync(word)) return word;
    const pattern = convertPathToPattern(word).replace(/\\([*?])/g, '$1');
    const files = globSync(pattern, { absolute: isAbsolute(word), expandDirectories: false });
    return files.length > 0 ? files.sort() : word;
  });

export function onlyFile(given: string[]): string | undefined {
  const words = filesNamed(given);
  if (words.length > 1) throw new UserError(`Name one file, not ${words.length}. Put a move with spaces in quotes.`);
  return words[0];
}
