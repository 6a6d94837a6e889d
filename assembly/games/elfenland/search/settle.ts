// The true merit of ending a round, with the best cards and counter kept. The worlds of a search end in the same few
// ways, so it is remembered.

import { Bag, UNKNOWN } from '../bag';
import { HAND_LIMIT, LAST_ROUND } from '../position';
import { chooseKept, focus, frameKey, Kept, prospectAt, round, TIE_CARD } from './outlook';

@unmanaged
class Settlement extends Kept {
  place: u64;
  holding: u64;
}

const ENTRY_BITS: i32 = 13;
const ENTRY_BYTES = <i32>offsetof<Settlement>();
const ENTRIES: usize = heap.alloc(ENTRY_BYTES << ENTRY_BITS);

/** What the last `settle` chose to take into the next round. */
export let keptCards: Bag = 0;
export let keptCounter: i32 = UNKNOWN;

export function forgetSettlements(): void {
  memory.fill(ENTRIES, 0, ENTRY_BYTES << ENTRY_BITS);
}

/** For the framed seat, which must look ahead: in this town, with `left` cards out of `cards`, and these counters. */
export function settle(town: i32, wanted: u32, cards: Bag, left: i32, counters: Bag): i32 {
  if (round == LAST_ROUND) {
    keptCards = 0;
    keptCounter = UNKNOWN;
    focus(wanted);
    return prospectAt(town) + left * TIE_CARD;
  }
  const count = min(left, HAND_LIMIT);
  const place = ((<u64>frameKey) << 32) | (<u64>((((wanted << 5) | town) << 3) | count));
  const holding = ((<u64>counters) << 32) | (<u64>select<Bag>(cards, 0, count));
  const hash = (place * 0x9e3779b97f4a7c15 + holding) * 0x9e3779b97f4a7c15;
  const entry = changetype<Settlement>(ENTRIES + <usize>(hash >> (64 - ENTRY_BITS)) * ENTRY_BYTES);
  if (entry.place != place || entry.holding != holding) {
    entry.place = place;
    entry.holding = holding;
    focus(wanted);
    chooseKept(town, cards, count, counters, entry);
  }
  keptCards = entry.cards;
  keptCounter = entry.counter;
  return entry.merit;
}
