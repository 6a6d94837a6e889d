// The open pillars of the position whose children are being made, judged once for all of them to start from.

import { Placements, PLACEMENTS_BYTES } from '../placements';
import { Position } from '../position';
import { Tiers, TIERS_BYTES } from './tiers';

/** Each of four seats has one open pillar, and one more for each of its two junctions. */
const MOST_PILLARS: i32 = 12;
/** With two seats, each has three junctions. */
export const MOST_OWN_PILLARS: i32 = 4;
const KNOWN: usize = memory.data(MOST_PILLARS * (PLACEMENTS_BYTES + TIERS_BYTES), 16);
export let knownCount: i32 = 0;

@inline
export function known(index: i32): Placements {
  return changetype<Placements>(KNOWN + index * (PLACEMENTS_BYTES + TIERS_BYTES));
}

/** The tiers of a known pillar of the mover or of the next seat. */
@inline
export function tiersOf(placements: Placements): Tiers {
  return changetype<Tiers>(changetype<usize>(placements) + PLACEMENTS_BYTES);
}

export function judgeAll(position: Position): void {
  knownCount = 0;
  const rival = position.nextSeat;
  for (let index = 0; index < position.postCount; index++) {
    const post = position.post(index);
    if (post.open == 0 || position.isOut(post.owner)) continue;
    const placements = known(knownCount++).judge(position, index).judgeMissions(position);
    if (post.owner == position.turn || post.owner == rival) tiersOf(placements).sort(position, placements);
  }
}
