import { Field } from '../field.js';
import type { ErrorCode } from '../errors.js';
import { failure } from '../text/english.js';
import type { GameRecord } from '../types.js';
import { checkRecord, checkTextSize } from './check.js';

// Each pattern matches a string first, even an unclosed one, so that nothing inside a string is touched or read twice.
const STRING_OR_COMMENT = /("(?:[^"\\]|\\[^])*"?)|\/\/.*|\/\*[^]*?(?:\*\/|$)|^```\w*|```$/g;
const STRING_OR_LAST_COMMA = /("(?:[^"\\]|\\[^])*"?)|,(?=\s*[\]}])/g;

/** Takes out what people add to JSON by hand: comments, a comma after the last item, a Markdown fence. */
const strictJson = (text: string): string => text.replace(STRING_OR_COMMENT, '$1').replace(STRING_OR_LAST_COMMA, '$1');

/** JSON from a file as editors save it and people type it. */
export function parseJson(text: string, code: ErrorCode): unknown {
  checkTextSize(new Field(text, code, 'The record').text());
  // `trim` takes a byte-order mark too.
  const trimmed = text.trim();
  if (trimmed === '') throw failure(code, 'record.empty');
  try {
    return JSON.parse(trimmed);
  } catch (error) {
    try {
      return JSON.parse(strictJson(trimmed));
    } catch {
      throw failure(code, 'record.not-json', { problem: (error as Error).message.replace(/\s+/g, ' ') });
    }
  }
}

/** Reads a record from JSON text and checks its shape. The engine checks its moves when it is first used. */
export const parseRecord = (text: string): GameRecord => checkRecord(parseJson(text, 'bad-record'));

/** A file's text, whether it was saved as UTF-8, as UTF-16 or in Windows' western code page. */
export function decodeFile(bytes: Uint8Array): string {
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || (first > 0 && second === 0))
    return new TextDecoder('utf-16le').decode(bytes);
  if ((first === 0xfe && second === 0xff) || (first === 0 && second > 0))
    return new TextDecoder('utf-16be').decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    // Without `stream`, some versions of Node read this code page as Latin-1.
    return new TextDecoder('windows-1252').decode(bytes, { stream: true });
  }
}
