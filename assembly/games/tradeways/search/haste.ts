// Left to the network, two bots block each other until the cubes run out. So a bot gives a little of its chance for
// coming nearer to the target: a weak one always, and a strong one once it has chance to spare. An analysis never does.

import { ANALYSIS, atLevel } from '../../../search/level';
import { Board } from '../board';
import { describe, OWN, SeatInputs } from './features';
import { evaluateInputs } from './network';

/** What a bot in full haste adds to a score for each point that its shortfall shrinks. */
const FULL_HASTE: i32 = 15;
/** By level: the least haste of a bot. */
const LEAST_HASTE: StaticArray<f32> = [15, 15, 15, 0, 0];
/** It gains 1 for each `HASTE_STEP` by which its evaluation passes this, which with two seats is about 90%. */
const CLEAR_LEAD: i32 = 200;
const HASTE_STEP: i32 = 12;

/** The points that a seat would lack if it sold its best lot, and those if it made its best sale. */
@inline
function shortfallOf(inputs: SeatInputs): i32 {
  return <i32>(<u16>inputs.gapsWithBestLot) + <i32>(<u16>inputs.gapsWithBestSale);
}

/** The root's mover must have been described. */
function rateAt(level: i32, root: Board): i32 {
  if (level == ANALYSIS) return 0;
  const spare = evaluateInputs(root.players, root.turn) - CLEAR_LEAD;
  return min(max(spare / HASTE_STEP, <i32>atLevel(LEAST_HASTE, level)), FULL_HASTE);
}

@unmanaged
export class Haste {
  /** The seat that the search is for. */
  seat: i32;
  private rate: i32;
  private firstShortfall: i32;

  reset(root: Board, level: i32): void {
    this.seat = root.turn;
    describe(root, root.turn);
    this.rate = rateAt(level, root);
    this.firstShortfall = shortfallOf(OWN);
  }

  /** What to add to the seat's score in a position where it has those inputs. */
  @inline
  bonus(inputs: SeatInputs): i32 {
    return this.rate * (this.firstShortfall - shortfallOf(inputs));
  }
}
