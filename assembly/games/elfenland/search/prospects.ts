// The outlook after each way out of a town, remembered. The worlds of a search lead the planner to the same places again
// and again, so the network is seldom run.

import { distance, exitsOf, MAX_EXITS } from '../map';
import { focus, frameKey, goal, isLastPlanned, POINT, prospectAt } from './outlook';
import { worths } from './worths';

const ENTRY_BITS: i32 = 14;
const ENTRY_BYTES: i32 = 64;
const ENTRIES: usize = heap.alloc(ENTRY_BYTES << ENTRY_BITS);

/** Three lists with 16 bits for each exit, and then the key. */
@unmanaged
export class Prospects {
  /** The merit of ending the round there, with nothing kept. */
  @inline
  prospect(exit: i32): i32 {
    return load<i16>(changetype<usize>(this) + <usize>(exit << 1));
  }

  /** How good a place it is to go on from. */
  @inline
  promise(exit: i32): i32 {
    return load<i16>(changetype<usize>(this) + <usize>(exit << 1), 4 * MAX_EXITS);
  }

  /** Of the town and the markers. */
  @inline
  hash(exit: i32): i32 {
    return load<u16>(changetype<usize>(this) + <usize>(exit << 1), 2 * MAX_EXITS);
  }
}

const KEY_OFFSET: i32 = 6 * MAX_EXITS;

export function forgetProspects(): void {
  memory.fill(ENTRIES, 0, ENTRY_BYTES << ENTRY_BITS);
}

/** The routes to every marker, always going to the nearest, and then to the town card. */
function routesToFinish(town: i32, wanted: u32): i32 {
  let routes = 0;
  while (wanted) {
    let nearest = i32.MAX_VALUE;
    for (let rest = wanted; rest; rest &= rest - 1) {
      const next = <i32>ctz(rest);
      // Of two as near, the one further from the town card goes first.
      nearest = min(nearest, (distance(town, next) << 8) | ((7 - distance(goal, next)) << 5) | next);
    }
    routes += nearest >> 8;
    town = nearest & 31;
    wanted ^= 1 << town;
  }
  return routes + distance(goal, town);
}

/** Before the last round the outlook knows what lies near. In the last, a prospect knows only the score. */
function promiseAt(town: i32, wanted: u32, prospect: i32): i32 {
  if (!isLastPlanned) return prospect;
  return prospect + distance(goal, town) * POINT - routesToFinish(town, wanted) * worths.route;
}

function workOut(entry: usize, town: i32, wanted: u32): void {
  const exits = exitsOf(town);
  focus(wanted);
  for (let exit = 0; exit < exits.count; exit++) {
    const next = exits.town(exit);
    const left = wanted & ~(1 << next);
    const place = (left << 5) | next;
    const prospect = prospectAt(next);
    store<i16>(entry + <usize>(exit << 1), prospect);
    store<i16>(entry + <usize>(exit << 1), promiseAt(next, left, prospect), 4 * MAX_EXITS);
    store<u16>(entry + <usize>(exit << 1), (place * 0x9e3779b1) >> 16, 2 * MAX_EXITS);
  }
}

/** For the framed seat. They are the same whatever was asked before, and valid until the next call. */
@inline
export function prospectsFrom(town: i32, wanted: u32): Prospects {
  const key = ((<u64>frameKey) << 32) | (<u64>((wanted << 5) | town));
  const entry = ENTRIES + <usize>((key * 0x9e3779b97f4a7c15) >> (64 - ENTRY_BITS)) * ENTRY_BYTES;
  if (load<u64>(entry, KEY_OFFSET) != key) {
    store<u64>(entry, key, KEY_OFFSET);
    workOut(entry, town, wanted);
  }
  return changetype<Prospects>(entry);
}
