// Which saved game a page resumes.

import { infoOf } from '../../src/games/catalogue.js';
import { newGameOptions, resolveOptions } from '../../src/records/index.js';
import { seatsOf } from '../../src/referee/meta.js';
import { beginsWith } from '../../src/referee/moves.js';
import { AUTO_BOT, levelOf } from '../../src/referee/seats.js';
import { hashText } from '../../src/seed.js';
import type { GameRecord, Options } from '../../src/types.js';
import { isBlank, type Entry } from './entry.js';

/** The game that a page's settings ask for. */
export interface PageGame {
  record: GameRecord;
  seats: string[];
  /** Only those that the page names. It may have saved a game while the others had other defaults. */
  options: Options;
  /** Whether the page chose the seed. */
  seeded: boolean;
  study: boolean;
  /** As in an entry. */
  widget?: string;
}

/** The same page, had it named another game. */
export function forGame(page: PageGame, game: string): PageGame {
  if (game === page.record.game) return page;
  return { ...page, options: {}, record: { ...page.record, game, options: newGameOptions(infoOf(game), {}) } };
}

type Setup = [game: string, seats: string[], options: Options, seed: string | false, start?: number];

function setupOf({ game, options, seed, start }: GameRecord, seats: string[], seeded: boolean): Setup {
  const setup: Setup = [game, seats, resolveOptions(infoOf(game), options), seeded && seed];
  if (start) setup.push(hashText(JSON.stringify(start)));
  return setup;
}

const openingOf = ({ moves }: GameRecord): string => `${moves.length}${moves.at(-1) ?? ''}`;

/** What an entry's `savedFor` holds. */
export const signatureOf = ({ record, seats, seeded }: PageGame): string =>
  JSON.stringify(setupOf(record, seats, seeded)) + openingOf(record);

function suits([game, seats, options, ...rest]: Setup, page: PageGame): boolean {
  const asked = seats.map((seat, place) => (page.seats[place] === AUTO_BOT && levelOf(seat) ? AUTO_BOT : seat));
  // Options are filled in now, since an entry may have been written before one of them existed.
  const text = JSON.stringify([game, asked, resolveOptions(infoOf(game), options), ...rest]);
  return [page.record, { ...page.record, options: page.options }].some(
    (record) => text === JSON.stringify(setupOf(record, page.seats, page.seeded)),
  );
}

function wasSavedFor({ savedFor }: Entry, page: PageGame): boolean {
  const end = savedFor.lastIndexOf(']') + 1;
  try {
    return savedFor.slice(end) === openingOf(page.record) && suits(JSON.parse(savedFor.slice(0, end)), page);
  } catch {
    return false;
  }
}

function carriesOn(entry: Entry, page: PageGame): boolean {
  const { record } = entry;
  const seats = record.meta?.seats ? seatsOf(record.meta) : page.seats;
  return suits(setupOf(record, seats, page.seeded), page) && beginsWith(record.moves, page.record.moves);
}

/** The entries that were last played on this page, and then those that carry on the page's own game. */
export function resumable(entries: readonly Entry[], page: PageGame): Entry[] {
  const open = entries.filter(
    ({ record, left, study, widget }) =>
      !left && widget === page.widget && record.game === page.record.game && Boolean(study) === page.study,
  );
  // A deal that was never touched is no reason to play by yesterday's defaults.
  const own = open.filter((entry) =>
    isBlank(entry) ? entry.savedFor === signatureOf(page) : wasSavedFor(entry, page),
  );
  return [...own, ...open.filter((entry) => !own.includes(entry) && !isBlank(entry) && carriesOn(entry, page))];
}
