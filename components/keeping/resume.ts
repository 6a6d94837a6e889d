// Which saved game a page resumes.

import { infoOf } from '../../src/games/catalogue.js';
import { resolveOptions } from '../../src/records/index.js';
import { seatsOf } from '../../src/referee/meta.js';
import { beginsWith } from '../../src/referee/moves.js';
import { hashText } from '../../src/seed.js';
import type { GameRecord, Options } from '../../src/types.js';
import { isBlank, type Entry } from './entry.js';

/** The game that a page's settings ask for. */
export interface PageGame {
  record: GameRecord;
  seats: string[];
  /** Whether the page chose the seed. */
  seeded: boolean;
  study: boolean;
}

type Setup = [game: string, seats: string[], options: Options, seed: string | false, start?: number];

/** Options are filled in now, since an entry may have been written before one of them existed. */
const spell = ([game, seats, options, ...rest]: Setup): string =>
  JSON.stringify([game, seats, resolveOptions(infoOf(game), options), ...rest]);

function setupOf({ game, options, seed, start }: GameRecord, seats: string[], seeded: boolean): string {
  const setup: Setup = [game, seats, options, seeded && seed];
  if (start) setup.push(hashText(JSON.stringify(start)));
  return spell(setup);
}

/** What an entry's `savedFor` holds. */
export const signatureOf = ({ record, seats, seeded }: PageGame): string =>
  `${setupOf(record, seats, seeded)}${record.moves.length}${record.moves.at(-1) ?? ''}`;

function respell(savedFor: string): string {
  const end = savedFor.lastIndexOf(']') + 1;
  try {
    return spell(JSON.parse(savedFor.slice(0, end))) + savedFor.slice(end);
  } catch {
    return savedFor;
  }
}

function carriesOn(entry: Entry, page: PageGame): boolean {
  const { record } = entry;
  const seats = record.meta?.seats ? seatsOf(record.meta) : page.seats;
  const isAlike = setupOf(record, seats, page.seeded) === setupOf(page.record, page.seats, page.seeded);
  return isAlike && !isBlank(entry) && beginsWith(record.moves, page.record.moves);
}

/** The entries that were last played on this page, and then those that carry on the page's own game. */
export function resumable(entries: readonly Entry[], page: PageGame): Entry[] {
  const open = entries.filter(
    ({ record, left, study }) => !left && record.game === page.record.game && Boolean(study) === page.study,
  );
  const own = open.filter(({ savedFor }) => respell(savedFor) === signatureOf(page));
  return [...own, ...open.filter((entry) => !own.includes(entry) && carriesOn(entry, page))];
}
