// A line that begins at an entered position goes on with a deal of what that left out.

import type { ElfenlandView } from '../../../src/games/elfenland/types.js';
import { cardCount } from './words.js';

/** Which of the things that only the view's seat sees, and the row, come from that deal. */
export function supposedIn(view: ElfenlandView, start?: ElfenlandView): Record<string, boolean> {
  if (!start || view.seat === null) return {};
  const [given, own] = [start.seats[view.seat], view.seats[view.seat]];
  const isLater = view.round > start.round;
  return {
    hand: (isLater || given.hiddenCards > 0) && !own.hiddenCards,
    counters: (isLater || given.secretCounters.includes(null)) && own.secretCounters.some(Boolean),
    goal: !given.townCard,
    row: view.phase === 'draw' && (isLater || view.row.some((kind, slot) => kind !== start.row[slot])),
  };
}

export function asEntered(view: ElfenlandView, start: ElfenlandView): ElfenlandView {
  if (view.seat === null) return view;
  const { hand, counters, goal, row } = supposedIn(view, start);
  const own = view.seats[view.seat];
  const entered = {
    ...own,
    ...(hand && { hand: {}, hiddenCards: cardCount(own) }),
    ...(counters && { secretCounters: own.secretCounters.map(() => null) }),
    ...(goal && { townCard: null }),
  };
  const isKept = (slot: number): boolean => !row || (view.round === start.round && view.row[slot] === start.row[slot]);
  return {
    ...view,
    row: view.row.map((kind, slot) => (isKept(slot) ? kind : null)),
    seats: view.seats.with(view.seat, entered),
  };
}
