// Describes a position to the network.

import { byteOf, COLUMN_ROWS, columnOf, END_ZERO, stepOf } from '../../../kernels/path-grid';
import { Board, GOODS, START } from '../board';
import { bestWorth, bestWorths, CASES, FIRST_OFFERS, forecast, PRICES, SECOND_OFFERS } from './forecast';
import { describeHoldings } from './holdings';
import { flag, gap, OWN, RIVAL, SeatInputs, SHARED, YES } from './inputs';

const MOST_POINTS: i32 = 40;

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

/** Where a path breaks off is too irregular to branch on, so one that has just stays there. */
@inline
function canArrive(board: Board, pawn: i32): bool {
  const arrival = board.firstArrival;
  let place = select<i32>(arrival, pawn, pawn == START);
  let columns = <i32>board.columns;
  do {
    const cell = board.cell(place) & ((place - arrival) >> 31);
    place += (COLUMN_ROWS + stepOf(cell)) & (-cell >> 31);
  } while (--columns);
  return place >= arrival;
}

/** Gives the seat's main good. */
@inline
function describeSeat(board: Board, seat: i32, inputs: SeatInputs, offers: usize): i32 {
  const hand = board.hand(seat);
  const need = board.need(seat);
  const main = describeHoldings(inputs, hand, board.prices, need);
  describeSales(inputs, offers, hand, need, main);

  const pawn = board.pawn(seat);
  const column = columnOf(pawn);
  const columns = <i32>board.columns;
  const mainEnd = byteOf(board.ends, main);
  const broken = i32(mainEnd < END_ZERO / 2);
  inputs.mainMissingColumns = <i16>(broken * (columns - mainEnd) * 8);
  inputs.mainBreaksAtPawn = flag(mainEnd == column);
  inputs.mainBreaksBehindPawn = flag(mainEnd < column);
  inputs.onArrival = flag(column == columns);
  inputs.column = <i16>((columns - column) * 8);
  inputs.inFirstColumn = flag(column == 0);
  inputs.inLastColumn = flag(column == columns - 1);
  inputs.canArrive = flag(canArrive(board, pawn));

  const wait = seat - <i32>board.turn;
  inputs.movesToWait = <i16>((wait < 0 ? wait + <i32>board.players : wait) * YES);
  return main;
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
