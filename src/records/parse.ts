// JSON as people save, paste and type it.

import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import parseJson5 from 'json5/lib/parse.js';
import type { ErrorCode } from '../errors.js';
import { Field } from '../field.js';
import { failure, inEnglish } from '../text/english.js';
import type { GameRecord, Statement } from '../types.js';
import { checkRecord, checkTextSize, MAX_FILE_BYTES } from './check.js';
import { quoteLongIntegers } from './long-integers.js';

const FENCE = /^```\w*|```$/g;
const CURLY_QUOTES = /[“”„]/g;
/** What invalid bytes are decoded as, and what UTF-16 with no byte-order mark is full of. */
const UNREADABLE = /\uFFFD|\0/;

/** JSON from a file as editors save it and people type it. */
export function parseJson(text: string, code: ErrorCode): unknown {
  checkTextSize(new Field(text, code, 'record').text());
  // `trim` takes a byte-order mark too.
  const trimmed = text.trim();
  if (trimmed === '') throw failure(code, 'record.empty');
  try {
    // Many times quicker, for the files that need no leniency.
    return JSON.parse(quoteLongIntegers(trimmed));
  } catch {
    const indent = text.slice(0, text.indexOf(trimmed));
    // Curly quotes stand for straight ones only where an editor has left none of those.
    const straight = trimmed.includes('"') ? trimmed : trimmed.replace(CURLY_QUOTES, '"');
    return parseLoosely(
      [trimmed, straight].map((json) => indent + json.replace(FENCE, '')),
      code,
    );
  }
}

function parseLoosely([json, ...others]: string[], code: ErrorCode): unknown {
  try {
    return parseJson5(quoteLongIntegers(json));
  } catch (error) {
    if (others.length > 0 && others[0] !== json) return parseLoosely(others, code);
    const { lineNumber: line, columnNumber: column } = error as { lineNumber: number; columnNumber: number };
    if (UNREADABLE.test(json.split('\n')[line - 1].slice(0, column))) throw failure(code, 'record.not-utf8');
    throw failure(code, 'record.not-json', { problem: 'problem.syntax', line, column });
  }
}

/** Reads a record from JSON text and checks its shape. The engine checks its moves when it is first used. */
export const parseRecord = (text: string): GameRecord => checkRecord(parseJson(text, 'bad-record'));

/** A file's text: UTF-8, unless a byte-order mark says UTF-16. */
export const decodeFile = (bytes: Uint8Array): string => legacyHookDecode(bytes);

/** The JSON in a file's bytes or in text, with a warning if the bytes were not all valid. Parsed JSON is passed on. */
export function readJson(given: unknown): { value: unknown; warnings: Statement[] } {
  if (typeof given === 'string') return { value: parseJson(given, 'bad-record'), warnings: [] };
  if (!ArrayBuffer.isView(given)) return { value: given, warnings: [] };
  if (given.byteLength > MAX_FILE_BYTES) throw failure('too-large', 'record.too-big');
  const text = decodeFile(given as Uint8Array);
  const warnings = UNREADABLE.test(text) ? [inEnglish({ code: 'warning.encoding', figures: {} })] : [];
  return { value: parseJson(text, 'bad-record'), warnings };
}
