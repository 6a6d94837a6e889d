import { Field, findName } from '../field.js';
import { copyPlain } from '../plain.js';
import { checkSeed, randomSeed } from '../seed.js';
import { failure, quote } from '../text/english.js';
import type { GameRecord, Options, OptionValue } from '../types.js';
import { checkFormat, checkGame, checkPlayers, checkViewHeader } from './header.js';
import { newGameOptions, resolveOptions } from '../binding/options.js';

export const MAX_MOVES = 20_000;
export const MAX_BYTES = 2 ** 20;
/** The most that a file of a record may take: UTF-16 needs up to twice the bytes, and its mark. */
export const MAX_FILE_BYTES = 2 * MAX_BYTES + 2;
/** Only a record with `start` has this format, so that older copies of the script read all others. */
export const FORMAT_WITH_START = 2;

export function checkTextSize(text: string): void {
  // A UTF-16 unit is one to three bytes of UTF-8, so most texts need no encoding.
  const fits =
    text.length * 3 <= MAX_BYTES || (text.length <= MAX_BYTES && new TextEncoder().encode(text).length <= MAX_BYTES);
  if (!fits) throw failure('too-large', 'record.too-big');
}

function checkLength({ length }: unknown[]): void {
  if (length > MAX_MOVES) throw failure('too-large', 'record.too-long', { limit: MAX_MOVES, count: length });
}

/** Throws if a checked record has since grown past a limit. */
export function checkLimits(record: GameRecord): void {
  checkLength(record.moves);
  checkTextSize(JSON.stringify(record));
}

function checkMoves(field: Field): string[] {
  const moves = field.value;
  if (!Array.isArray(moves)) return field.expected('moves');
  checkLength(moves);
  const odd = moves.findIndex((move) => typeof move !== 'string');
  if (odd >= 0) field.list(0, MAX_MOVES)[odd].text();
  return [...moves];
}

function asJson(record: GameRecord, field: Field): string {
  try {
    return JSON.stringify(record);
  } catch {
    return field.impossible('problem.not-json');
  }
}

/** The options that were given, as the game spells them. */
function respell(given: Field, options: Options): Options {
  const names = Object.keys(options);
  const entries = Object.entries(given.or({}).object()).map(([key, value]) => {
    const name = names[findName(names, key)];
    return [name, value === null || value === undefined ? value : options[name]];
  });
  return Object.fromEntries(entries);
}

type Heading = Pick<GameRecord, 'game' | 'players' | 'options'>;

function checkHeading(source: Field): Heading {
  const info = checkGame(source.get('game'));
  const given = source.get('options');
  return {
    game: info.id,
    players: checkPlayers(source.get('players'), info),
    options: respell(given, resolveOptions(info, given.value)),
  };
}

/** Every option is written out, since one that a record leaves out need not mean what a new game has. */
function newHeading(setup: Field): Heading {
  const info = checkGame(setup.get('game'));
  const players = checkPlayers(setup.get('players').or(info.minPlayers), info);
  return { game: info.id, players, options: newGameOptions(info, setup.get('options').value) };
}

/** The game, the players and the options are those of the starting position. Any that are given too must agree. */
function checkHeadingAgainst(source: Field, start: Field): Heading {
  const { info, players, options } = checkViewHeader(start);
  function agree(field: Field, value: OptionValue): void {
    if (!field.isMissing && findName([value], field.value) < 0) {
      field.impossible('problem.not-as-start', { value: quote(value) });
    }
  }
  agree(source.get('game'), info.id);
  agree(source.get('players'), players);
  const given = source.get('options').or({}).byName(Object.keys(options));
  Object.values(options).forEach((value, index) => agree(given[index], value));
  return { game: info.id, players, options };
}

/** A copy of a well-formed record, with all its unknown keys. Whether the moves are legal is the core's to say. */
export function checkRecord(value: unknown): GameRecord {
  const field = new Field(value, 'bad-record', 'record');
  const heading =
    checkFormat(field, FORMAT_WITH_START) === FORMAT_WITH_START
      ? checkHeadingAgainst(field, field.get('start'))
      : checkHeading(field);
  const seed = checkSeed(field.get('seed'));
  const moves = checkMoves(field.get('moves'));
  field.get('meta').or({}).object();
  const record = copyPlain({ ...field.object(), ...heading, seed, moves: [] }, 'bad-record') as unknown as GameRecord;
  record.moves = moves;
  checkTextSize(asJson(record, field));
  return record;
}

/** A record with no moves. `checkStart` checks a starting position, and gives it as the record will hold it. */
export function newRecord(setup: unknown, checkStart: (view: unknown) => unknown = (view) => view): GameRecord {
  const field = new Field(setup, 'bad-option', 'setup').only(['game', 'players', 'seed', 'options', 'meta', 'start']);
  const hasStart = !field.get('start').isMissing;
  const start = hasStart && checkStart(field.get('start').value);
  const { game, players, options } = hasStart
    ? checkHeadingAgainst(field, new Field(start, 'bad-view', 'view'))
    : newHeading(field);
  const meta = field.get('meta');
  return checkRecord({
    format: start ? FORMAT_WITH_START : 1,
    game,
    players,
    seed: field.get('seed').isMissing ? randomSeed() : checkSeed(field.get('seed')),
    options,
    ...(start ? { start } : {}),
    moves: [],
    ...(meta.isMissing ? {} : { meta: meta.object() }),
  });
}
