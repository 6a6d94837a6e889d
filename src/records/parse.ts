// JSON as people save, paste and type it.

import parseJson5 from 'json5/lib/parse.js';
import type { ErrorCode } from '../errors.js';
import { Field } from '../field.js';
import { failure } from '../text/english.js';
import type { GameRecord } from '../types.js';
import { checkRecord, checkTextSize } from './check.js';

const FENCE = /^```\w*|```$/g;
const CURLY_QUOTES = /[“”„]/g;

/** JSON from a file as editors save it and people type it. */
export function parseJson(text: string, code: ErrorCode): unknown {
  checkTextSize(new Field(text, code, 'record').text());
  // `trim` takes a byte-order mark too.
  const trimmed = text.trim();
  if (trimmed === '') throw failure(code, 'record.empty');
  try {
    // Many times quicker, for the files that need no leniency.
    return JSON.parse(trimmed);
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
    return parseJson5(json);
  } catch (error) {
    if (others.length > 0 && others[0] !== json) return parseLoosely(others, code);
    const { lineNumber: line, columnNumber: column } = error as { lineNumber: number; columnNumber: number };
    throw failure(code, 'record.not-json', { problem: 'problem.syntax', line, column });
  }
}

/** Reads a record from JSON text and checks its shape. The engine checks its moves when it is first used. */
export const parseRecord = (text: string): GameRecord => checkRecord(parseJson(text, 'bad-record'));

/** A file's text, whether it was saved as UTF-8, as UTF-16 or in Windows' western code page, and any guess. */
export function decode(bytes: Uint8Array): { text: string; guess?: string } {
  const [first, second] = bytes;
  // Without `stream`, some versions of Node read Windows' code page as Latin-1.
  const as = (encoding: string): string => new TextDecoder(encoding).decode(bytes, { stream: true });
  if (first === 0xff && second === 0xfe) return { text: as('utf-16le') };
  if (first === 0xfe && second === 0xff) return { text: as('utf-16be') };
  if (first > 0 && second === 0) return { text: as('utf-16le'), guess: 'UTF-16' };
  if (first === 0 && second > 0) return { text: as('utf-16be'), guess: 'UTF-16' };
  try {
    return { text: new TextDecoder('utf-8', { fatal: true }).decode(bytes) };
  } catch {
    return { text: as('windows-1252'), guess: 'Windows-1252' };
  }
}

export const decodeFile = (bytes: Uint8Array): string => decode(bytes).text;
