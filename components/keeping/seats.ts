// The seats that this browser holds at tables, each under a key of its own so that no tab overwrites another's.

import type { Pass } from '../../src/online/links.js';
import type { Library } from './library.js';

const SEAT = 'crossways-seat:';
const TAB = 'crossways-tab:';

export interface SavedSeat extends Pass {
  token: string;
  server: string;
  game: string;
  /** When it was last sat in. */
  at: number;
  /** Whether its own link has been offered, and that answered. */
  linkOffered?: boolean;
  /** Whether the seat at its rematch has been saved. If that is deleted, it then stays so. */
  rematchSaved?: boolean;
}

export const seatKey = ({ table, token }: Pass): string => `${SEAT}${table}:${token}`;

export const savedSeat = ({ notes }: Library, pass: Pass): SavedSeat | undefined =>
  notes.read(seatKey(pass)) as SavedSeat | undefined;

/** Saves a seat, as this tab's own at its table. It says whether a reload will find it. */
export function saveSeat(library: Library, seat: Omit<SavedSeat, 'at'>): boolean {
  library.tabNotes.write(TAB + seat.table, seat.token);
  library.notes.write(seatKey(seat), { ...savedSeat(library, seat), ...seat, at: Date.now() });
  library.act();
  return !library.notes.isHeld(seatKey(seat));
}

export function amendSeat(library: Library, pass: Pass, changes: Partial<SavedSeat>): void {
  const seat = savedSeat(library, pass);
  if (seat) library.notes.write(seatKey(pass), { ...seat, ...changes });
}

/** Saves the seat that the same token holds at the table of a rematch. It says whether that was news. */
export function saveRematch(library: Library, pass: Pass, table: string): boolean {
  const seat = savedSeat(library, pass);
  if (!seat || seat.rematchSaved) return false;
  const { token, server, game } = seat;
  saveSeat(library, { table, token, server, game });
  amendSeat(library, pass, { rematchSaved: true });
  return true;
}

export const forgetSeat = ({ notes }: Library, pass: Pass): void => notes.write(seatKey(pass));

/** At every server, the latest first. */
export const allSeats = ({ notes }: Library): SavedSeat[] =>
  notes
    .keys(SEAT)
    .filter((key) => seatKey(notes.read(key) as SavedSeat) === key)
    .map((key) => notes.read(key) as SavedSeat)
    .sort((a, b) => b.at - a.at);

/** The seats at one server. A token is never to be sent to any other. */
export const savedSeats = (library: Library, server: string): SavedSeat[] =>
  allSeats(library).filter((seat) => seat.server === server);

/** This tab's seat at a table, or else the browser's latest there. */
export function seatAt(library: Library, server: string, table: string): (SavedSeat & { isTabs: boolean }) | undefined {
  const token = library.tabNotes.read(TAB + table);
  const seats = savedSeats(library, server).filter((seat) => seat.table === table);
  const seat = seats.find((each) => each.token === token) ?? seats[0];
  return seat && { ...seat, isTabs: seat.token === token };
}
