// Records and views from what people save, paste and type.

import { Field } from '../field.js';
import { copyPlain } from '../plain.js';
import type { GameRecord, Statement, View } from '../types.js';
import { checkRecord } from './check.js';
import { checkViewHeader, looksLikeView } from './header.js';
import { checkRecordKeys, checkViewKeys } from './keys.js';
import { readJson } from './parse.js';

/** A record or a view, with what its author should be told of it. */
export type Content = ({ record: GameRecord; view?: undefined } | { view: View; record?: undefined }) & {
  warnings: Statement[];
};

/**
 * Reads a record or a view from a file's bytes, from text or from parsed JSON. A record's shape is checked here, and a
 * view's game, players and options. The engine checks the moves and the pieces when they are first used.
 * `path` is where it lies in a larger file, for its warnings.
 */
export function readContent(given: Uint8Array | string | object, path: string = ''): Content {
  const { value, warnings } = readJson(given);
  if (!looksLikeView(value)) {
    const record = checkRecord(value);
    return { record, warnings: [...warnings, ...checkRecordKeys(record, path)] };
  }
  const copy = copyPlain(value, 'bad-view') as View;
  const { info, options } = checkViewHeader(new Field(copy, 'bad-view', 'view'));
  const view = { ...copy, game: info.id, options };
  return { view, warnings: [...warnings, ...checkViewKeys(view, path)] };
}
