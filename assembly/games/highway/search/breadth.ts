// How a search shares its effort between more moves and deeper lines. A hint has to show a true chance, so an analysis
// looks widely for refutations. A bot needs only the move, and wins more by looking further along fewer.

import { ANALYSIS } from '../../../search/request';

/** The first three are in chances near an even game, and shrink towards a decided one. */
@unmanaged
class Breadth {
  /** How much better than it looks an untested move may be. */
  exploration: f32;
  /** How much worse it is taken to be, when the best move is named. */
  caution: f32;
  /** A child this far below the best has no say in its parent's value. */
  window: f32;
  /** A node's next batch is due when its visits pass this many times the square of its batches so far. */
  widening: f32;
  /** How many children a batch has. */
  batch: f32;
  /** What is added to the promise of a move beside the node's best. */
  neighbourBonus: f32;
}

export const LARGEST_BATCH: i32 = 6;
const BROAD = changetype<Breadth>(memory.data<f32>([0.09, 0.15, 0.15, 1.5, <f32>LARGEST_BATCH, 1]));
const DEEP = changetype<Breadth>(memory.data<f32>([0.05, 0.26, 0.3, 3, 4, 0.4]));

/** That of the search whose turn it is. */
export let breadth: Breadth = BROAD;

export function chooseBreadth(role: i32): void {
  breadth = role == ANALYSIS ? BROAD : DEEP;
}
