// Left to the network, two bots block each other until the cubes run out. So a bot gives a little of its chance for
// coming nearer to the target: a beginner always, and any other once it has chance to spare. An analysis never does.

import { ANALYSIS, BEGINNER } from '../../../search/request';
import { Board } from '../board';
import { describe } from './features';
import { OWN, SeatInputs } from './inputs';
import { evaluateInputs } from './network';

/** What a bot in full haste adds to a score for each point that its shortfall shrinks. */
const FULL_HASTE: i32 = 15;
/** Short of that, it gains 1 for each `HASTE_STEP` by which its evaluation passes this, which with two seats is about 90%. */
const CLEAR_LEAD: i32 = 200;
const HASTE_STEP: i32 = 12;

/** The points that a seat would lack if it sold its best lot, and those if it made its best sale. */
@inline
function shortfallOf(inputs: SeatInputs): i32 {
  return <i32>(<u16>inputs.gapsWithBestLot) + <i32>(<u16>inputs.gapsWithBestSale);
}

/** The root's mover must have been described. */
function rateFor(role: i32, root: Board): i32 {
  if (role == ANALYSIS) return 0;
  if (role == BEGINNER) return FULL_HASTE;
  const spare = evaluateInputs(root.players, root.turn) - CLEAR_LEAD;
  return min(max(spare / HASTE_STEP, 0), FULL_HASTE);
}

@unmanaged
export class Haste {
  /** The seat that the search is for. */
  seat: i32;
  private rate: i32;
  private firstShortfall: i32;

  reset(root: Board, role: i32): void {
    this.seat = root.turn;
    describe(root, root.turn);
    this.rate = rateFor(role, root);
    this.firstShortfall = shortfallOf(OWN);
  }

  /** What to add to the seat's score in a position where it has those inputs. */
  @inline
  bonus(inputs: SeatInputs): i32 {
    return this.rate * (this.firstShortfall - shortfallOf(inputs));
  }
}
