// What speaks for and against a move. Each reason's first figure is its weight, roughly in half points.

import { emit } from '../../exchange';
import { columnOf, cubeOf } from '../../kernels/path-grid';
import { laysCard, placeOf } from '../../kernels/path-slides';
import { Board, BOARD_BYTES, copyBoard, GOODS } from './board';
import { Fact } from './codes';
import { bestSale, bestSalePoints, goodAt, KEEP, NO_GOOD, soldBy } from './moves';
import { hasWinningSale, isIdle, playMove, winningMove } from './turn';

const DECISIVE: i32 = 4000;
const URGENT: i32 = 2000;
/** What a move does with its own cubes is always worth a mention. */
const OWN_DEED: i32 = 6;
/** The idle count matters once this few rounds are left. */
const CLOCK_ROUNDS: i32 = 4;

const AFTER = changetype<Board>(heap.alloc(BOARD_BYTES));

/** Emits a reason about one seat's cubes of one good. Each code picks the figures that it needs. */
function emitAbout(fact: Fact, weight: i32, before: Board, seat: i32, good: i32): void {
  emit(fact, weight, seat, good, AFTER.held(seat, good), before.price(good), AFTER.price(good));
}

function explainDeed(before: Board, move: i32): void {
  const seat = <i32>before.turn;
  const sold = soldBy(move);
  if (sold != NO_GOOD) {
    emit(Fact.Sells, URGENT / 2, seat, sold, before.held(seat, sold), 0, before.price(sold));
  } else if (move & KEEP) {
    emitAbout(Fact.Keeps, OWN_DEED, before, seat, goodAt(before, placeOf(move)));
  } else if (cubeOf(move) != 0) {
    emitAbout(laysCard(move) ? Fact.Lays : Fact.Takes, OWN_DEED, before, seat, cubeOf(move) - 1);
  } else if (placeOf(move) >= before.firstArrival && before.pawn(seat) < before.firstArrival) {
    emit(Fact.Arrives, OWN_DEED);
  } else {
    emit(Fact.Waits, 0, columnOf(placeOf(move)));
  }
}

function explainPrices(before: Board, seat: i32): void {
  const own = seat == <i32>before.turn;
  for (let good = 0; good < GOODS; good++) {
    const from = before.price(good);
    const to = AFTER.price(good);
    const weight = AFTER.held(seat, good) * abs(to - from);
    if (weight == 0) continue;
    let fact: Fact;
    if (to > from) fact = own ? (from == 0 ? Fact.Opens : Fact.Raises) : Fact.Helps;
    else if (to == 0) fact = own ? Fact.Closes : Fact.CutsOff;
    else fact = own ? Fact.Lowers : Fact.Cheapens;
    emitAbout(fact, weight, before, seat, good);
  }
}

function explainRival(before: Board, rival: i32): void {
  const mover = <i32>before.turn;
  const had = bestSale(before, rival);
  const has = bestSale(AFTER, rival);
  if (rival == <i32>AFTER.turn && winningMove(AFTER, mover) != 0) {
    emit(Fact.LetsWin, DECISIVE, rival);
  } else if (hasWinningSale(before, rival) && !hasWinningSale(AFTER, rival)) {
    emitAbout(Fact.StopsWin, URGENT, before, rival, had);
  } else if (has != NO_GOOD) {
    emitAbout(Fact.Leaves, AFTER.worth(rival, has) / 2, before, rival, has);
  } else if (had != NO_GOOD && AFTER.price(had) != 0) {
    emitAbout(Fact.Derails, bestSalePoints(before, rival), before, rival, had);
  }
}

export function explain(before: Board, move: i32): void {
  const mover = <i32>before.turn;
  playMove(copyBoard(AFTER, before), move);
  explainDeed(before, move);

  const winners = <i32>AFTER.winners;
  if (winners != 0) {
    const outcome = winners == 1 << mover ? Fact.Wins : (winners >> mover) & 1 ? Fact.Shares : Fact.Loses;
    emit(outcome, DECISIVE, AFTER.score(mover));
    return;
  }

  for (let seat = 0; seat < <i32>before.players; seat++) {
    explainPrices(before, seat);
    if (seat != mover) explainRival(before, seat);
  }
  const next = bestSale(AFTER, mover);
  if (hasWinningSale(AFTER, mover)) emitAbout(Fact.Threatens, URGENT - 1, before, mover, next);
  else if (next != NO_GOOD) emitAbout(Fact.LinesUp, AFTER.worth(mover, next) / 2, before, mover, next);

  const movesLeft = AFTER.idleLimit - <i32>AFTER.idleMoves;
  if (isIdle(move) && AFTER.leaders() == 1 << mover && movesLeft <= CLOCK_ROUNDS * <i32>AFTER.players) {
    emit(Fact.RunsClock, OWN_DEED + 1, movesLeft);
  }
}
