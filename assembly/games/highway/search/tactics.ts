// Wins and losses in one turn, found among all legal moves and not just the candidates.

import { NOBODY } from '../../../game';
import { TAG } from '../../../kernels/fan';
import { DIRECTIONS, ringX, ringY } from '../../../kernels/ring';
import { CLEARANCE, LEVEL, nearSegment, passing, Point } from '../../../kernels/segments';
import { isLegal, partNear } from '../check';
import { NO_MOVE, xOf, yOf } from '../move';
import { Moves, MOVES, MOVES_BYTES } from '../moves';
import { anyAffordableHeights, mostCars, Placements, PLACEMENTS_BYTES, POST_RADIUS } from '../placements';
import { endMove, UNKNOWN, winnersOf } from '../play';
import { NONE, Phase, Position, POSITION_SIZE } from '../position';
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
const OWN_MOVES = changetype<Moves>(memory.data(MOVES_BYTES, 16));
const REPLY = changetype<Position>(memory.data(POSITION_SIZE, 16));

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

function spared(from: Point, to: Point): Spared {
  let found = Spared.Nothing;
  for (let index = 0; index < min(witnessCount, MOST_WITNESSES); index++) {
    const pillar = witnessPoint(index, 0);
    const end = witnessPoint(index, 1);
    if (partNear(to, POST_RADIUS, pillar, end) != NONE || nearSegment(end, from, to, CLEARANCE)) continue;
    const side = passing(from, to, pillar, end);
    if (!side) return Spared.AtAnyHeight;
    if (!(side & LEVEL)) found = Spared.AtThisHeight;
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

/** A move after which the seat to move `hasWon`, or `NO_MOVE`. */
export function winningMove(position: Position, immediate: bool): i64 {
  const phase = position.phase;
  if (phase == Phase.Over || phase == Phase.City) return NO_MOVE;
  const turn = position.turn;
  const seat = position.seat(turn);
  const behind = position.missions ? position.bestRival(turn) - seat.score : NONE;
  witnessCount = 0;
  if (addWitnesses(position, turn) && phase == Phase.Build && mostCars(position, turn) < seat.cars) return NO_MOVE;
  let safeEnd = NONE;
  MOVES.start(position);
  for (let move = MOVES.next(); move != NO_MOVE; move = MOVES.next()) {
    if (phase == Phase.Build) {
      const placements = MOVES.placements;
      const cars = placements.cars(position, MOVES.direction, MOVES.height);
      const mostMatches = placements.most(MOVES.direction, 1 << TAG) ? cars : 0;
      if (behind >= 0 && placements.points(position, MOVES.direction, MOVES.height) + mostMatches <= behind) continue;
      if (cars < seat.cars) {
        const end = placements.pillar * DIRECTIONS + MOVES.direction;
        if (end == safeEnd) continue;
        const left = spared(placements, END.set(xOf(move), yOf(move), MOVES.height));
        if (left == Spared.AtAnyHeight) safeEnd = end;
        if (left != Spared.Nothing) continue;
      }
    }
    playTurn(AFTER.copyFrom(position), move);
    if (hasWon(AFTER, turn, immediate)) return move;
    if (AFTER.turn != NOBODY && AFTER.turn != turn) addWitnesses(AFTER, turn);
  }
  return NO_MOVE;
}

/** The last move that `loses` found for an opponent. It often answers the next move tried as well. */
let refutation: i64 = NO_MOVE;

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

/** Any move that does not lose in one, or `NO_MOVE`. */
export function savingMove(position: Position): i64 {
  refutation = NO_MOVE;
  OWN_MOVES.start(position);
  for (let move = OWN_MOVES.next(); move != NO_MOVE; move = OWN_MOVES.next()) {
    makeTurn(REPLY.copyFrom(position), move);
    if (stillRefuted(REPLY)) continue;
    endMove(REPLY, move, UNKNOWN);
    if (!loses(REPLY, position.turn)) return move;
  }
  return NO_MOVE;
}
