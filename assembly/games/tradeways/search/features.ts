// A position as the network sees it: one seat, its most dangerous rival, and what they share. Each input is about 0 to 64.

import { byteOf, columnOf, END_ZERO } from '../../../kernels/path-grid';
import { Board, GOODS, START } from '../board';
import { bestWorth, bestWorths, CASES, FIRST_OFFERS, forecast, PRICES, SECOND_OFFERS } from './forecast';

export const INPUT_COUNT: i32 = 96;
const YES: i32 = 16;
const PER_CUBE: i32 = 4;
const MOST_CUBES: i32 = 16;
const MOST_POINTS: i32 = 40;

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
const SHARED = changetype<SharedInputs>(INPUTS + 2 * offsetof<SeatInputs>());
if (2 * offsetof<SeatInputs>() + offsetof<SharedInputs>() != 2 * INPUT_COUNT) ERROR('INPUT_COUNT is wrong');

@inline
function gap(need: i32, points: i32): i16 {
  return <i16>max(need - points, 0);
}

@inline
function cubes(count: i32): i16 {
  return <i16>(min(count, MOST_CUBES) * PER_CUBE);
}

@inline
function flag(condition: bool): i16 {
  return <i16>(i32(condition) * YES);
}

/** A key that orders a seat's goods by cubes held and then by price, and from which all three can be read back. */
@inline
function lot(hand: u32, prices: u32, good: i32): i32 {
  return (byteOf(hand, good) << 8) | (byteOf(prices, good) << 2) | good;
}

@inline
function lotCubes(lot: i32): i32 {
  return lot >> 8;
}

@inline
function lotPrice(lot: i32): i32 {
  return (lot >> 2) & 7;
}

@inline
function describeSales(inputs: SeatInputs, offers: usize, hand: u32, need: i32, main: i32): void {
  const at = changetype<usize>(inputs);
  if (ASC_FEATURE_SIMD) {
    const prices = v128.load(PRICES);
    const worths = i16x8.narrow_i32x4_u(bestWorths(prices, hand), bestWorths(v128.load(offers), hand));
    const gaps = i16x8.sub_sat_u(i16x8.splat(<i16>need), worths);
    const mainPrices = i32x4.shl(v128.and(i32x4.shr_u(prices, main << 3), i32x4.splat(0xff)), 3);
    v128.store(at, gaps, offsetof<SeatInputs>('gapsWithBestLot'));
    v128.store(at, v128.and(i16x8.eq(gaps, i16x8.splat(0)), i16x8.splat(<i16>YES)), offsetof<SeatInputs>('lotWins'));
    inputs.mainPrices = i64x2.extract_lane(i16x8.narrow_i32x4_u(mainPrices, mainPrices), 0);
  } else {
    for (let index: usize = 0; index < <usize>CASES; index++) {
      const prices = load<u32>(PRICES + 4 * index);
      const lotGap = gap(need, bestWorth(prices, hand));
      const saleGap = gap(need, bestWorth(load<u32>(offers + 4 * index), hand));
      store<i16>(at + 2 * index, lotGap, offsetof<SeatInputs>('gapsWithBestLot'));
      store<i16>(at + 2 * index, saleGap, offsetof<SeatInputs>('gapsWithBestSale'));
      store<i16>(at + 2 * index, flag(lotGap == 0), offsetof<SeatInputs>('lotWins'));
      store<i16>(at + 2 * index, flag(saleGap == 0), offsetof<SeatInputs>('saleWins'));
      store<i16>(at + 2 * index, byteOf(prices, main) * 8, offsetof<SeatInputs>('mainPrices'));
    }
  }
}

