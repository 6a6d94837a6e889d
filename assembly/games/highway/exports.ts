// Highway's part of the core's exports: the game, and functions beyond the contract.
// Each of these takes the address of a position.

import { write, writeMove } from '../../exchange';
import { Game } from '../../game';
import { Highway } from './index';
import { matchingTypes } from './missions';
import { NO_MOVE } from './move';
import { MOVES } from './moves';
import { anyAffordableHeights, mostCars } from './placements';
import { whyOut } from './play';
import { winningMove } from './search/tactics';
import { NONE, Phase, Position } from './position';

export { highwayLayRoads, highwayMeet } from './plain-segments';

export const highwayGame: Game = new Highway();

/** Writes each legal move with the cars and the points that it earns. */
export function highwayRewards(address: usize): void {
  const position = changetype<Position>(address);
  const phase = position.phase;
  const matching = phase == Phase.Car ? matchingTypes(position) : 0;
  MOVES.start(position);
  for (let move = MOVES.next(); move != NO_MOVE; move = MOVES.next()) {
    const builds = phase == Phase.Build;
    writeMove(move);
    write(builds ? MOVES.placements.cars(position, MOVES.direction, MOVES.height) : 0);
    write(
      builds ? MOVES.placements.points(position, MOVES.direction, MOVES.height) : (matching >> MOVES.direction) & 1,
    );
  }
}

/** Judges every placement that the seat would have on its turn. Gives their number, and 2^32 times their cars in all. */
export function highwayTally(address: usize, seat: i32): f64 {
  const position = changetype<Position>(address);
  let totals: i64 = 0;
  for (let pillar = position.nextPillar(seat); pillar != NONE; pillar = position.nextPillar(seat, pillar)) {
    totals += MOVES.placements.judge(position, pillar).totals(anyAffordableHeights(position, position.post(pillar)));
  }
  return <f64>totals;
}

/** The most cars that the seat could earn with one road, if it were its turn; -1 if it could not build. */
export function highwayBestCars(address: usize, seat: i32): i32 {
  return mostCars(changetype<Position>(address), seat);
}

export function highwayWhyOut(address: usize, seat: i32): i32 {
  return whyOut(changetype<Position>(address), seat);
}

/** Whether the seat to move can win with this turn. */
export function highwayCanWin(address: usize): bool {
  return winningMove(changetype<Position>(address), true) != NO_MOVE;
}
