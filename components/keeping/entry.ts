// A saved game or study as it is stored: its record, with `savedFor` and `saved` among the keys.

import { checkRecord } from '../../src/records/index.js';
import { asText, asTexts, titleOf } from '../../src/referee/meta.js';
import { beginsWith } from '../../src/referee/moves.js';
import { readTree, treeHolds } from '../../src/referee/variations.js';
import { hashText } from '../../src/seed.js';
import type { GameRecord, ReviewedMove } from '../../src/types.js';

/** The place of a turn that was at fault, the better move, and the turn's moves if it has more than one. */
export type Mistake = Pick<ReviewedMove, 'index' | 'best'> & { length?: number };

export interface Entry {
  id: string;
  record: GameRecord;
  /** The settings of the page on which it was last played, so that the next visit there resumes it. */
  savedFor: string;
  /** Which widget of that page, where they share the default key. Undefined for the first. */
  widget?: string;
  /** When it was last opened or changed, in milliseconds since 1970. 0 if that is not known. */
  at: number;
  /** When it was first saved. */
  begun?: number;
  /** Undoing below this move count forks the saved game. Undefined if nothing came with it and it has not ended. */
  fixed?: number;
  /** How many of its first moves came with it, and so are not the player's. */
  given: number;
  /** Whether it is someone else's, which the player has opened and not played on. */
  opened?: boolean;
  /** Whether the player has since turned to another game, so that this one does not resume by itself. */
  left?: boolean;
  study?: boolean;
  /** The moves that lead to the position at which a study was left. */
  path?: string[];
  /** The id of the table at which it was played. */
  table?: string;
  /** The mean loss of the person's seat, once the game has been reviewed. */
  loss?: number;
  /** What each habit cost that seat, by its code, once the game has been reviewed. */
  habits?: Record<string, number>;
  /** The mistakes that the review found in people's moves. */
  mistakes?: readonly Mistake[];
}

export function writeEntry({ record, savedFor, ...saved }: Entry): string {
  return JSON.stringify({ ...record, savedFor, saved });
}

const asNumber = (value: unknown): number | undefined => (Number.isFinite(value) ? Number(value) : undefined);

const asCosts = (value: unknown): Record<string, number> | undefined =>
  value && typeof value === 'object'
    ? Object.fromEntries(Object.entries(value).filter(([, cost]) => Number.isFinite(cost)))
    : undefined;

/** Undefined if the text is damaged, or of a newer format. An entry that has no `saved` is named after its text. */
export function readEntry(text: string): Entry | undefined {
  try {
    const { savedFor, saved, ...stored } = JSON.parse(text);
    const { id, widget, at, begun, fixed, given, opened, left, study, path, table, loss, habits, mistakes } =
      saved ?? {};
    // Release 657338e saved studies whose notes take them past a record's limits.
    const record = study ? { ...checkRecord({ ...stored, meta: {} }), meta: stored.meta ?? {} } : checkRecord(stored);
    // Nor did it say whose a game was. One that ended as it was first saved, or has moves past `fixed`, came from elsewhere.
    const wasBrought = given === undefined && !record.meta?.online && (begun === at || fixed < record.moves.length);
    return {
      id: typeof id === 'string' ? id : hashText(text).toString(36),
      record,
      savedFor: asText(savedFor),
      widget: asText(widget) || undefined,
      at: asNumber(at) ?? 0,
      begun: asNumber(begun),
      fixed: asNumber(fixed),
      given: asNumber(wasBrought ? fixed : given) ?? 0,
      opened: opened === true || (wasBrought && !study && fixed === record.moves.length) || undefined,
      left: left === true || undefined,
      study: study === true || undefined,
      path: path && asTexts(path),
      table: asText(table) || undefined,
      loss: asNumber(loss),
      habits: asCosts(habits),
      mistakes: Array.isArray(mistakes) ? mistakes.filter((each) => record.moves[each?.index] && each.best) : undefined,
    };
  } catch {
    return undefined;
  }
}

/** A game that was dealt and never touched. Nothing is lost with it. */
export const isBlank = ({ record: { moves, meta }, fixed }: Entry): boolean =>
  moves.length === 0 && fixed === undefined && !meta?.notes && !meta?.marks && !meta?.title;

/** Whether the player played it from its first move, so that it counts in their results and their mean loss. */
export const isOwn = ({ given, opened, study }: Entry): boolean => given === 0 && !opened && !study;

export function inOrderPlayed(entries: readonly Entry[]): Entry[] {
  const dateOf = ({ record }: Entry): string => String(record.meta?.date ?? '');
  return entries.toSorted((a, b) => dateOf(a).localeCompare(dateOf(b)) || (a.begun ?? a.at) - (b.begun ?? b.at));
}

export const ownMistakes = ({ mistakes = [], given, study }: Entry): Mistake[] =>
  study ? [] : mistakes.filter(({ index }) => index >= given);

export const isSameRecord = (one?: GameRecord, other?: GameRecord): boolean =>
  one === other || (one?.moves.length === other?.moves.length && JSON.stringify(one) === JSON.stringify(other));

export const dealOf = ({ game, players, seed, options, start }: GameRecord): string =>
  JSON.stringify([game, players, seed, options, start]);

/** Whether `longer` is the same game as `shorter`, as far as that goes. */
export const continues = (longer: GameRecord, shorter: GameRecord): boolean =>
  dealOf(longer) === dealOf(shorter) && beginsWith(longer.moves, shorter.moves);

/** Whether every move, note and arrow of `part` is in `whole`, and its title too. */
export const holds = (whole: Entry, part: Entry): boolean =>
  whole.study === part.study &&
  dealOf(whole.record) === dealOf(part.record) &&
  ['', titleOf(whole.record.meta)].includes(titleOf(part.record.meta)) &&
  treeHolds(readTree(whole.record).root, readTree(part.record).root);

/** The id that an entry shares with those that went another way under the same one. */
export const kinOf = ({ id }: Entry): string => id.split('+')[0];

export const forkId = (entry: Entry): string =>
  `${kinOf(entry)}+${hashText(JSON.stringify(entry.record)).toString(36)}`;
