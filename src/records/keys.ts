// Keys that the engine passes over, where someone has probably misspelt one that it reads.

import { closestMatch } from 'leven';
import keysByGame from '../../build/games/view-keys.js';
import { foldName, type Field } from '../field.js';
import type { AnyKeys, Keys } from '../games/view-keys.js';
import { inEnglish, quote } from '../text/english.js';
import type { Fact } from '../text/format.js';
import type { GameRecord, Statement, View } from '../types.js';
import { joinPath } from './parts.js';

const VIEW_KEYS: Record<string, AnyKeys> = keysByGame;
const MOST_WARNINGS = 10;
const RECORD_KEYS = ['format', 'game', 'players', 'seed', 'options', 'start', 'moves', 'meta'];
const META_KEYS = ['title', 'names', 'notes', 'marks', 'variations'];
const COMMON_KEYS: Keys<View> = {
  format: 1,
  game: 1,
  players: 1,
  options: 1,
  seat: 1,
  turn: 1,
  scores: 1,
  winners: 1,
};

function likelyKey(key: string, known: string[]): string | undefined {
  const names = known.map(foldName);
  const match = closestMatch(foldName(key), names, { maxDistance: key.length > 4 ? 2 : 1 });
  return match && known[names.indexOf(match)];
}

function ignored(field: string, likely: string | undefined): Fact {
  const figures = { field: field.slice(0, 80), key: quote(field) };
  return likely ? { code: 'warning.misspelt', figures: { ...figures, likely } } : { code: 'warning.unknown', figures };
}

function* unknownKeys(value: unknown, keys: AnyKeys | 1, path: string): Generator<Fact> {
  if (keys === 1 || typeof value !== 'object' || value === null) return;
  if (Array.isArray(value)) {
    for (const [index, item] of value.entries()) yield* unknownKeys(item, keys, `${path}[${index}]`);
    return;
  }
  for (const [key, item] of Object.entries(value)) {
    const field = joinPath(path, key);
    if (Object.hasOwn(keys, key)) yield* unknownKeys(item, keys[key], field);
    else yield ignored(field, likelyKey(key, Object.keys(keys)));
  }
}

export function checkViewKeys(view: View, path: string = ''): Statement[] {
  const warnings: Statement[] = [];
  for (const fact of unknownKeys(view, { ...COMMON_KEYS, ...VIEW_KEYS[foldName(view.game)] }, path)) {
    if (warnings.push(inEnglish(fact)) === MOST_WARNINGS) break;
  }
  return warnings;
}

/** The warnings for an object in which every key should be among `known`. */
export function unknownKeysOf(field: Field, known: string[]): Statement[] {
  const keys = Object.keys(field.object()).filter((key) => !known.includes(key));
  return keys
    .slice(0, MOST_WARNINGS)
    .map((key) => inEnglish(ignored(joinPath(field.path, key), likelyKey(key, known))));
}

/** Where the owner may add keys, only one that resembles a missing key is worth a warning. */
function misspeltKeys(object: Record<string, unknown>, known: string[], path: string, strays: string[] = []): Fact[] {
  const absent = known.filter((key) => !(key in object) || (key === 'options' && isEmpty(Object(object[key]))));
  return Object.keys(object).flatMap((key) => {
    const likely = strays.includes(key) ? `meta.${key}` : !known.includes(key) && likelyKey(key, absent);
    return likely ? [ignored(joinPath(path, key), likely)] : [];
  });
}

export function checkRecordKeys(record: GameRecord, path: string = ''): Statement[] {
  const facts = [
    ...misspeltKeys({ ...record }, RECORD_KEYS, path, ['marks', 'variations']),
    ...misspeltKeys(record.meta ?? {}, META_KEYS, joinPath(path, 'meta')),
  ];
  if (record.format === 1 && typeof record.start === 'object') facts.push({ code: 'warning.start', figures: {} });
  const inStart = record.format === 1 ? [] : checkViewKeys(record.start as View, joinPath(path, 'start'));
  return [...facts.slice(0, MOST_WARNINGS).map((fact) => inEnglish(fact)), ...inStart];
}

const isEmpty = (object: object): boolean => Object.keys(object).length === 0;
