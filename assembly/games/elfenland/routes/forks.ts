// The stack of the journey search.

import { MAX_HAND, Purse } from '../bag';
import { LANE_COUNT } from './graph';
import { Path } from './path';

/** Each holds a byte for each lane. */
export enum List {
  Towns,
  Kinds,
  Prices,
  /** To the town card, after the lane. */
  Distances,
  /** How many routes could still cost one card after the lane, times 16. */
  Bargains,
}

const LISTS_AT: i32 = 32;
const FORK_BYTES: i32 = LISTS_AT + (List.Bargains + 1) * LANE_COUNT;

/** A town on the way that has lanes left to try, and how the traveller came there. */
@unmanaged
export class Fork {
  purse: Purse;
  towns: u64;
  path: Path;
  untried: u32;

  @inline
  get above(): Fork {
    return changetype<Fork>(changetype<usize>(this) + FORK_BYTES);
  }

  @inline
  get below(): Fork {
    return changetype<Fork>(changetype<usize>(this) - FORK_BYTES);
  }

  @inline
  of(list: List, lane: i32): i32 {
    return load<u8>(changetype<usize>(this) + <usize>lane + <usize>(list * LANE_COUNT), LISTS_AT);
  }

  @inline
  setList(list: List, lanes: v128): void {
    v128.store(changetype<usize>(this) + <usize>(list * LANE_COUNT), lanes, LISTS_AT);
  }
}

/** It never has a lane to try. Above it is room for the start, and for a town after each card. */
export const BOTTOM_FORK = changetype<Fork>(memory.data((MAX_HAND + 2) * FORK_BYTES, 16));
