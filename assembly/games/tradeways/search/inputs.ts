// The network's inputs: one seat, its most dangerous rival, and what they share. Each is about 0 to 64.

export const INPUT_COUNT: i32 = 96;
export const YES: i32 = 16;

/** A seat's *main* good is the one of which it holds most. A *gap* is the points that it would still lack. */
@unmanaged
export class SeatInputs {
  // Each of these five holds an input for each case of the forecast. A *lot* is all of one good, wherever the pawn is.
  gapsWithBestLot: u64;
  gapsWithBestSale: u64;
  lotWins: u64;
  saleWins: u64;
  mainPrices: u64;
  need: i16;
  gapWithMainAtFour: i16;
  gapWithMainAtThree: i16;
  gapWithMainAtTwo: i16;
  gapWithTwoGoodsAtFour: i16;
  gapWithAllAtThree: i16;
  gapWithAllSoldNow: i16;
  mainCubes: i16;
  secondCubes: i16;
  otherCubes: i16;
  secondPrice: i16;
  /** How many columns the main good's path fails to cross. */
  mainMissingColumns: i16;
  mainBreaksAtPawn: i16;
  mainBreaksBehindPawn: i16;
  onArrival: i16;
  canArrive: i16;
  column: i16;
  inFirstColumn: i16;
  inLastColumn: i16;
  movesToWait: i16;

  /** Whether the seat could reach the target with one sale, if it were to move now. */
  @inline
  get winsNow(): bool {
    return <u16>this.saleWins != 0;
  }
}

@unmanaged
class SharedInputs {
  bias: i16;
  lead: i16;
  leadSign: i16;
  /** The idle count, with the sign of the lead. */
  idleLead: i16;
  idle: i16;
  cardsLeft: i16;
  pileEmpty: i16;
  /** The sign of the lead, the more so as the pile runs out. */
  lateLead: i16;
  wholePaths: i16;
  sameMainGood: i16;
  /** Positive if the rival's pawn is further right. */
  columnOrder: i16;
  sameColumn: i16;
  extraSeats: i16;
  /** How close to winning the second most dangerous rival is. */
  thirdDanger: i16;
  touching: i16;
  bothWays: i16;
}

export const INPUTS: usize = memory.data(INPUT_COUNT * 2, 16);
export const OWN = changetype<SeatInputs>(INPUTS);
export const RIVAL = changetype<SeatInputs>(INPUTS + offsetof<SeatInputs>());
export const SHARED = changetype<SharedInputs>(INPUTS + 2 * offsetof<SeatInputs>());
if (2 * offsetof<SeatInputs>() + offsetof<SharedInputs>() != 2 * INPUT_COUNT) ERROR('INPUT_COUNT is wrong');

@inline
export function gap(need: i32, points: i32): i16 {
  return <i16>max(need - points, 0);
}

@inline
export function flag(condition: bool): i16 {
  return <i16>(i32(condition) * YES);
}
