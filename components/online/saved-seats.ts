// The seats that this browser holds, each under a key of its own so that no tab overwrites another's.

import type { Pass } from '../../src/online/links.js';

const SEAT = 'crossways-seat:';
const TAB = 'crossways-tab:';
const NAME = 'crossways-name';

export interface SavedSeat extends Pass {
  token: string;
  server: string;
  game: string;
  /** When it was last sat in. */
  at: number;
}

/** Storage may be blocked or full, or hold what another script left. */
function tolerantly<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

const keyOf = ({ table, token }: Pass): string => `${SEAT}${table}:${token}`;

/** Saves a seat, as this tab's own at its table. It says whether a reload will find it. */
export function saveSeat(seat: Omit<SavedSeat, 'at'>): boolean {
  tolerantly(() => sessionStorage.setItem(TAB + seat.table, seat.token));
  return (
    tolerantly(() => (localStorage.setItem(keyOf(seat), JSON.stringify({ ...seat, at: Date.now() })), true)) ?? false
  );
}

export const forgetSeat = (pass: Pass): void => tolerantly(() => localStorage.removeItem(keyOf(pass)));

/** The seats at one server, the latest first. A token is never to be had for any other. */
export function savedSeats(server: string): SavedSeat[] {
  const keys = tolerantly(() => Array.from({ length: localStorage.length }, (_, place) => localStorage.key(place)!));
  return (keys ?? [])
    .filter((key) => key.startsWith(SEAT))
    .flatMap((key) => tolerantly((): SavedSeat => JSON.parse(localStorage.getItem(key)!)) ?? [])
    .filter((seat) => seat.server === server && keys!.includes(keyOf(seat)))
    .sort((a, b) => b.at - a.at);
}

/** This tab's seat at a table, or else the browser's latest there. */
export function seatAt(server: string, table: string): (SavedSeat & { isTabs: boolean }) | undefined {
  const token = tolerantly(() => sessionStorage.getItem(TAB + table));
  const seats = savedSeats(server).filter((seat) => seat.table === table);
  const seat = seats.find((each) => each.token === token) ?? seats[0];
  return seat && { ...seat, isTabs: seat.token === token };
}

export const savedName = (): string => tolerantly(() => localStorage.getItem(NAME)) ?? '';
export const saveName = (name: string): void => tolerantly(() => localStorage.setItem(NAME, name));
