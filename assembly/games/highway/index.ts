import { write, writeMove } from '../../exchange';
import { Game, POSITION_BYTES } from '../../game';
import { Random } from '../../random';
import { SearchRequest } from '../../search/request';
import { isLegal } from './check';
import { narrate } from './facts';
import { NO_MOVE } from './move';
import { MOVES } from './moves';
import { endMove, makeMoveOn, UNKNOWN, winnersOf } from './play';
import { alike } from './search/likeness';
import { writeLines } from './search/lines';
import { Search } from './search/search';
import { readView, setUp, writeView } from './setup';
import { Position, POSITION_SIZE } from './position';

export class Highway extends Game {
  positionSize(): i32 {
    return POSITION_SIZE;
  }

  setUp(address: usize, players: i32, random: Random): void {
    setUp(changetype<Position>(address), players, random);
  }

  readView(address: usize, players: i32, _seat: i32): void {
    readView(changetype<Position>(address), players);
  }

  writeView(address: usize, _seat: i32): void {
    writeView(changetype<Position>(address));
  }

  /** Nothing is hidden. */
  deal(_position: usize, _random: Random): void {}

  writeStatus(address: usize): void {
    const position = changetype<Position>(address);
    write(position.turn);
    write(winnersOf(position));
    for (let seat = 0; seat < position.players; seat++) write(position.seat(seat).score);
  }

  writeMoves(address: usize): void {
    MOVES.start(changetype<Position>(address));
    for (let move = MOVES.next(); move != NO_MOVE; move = MOVES.next()) writeMove(move);
  }

  check(address: usize, move: i64): bool {
    narrate(true);
    const legal = isLegal(changetype<Position>(address), move);
    narrate(false);
    return legal;
  }

  play(address: usize, move: i64): void {
    narrate(true);
    makeMoveOn(changetype<Position>(address), move);
    endMove(changetype<Position>(address), move, UNKNOWN);
    narrate(false);
  }

  areAlike(_address: usize, one: i64, other: i64): bool {
    return alike(one, other);
  }

  startSearch(memory: usize, address: usize, request: SearchRequest): void {
    changetype<Search>(memory).start(changetype<Position>(address), request);
  }

  runSearch(memory: usize, iterations: i32): i32 {
    return changetype<Search>(memory).run(iterations);
  }

  writeLines(memory: usize): void {
    writeLines(changetype<Search>(memory));
  }
}

if (POSITION_SIZE > POSITION_BYTES) ERROR('A position overruns the buffer that holds it');
