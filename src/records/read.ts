// Records and views from what people save, paste and type.

import { Field } from '../field.js';
import { copyPlain } from '../plain.js';
import { failure } from '../text/english.js';
import type { GameRecord, Statement, View } from '../types.js';
import { checkRecord, MAX_FILE_BYTES } from './check.js';
import { checkViewHeader, looksLikeView } from './header.js';
import { checkRecordKeys, checkViewKeys } from './keys.js';
import { decodeFile, encodingWarnings, parseJson } from './parse.js';

/** A record or a view, with what its author should be told of it. */
export type Content = ({ record: GameRecord; view?: undefined } | { view: View; record?: undefined }) & {
  warnings: Statement[];
};

function readFile(bytes: Uint8Array): Content {
  if (bytes.length > MAX_FILE_BYTES) throw failure('too-large', 'record.too-big');
  const text = decodeFile(bytes);
  const source = readContent(text);
  source.warnings.unshift(...encodingWarnings(text));
  return source;
}

/**
 * Reads a record or a view from a file's bytes, from text or from parsed JSON. A record's shape is checked here, and a
 * view's game, players and options. The engine checks the moves and the pieces when they are first used.
 */
export function readContent(given: Uint8Array | string | object): Content {
  if (ArrayBuffer.isView(given)) return readFile(given as Uint8Array);
  const value = typeof given === 'string' ? parseJson(given, 'bad-record') : given;
  if (!looksLikeView(value)) {
    const record = checkRecord(value);
    return { record, warnings: checkRecordKeys(record) };
  }
  const copy = copyPlain(value, 'bad-view') as View;
  const { info, options } = checkViewHeader(new Field(copy, 'bad-view', 'view'));
  const view = { ...copy, game: info.id, options };
  return { view, warnings: checkViewKeys(view) };
}
