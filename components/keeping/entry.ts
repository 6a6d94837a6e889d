// A saved game as it is stored: its record, with `savedFor` and `saved` among the keys.

import { checkRecord } from '../../src/records/index.js';
import { beginsWith } from '../../src/referee/moves.js';
import { hashText } from '../../src/seed.js';
import type { GameRecord } from '../../src/types.js';
import type { Mistake } from '../session/reviewer.js';

export interface Entry {
  id: string;
  record: GameRecord;
  /** The settings of the page on which it was last played, so that a reload there resumes it. */
  savedFor: string;
  /** When it was last opened or changed, in milliseconds since 1970. 0 if that is not known. */
  at: number;
  /** When it was first saved. */
  begun?: number;
  /** How many moves are past changing, since they were opened or ended the game. Undefined for none at all. */
  fixed?: number;
  /** Whether the player has since turned to another game, so that this one does not resume by itself. */
  left?: boolean;
  study?: boolean;
  /** The player's mean loss, once the game has been reviewed. */
  loss?: number;
  /** The mistakes that the review found in people's moves. */
  mistakes?: readonly Mistake[];
}

export function writeEntry({ record, savedFor, ...saved }: Entry): string {
  return JSON.stringify({ ...record, savedFor, saved });
}

/** Undefined if the text is damaged, or of a newer format. An entry that has no `saved` is named after its text. */
export function readEntry(text: string): Entry | undefined {
  try {
    const { savedFor, saved, ...record } = JSON.parse(text);
    const { id, at, begun, fixed, left, study, loss, mistakes } = saved ?? {};
    const asNumber = (value: unknown): number | undefined => (Number.isFinite(value) ? Number(value) : undefined);
    return {
      id: typeof id === 'string' ? id : hashText(text).toString(36),
      record: checkRecord(record),
      savedFor: String(savedFor ?? ''),
      at: asNumber(at) ?? 0,
      begun: asNumber(begun),
      fixed: asNumber(fixed),
      left: left === true || undefined,
      study: study === true || undefined,
      loss: asNumber(loss),
      mistakes: Array.isArray(mistakes) ? mistakes.filter((each) => record.moves[each?.index] && each.best) : undefined,
    };
  } catch {
    return undefined;
  }
}

/** A game that was dealt and never touched. Nothing is lost with it. */
export const isBlank = ({ record, fixed }: Entry): boolean =>
  record.moves.length === 0 && fixed === undefined && !record.meta?.notes && !record.meta?.marks;

export const dealOf = ({ game, players, seed, options, start }: GameRecord): string =>
  JSON.stringify([game, players, seed, options, start]);

/** Whether `longer` is the same game as `shorter`, as far as that goes. */
export const continues = (longer: GameRecord, shorter: GameRecord): boolean =>
  dealOf(longer) === dealOf(shorter) && beginsWith(longer.moves, shorter.moves);
