import { Field } from '../field.js';
import { copyPlain } from '../plain.js';
import { checkSeed, randomSeed } from '../seed.js';
import { failure } from '../text/english.js';
import type { GameRecord } from '../types.js';
import { checkFormat, checkGame, checkPlayers, FORMAT } from './header.js';
import { resolveOptions } from '../binding/options.js';

export const MAX_MOVES = 20_000;
export const MAX_BYTES = 2 ** 20;

export function checkTextSize(text: string): void {
  // A UTF-16 unit is one to three bytes of UTF-8, so most texts need no encoding.
  const fits =
    text.length * 3 <= MAX_BYTES || (text.length <= MAX_BYTES && new TextEncoder().encode(text).length <= MAX_BYTES);
  if (!fits) throw failure('too-large', 'record.too-big');
}

function checkMoves(field: Field): string[] {
  const moves = field.value;
  if (!Array.isArray(moves)) return field.expected('a list of moves');
  if (moves.length > MAX_MOVES)
    throw failure('too-large', 'record.too-long', { limit: MAX_MOVES, count: moves.length });
  const odd = moves.findIndex((move) => typeof move !== 'string');
  if (odd >= 0) field.list(0, MAX_MOVES)[odd].text();
  return [...moves];
}

function asJson(record: GameRecord, field: Field): string {
  try {
    return JSON.stringify(record);
  } catch {
    return field.impossible('it holds a value that JSON cannot');
  }
}

/** A copy of a well-formed record, with all its unknown keys. Whether the moves are legal is the core's to say. */
export function checkRecord(value: unknown): GameRecord {
  const field = new Field(value, 'bad-record', 'The record');
  checkFormat(field);
  const info = checkGame(field);
  const players = checkPlayers(field.get('players'), info);
  const seed = checkSeed(field.get('seed'));
  const moves = checkMoves(field.get('moves'));
  resolveOptions(info, field.get('options').value);
  field.get('meta').or({}).object();
  const options = field.get('options').or({}).value;
  const record = copyPlain(
    { ...field.object(), players, seed, options, moves: [] },
    'bad-record',
  ) as unknown as GameRecord;
  record.moves = moves;
  checkTextSize(asJson(record, field));
  return record;
}

export function newRecord(setup: unknown): GameRecord {
  const field = new Field(setup, 'bad-option', 'The set-up').only(['game', 'players', 'seed', 'options', 'meta']);
  const info = checkGame(field);
  const meta = field.get('meta');
  return checkRecord({
    format: FORMAT,
    game: info.id,
    players: checkPlayers(field.get('players').or(info.minPlayers), info),
    seed: checkSeed(field.get('seed').or(randomSeed())),
    options: field.get('options').value,
    moves: [],
    ...(meta.isMissing ? {} : { meta: meta.object() }),
  });
}
