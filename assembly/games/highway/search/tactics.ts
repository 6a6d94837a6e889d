// Wins and losses in one turn, found among all legal moves and not just the candidates.

import { NOBODY } from '../../../game';
import { TAG } from '../../../kernels/fan';
import { DIRECTIONS, POST_RADIUS, ringX, ringY } from '../../../kernels/ring';
import { CLEARANCE, LEVEL, nearSegment, passing, Point } from '../../../kernels/segments';
import { isLegal, partNear } from '../check';
import { kindOf, NO_MOVE, xOf, yOf } from '../move';
import { MOVES } from '../moves';
import { anyAffordableHeights, mostCars, Placements, PLACEMENTS_BYTES } from '../placements';
import { endMove, UNKNOWN, winnersOf } from '../play';
import { EDGE, FOOT, greyFor, JUNCTION, NONE, Phase, Position, POSITION_SIZE, Seat } from '../position';
import { makeTurn, playTurn } from './turn';

// A *witness* is a placement that an opponent has. A move that leaves one standing cannot have shut them all out.
const MOST_WITNESSES: i32 = 64;
const WITNESS_BYTES: i32 = 24;
const WITNESS_SPACING: i32 = 32;
/** A road and its post cover at most 193 degrees round a pillar, which leaves an arc of more directions than this. */
const LEAST_SPARED: i32 = 225;
const WITNESSES: usize = memory.data(MOST_WITNESSES * WITNESS_BYTES, 4);
let witnessCount: i32 = 0;

const SCRATCH = changetype<Placements>(memory.data(PLACEMENTS_BYTES, 16));
const AFTER = changetype<Position>(memory.data(POSITION_SIZE, 16));
const END = changetype<Point>(memory.data(12, 4));
const BEYOND = changetype<Point>(memory.data(12, 4));
const REPLY = changetype<Position>(memory.data(POSITION_SIZE, 16));

/** Work is counted in moves listed. Playing a turn costs about this many, and a millisecond about `WORK_BUDGET`. */
const TURN_EFFORT: i32 = 100;
const WORK_BUDGET: i32 = 60000;
let effort: i32 = 0;

export function resetBudget(): void {
  effort = 0;
}

/** Whether the work since `resetBudget` is enough for one call of the core. */
export function isOverBudget(): bool {
  return effort > WORK_BUDGET;
}

@inline
function witnessPoint(index: i32, end: i32): Point {
  return changetype<Point>(WITNESSES + index * WITNESS_BYTES + end * offsetof<Point>());
}

/**
 * Adds witnesses, all round each pillar of the seat's opponents; the oldest make way. Gives whether they surround a
 * pillar so well that no one road can rule them all out.
 */
function addWitnesses(position: Position, seat: i32): bool {
  for (let index = 0; index < position.postCount; index++) {
    const pillar = position.post(index);
    if (!pillar.open || pillar.owner == seat || position.isOut(pillar.owner)) continue;
    const heights = anyAffordableHeights(position, pillar);
    if (!heights) continue;
    const first = SCRATCH.judge(position, index).firstLegal(heights, 0);
    let widestGap = first == NONE ? DIRECTIONS : 0;
    for (let direction = first; direction != NONE;) {
      const slot = witnessCount++ % MOST_WITNESSES;
      const height = ctz(SCRATCH.legal(direction) & heights);
      witnessPoint(slot, 0).set(pillar.x, pillar.y, pillar.height);
      witnessPoint(slot, 1).set(pillar.x + ringX(direction), pillar.y + ringY(direction), height);
      const next = SCRATCH.firstLegal(heights, direction + WITNESS_SPACING);
      widestGap = max(widestGap, (next == NONE ? first + DIRECTIONS : next) - direction);
      direction = next;
    }
    if (widestGap < LEAST_SPARED) return true;
  }
  return false;
}

enum Spared {
  Nothing,
  AtThisHeight,
  AtAnyHeight,
}

/** What the road from `from` to `to` leaves of a new one, from `pillar` to `end`. */
function spares(from: Point, to: Point, pillar: Point, end: Point): Spared {
  if (partNear(to, POST_RADIUS, pillar, end) != NONE || nearSegment(end, from, to, CLEARANCE)) return Spared.Nothing;
  const side = passing(from, to, pillar, end);
  return !side ? Spared.AtAnyHeight : side & LEVEL ? Spared.Nothing : Spared.AtThisHeight;
}

/** What a road leaves of the witnesses. */
function spared(from: Point, to: Point): Spared {
  let found = Spared.Nothing;
  for (let index = 0; index < min(witnessCount, MOST_WITNESSES) && found != Spared.AtAnyHeight; index++) {
    found = max(found, spares(from, to, witnessPoint(index, 0), witnessPoint(index, 1)));
  }
  return found;
}

/** Whether the seat has won alone. Unless that has to be `immediate`, it is enough to lead when all others are out. */
function hasWon(position: Position, seat: i32, immediate: bool): bool {
  if (position.turn != seat) return winnersOf(position) == 1 << seat;
  return (
    !immediate && popcnt(position.out) == position.players - 1 && position.seat(seat).score > position.bestRival(seat)
  );
}

/** The fewest cars with which the mover's road ends the game. In `basic` it then wins. */
export function carsToWin(position: Position): i32 {
  const turn = position.turn;
  const seat = position.seat(turn);
  if (!position.countsCars || position.roadsToLay > 1) return seat.cars;
  let needed = 0;
  for (let other = 0; other < position.players; other++) {
    if (other != turn && !position.isOut(other))
      needed = max(needed, position.seat(other).score + i32(other > turn) - seat.score);
  }
  return min(needed, seat.cars);
}