/** Gives the seat's main good. */
@inline
function describeSeat(board: Board, seat: i32, inputs: SeatInputs, offers: usize): i32 {
  const hand = board.hand(seat);
  const prices = board.prices;
  const lowPair = max(lot(hand, prices, 0), lot(hand, prices, 1));
  const highPair = max(lot(hand, prices, 2), lot(hand, prices, 3));
  const lesser = max(min(lot(hand, prices, 0), lot(hand, prices, 1)), min(lot(hand, prices, 2), lot(hand, prices, 3)));
  const main = max(lowPair, highPair);
  const second = max(min(lowPair, highPair), lesser);
  const held = byteOf(hand, 0) + byteOf(hand, 1) + byteOf(hand, 2) + byteOf(hand, 3);
  const allWorth = board.worth(seat, 0) + board.worth(seat, 1) + board.worth(seat, 2) + board.worth(seat, 3);

  const need = board.need(seat);
  const twoGoods = lotCubes(main) + lotCubes(second);
  inputs.need = <i16>need;
  inputs.gapWithMainAtFour = gap(need, 4 * lotCubes(main));
  inputs.gapWithMainAtThree = gap(need, 3 * lotCubes(main));
  inputs.gapWithMainAtTwo = gap(need, 2 * lotCubes(main));
  inputs.gapWithTwoGoodsAtFour = gap(need, 4 * twoGoods);
  inputs.gapWithAllAtThree = gap(need, 3 * held);
  inputs.gapWithAllSoldNow = gap(need, allWorth);
  inputs.mainCubes = cubes(lotCubes(main));
  inputs.secondCubes = cubes(lotCubes(second));
  inputs.otherCubes = cubes((held - twoGoods) >> 1);
  inputs.secondPrice = <i16>(lotPrice(second) * 8);
  describeSales(inputs, offers, hand, need, main & 3);

  const pawn = board.pawn(seat);
  const column = columnOf(pawn);
  const columns = <i32>board.columns;
  const mainEnd = byteOf(board.ends, main & 3);
  const broken = i32(mainEnd < END_ZERO / 2);
  inputs.mainMissingColumns = <i16>(broken * (columns - mainEnd) * 8);
  inputs.mainBreaksAtPawn = flag(mainEnd == column);
  inputs.mainBreaksBehindPawn = flag(mainEnd < column);
  inputs.onArrival = flag(column == columns);
  inputs.column = <i16>((columns - column) * 8);
  inputs.inFirstColumn = flag(column == 0);
  inputs.inLastColumn = flag(column == columns - 1);
  inputs.canArrive = flag(pawn == START || board.follow(pawn) >= board.firstArrival);

  const wait = seat - <i32>board.turn;
  inputs.movesToWait = <i16>((wait < 0 ? wait + <i32>board.players : wait) * YES);
  return main & 3;
}

/** A rough measure of how close a seat is to the target, from 0 up. */
function danger(board: Board, seat: i32): i32 {
  let most = 0;
  let all = 0;
  for (let good = 0; good < GOODS; good++) {
    const hoped = board.held(seat, good) * (board.price(good) + 3);
    most = max(most, hoped);
    all += hoped;
  }
  return min(max(MOST_POINTS - board.need(seat) + ((most + all) >> 2), 0), 64);
}

/** Fills `INPUTS` for one seat of an unfinished game. */
export function describe(board: Board, seat: i32): void {
  const players = <i32>board.players;
  let rival = board.seatAfter(seat);
  let highest = board.score(rival);
  let thirdDanger = 0;
  if (players > 2) {
    let rivalDanger = danger(board, rival);
    for (let other = board.seatAfter(rival); other != seat; other = board.seatAfter(other)) {
      const otherDanger = danger(board, other);
      thirdDanger = max(thirdDanger, min(rivalDanger, otherDanger));
      if (otherDanger > rivalDanger) rival = other;
      rivalDanger = max(rivalDanger, otherDanger);
      highest = max(highest, board.score(other));
    }
  }
  forecast(board, board.pawn(seat), board.pawn(rival));
  const ownGood = describeSeat(board, seat, OWN, FIRST_OFFERS);
  const rivalGood = describeSeat(board, rival, RIVAL, SECOND_OFFERS);

  const lead = board.score(seat) - highest;
  const sign = i32(lead > 0) - i32(lead < 0);
  const idle = <i32>board.idleMoves;
  const cardsLeft = <i32>board.cardsLeft;
  const columnsApart = columnOf(board.pawn(rival)) - columnOf(board.pawn(seat));
  SHARED.bias = <i16>(2 * YES);
  SHARED.lead = <i16>min(max(lead, -YES), YES);
  SHARED.leadSign = <i16>(sign * YES);
  SHARED.idleLead = <i16>(sign * idle * 2);
  SHARED.idle = <i16>(idle * 2);
  SHARED.cardsLeft = <i16>cardsLeft;
  SHARED.pileEmpty = flag(cardsLeft == 0);
  SHARED.lateLead = <i16>(sign * max(24 - cardsLeft, 0));
  SHARED.wholePaths = <i16>(popcnt((board.prices + 0x07070707) & 0x08080808) * 8);
  SHARED.sameMainGood = flag(ownGood == rivalGood);
  SHARED.columnOrder = <i16>((i32(columnsApart > 0) - i32(columnsApart < 0)) * YES);
  SHARED.sameColumn = flag(columnsApart == 0);
  SHARED.extraSeats = flag(players > 3);
  SHARED.thirdDanger = <i16>thirdDanger;
  SHARED.touching = flag(board.touching);
  SHARED.bothWays = flag(board.bothWays);
}