/** Whether a road could go from that post by that offset, whatever its heights. */
function isClear(position: Position, from: Point, dx: i32, dy: i32): bool {
  const to = BEYOND.set(from.x + dx, from.y + dy, 0);
  if (max<u32>(to.x, to.y) > <u32>EDGE) return false;
  for (let index = 0; index < position.solidCount; index++) {
    if (partNear(position.solid(index), position.solid(index).radius, from, to) != NONE) return false;
  }
  for (let index = 0; index < position.roadCount; index++) {
    const start = position.post(position.road(index).from);
    if (start.road == NONE && partNear(start, POST_RADIUS, from, to) != NONE) return false;
    if (spares(start, position.post(position.road(index).to), from, to) != Spared.AtAnyHeight) return false;
  }
  return true;
}

/** Whether a pillar at `end` would have a clear way on: straight ahead, or to either side. */
function hasWayOn(position: Position, pillar: Point, end: Point): bool {
  const dx = end.x - pillar.x;
  const dy = end.y - pillar.y;
  return isClear(position, end, dx, dy) || isClear(position, end, -dy, dx) || isClear(position, end, dy, -dx);
}

/** Whether a move leaves the pieces for a road from its own new pillar. */
function leavesPieces(seat: Seat, kind: i32, height: i32): bool {
  const cheapest = seat.yellow > i32(kind == JUNCTION) ? min(1, height - 1) : height - 1;
  return kind != FOOT && seat.roads > 1 && seat.grey - greyFor(kind, height) >= cheapest;
}

/** A move after which the seat to move `hasWon`, or `NO_MOVE`. */
export function winningMove(position: Position, immediate: bool): i64 {
  const phase = position.phase;
  if (phase == Phase.Over || phase == Phase.City) return NO_MOVE;
  const turn = position.turn;
  const seat = position.seat(turn);
  const behind = position.missions ? position.bestRival(turn) - seat.score : NONE;
  const needed = carsToWin(position);
  // Only by its cars can a road win, if it is the very last or a rival is sure to build after it.
  witnessCount = 0;
  effort += 4 * TURN_EFFORT;
  const byCarsAlone = (position.countsCars && position.roadsToLay == 1) || addWitnesses(position, turn);
  if (byCarsAlone && phase == Phase.Build && mostCars(position, turn) < needed) return NO_MOVE;

  // An end is a pillar and a direction. What is learnt of one holds for all its heights, which come together.
  let safeEnd = NONE;
  let openEnd = NONE;
  let shortEnd = NONE;
  let shortCars = 0;
  MOVES.start(position);
  for (let move = MOVES.next(); move != NO_MOVE; move = MOVES.next()) {
    const placements = MOVES.placements;
    const end = phase == Phase.Build ? placements.pillar * DIRECTIONS + MOVES.direction : NONE;
    const cars = end == NONE ? 0 : placements.cars(position, MOVES.direction, MOVES.height);
    effort += 2;
    if (end != NONE) {
      if (cars < needed && (byCarsAlone || end == safeEnd)) continue;
      if (end == shortEnd && cars <= shortCars && MOVES.height > 0) continue;
      const mostMatches = placements.most(MOVES.direction, 1 << TAG) ? cars : 0;
      if (behind >= 0 && placements.points(position, MOVES.direction, MOVES.height) + mostMatches <= behind) continue;
    }
    if (end != NONE && cars < needed) {
      const left = spared(placements, END.set(xOf(move), yOf(move), MOVES.height));
      if (left == Spared.AtAnyHeight) safeEnd = end;
      if (left != Spared.Nothing) continue;
      // In missions, the game goes on for as long as the mover can.
      if (immediate && position.missions && leavesPieces(seat, kindOf(move), MOVES.height)) {
        if (end != openEnd && hasWayOn(position, placements, END)) openEnd = end;
        if (end == openEnd) continue;
      }
    }
    effort += 2 * TURN_EFFORT;
    makeTurn(AFTER.copyFrom(position), move);
    if (position.missions && AFTER.seat(turn).score <= AFTER.bestRival(turn)) {
      shortEnd = end;
      shortCars = cars;
      continue;
    }
    endMove(AFTER, move, UNKNOWN);
    if (hasWon(AFTER, turn, immediate)) return move;
    if (AFTER.turn != NOBODY && AFTER.turn != turn) addWitnesses(AFTER, turn);
  }
  return NO_MOVE;
}

/** The last move that `loses` found for an opponent. It often answers the next move tried as well. */
export let refutation: i64 = NO_MOVE;

/** Whether the seat has lost in the position that its turn has led to, or loses to the next turn. */
export function loses(position: Position, seat: i32): bool {
  if (position.turn == NOBODY) return !((winnersOf(position) >> seat) & 1);
  if (position.turn == seat) return false;
  const move = winningMove(position, false);
  if (move != NO_MOVE) refutation = move;
  return move != NO_MOVE;
}

/** Whether the last refutation still wins for the next seat, after a turn that has not been ended. */
function stillRefuted(position: Position): bool {
  if (refutation == NO_MOVE || position.seat(position.turn).cars == 0) return false;
  AFTER.copyFrom(position);
  do AFTER.turn = (AFTER.turn + 1) % position.players;
  while (AFTER.isOut(AFTER.turn));
  const next = AFTER.turn;
  return next != position.turn && isLegal(AFTER, refutation) && hasWon(playTurn(AFTER, refutation), next, false);
}

/** Whether a legal move does not lose in one. */
export function saves(position: Position, move: i64): bool {
  effort += TURN_EFFORT;
  makeTurn(REPLY.copyFrom(position), move);
  if (stillRefuted(REPLY)) return false;
  endMove(REPLY, move, UNKNOWN);
  return !loses(REPLY, position.turn);
}
