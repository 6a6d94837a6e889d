import { write } from '../../exchange';
import { Game, POSITION_BYTES } from '../../game';
import { Random } from '../../random';
import { SearchRequest } from '../../search/request';
import { beginGame, dealSecrets } from './deal';
import { isLegal, writeLegalMoves } from './legal';
import { playMove, winnersOf } from './play';
import { Position, POSITION_SIZE } from './position';
import { areWaitingMoves } from './search/nominate';
import { runSearch, startSearch, writeLines } from './search/search';
import { Search } from './search/state';
import { readOptions, readPieces, writePieces } from './view';

export class Elfenland extends Game {
  positionSize(): i32 {
    return POSITION_SIZE;
  }

  setUp(address: usize, players: i32, random: Random): void {
    const position = changetype<Position>(address);
    readOptions(position, players);
    position.random.copyFrom(random);
    beginGame(position);
  }

  readView(address: usize, players: i32, _seat: i32): void {
    readOptions(changetype<Position>(address), players);
    readPieces(changetype<Position>(address));
  }

  writeView(address: usize, seat: i32): void {
    writePieces(changetype<Position>(address), seat);
  }

  deal(address: usize, random: Random): void {
    const position = changetype<Position>(address);
    position.random.copyFrom(random);
    dealSecrets(position);
  }

  writeStatus(address: usize): void {
    const position = changetype<Position>(address);
    write(position.turn);
    write(winnersOf(position));
    for (let index = 0; index < position.players; index++) write(position.scoreOf(position.seat(index)));
  }

  writeMoves(address: usize): void {
    const position = changetype<Position>(address);
    position.silent = true;
    writeLegalMoves(position);
    position.silent = false;
  }

  check(address: usize, move: i64): bool {
    return isLegal(changetype<Position>(address), move);
  }

  play(address: usize, move: i64): void {
    playMove(changetype<Position>(address), move);
  }

  areAlike(address: usize, one: i64, other: i64): bool {
    return one == other || areWaitingMoves(changetype<Position>(address), one, other);
  }

  startSearch(memory: usize, address: usize, request: SearchRequest): void {
    startSearch(changetype<Search>(memory), changetype<Position>(address), request);
  }

  runSearch(memory: usize, iterations: i32): i32 {
    return runSearch(changetype<Search>(memory), iterations);
  }

  writeLines(memory: usize): void {
    writeLines(changetype<Search>(memory));
  }
}

if (POSITION_SIZE > POSITION_BYTES) ERROR('A position overruns the buffer that holds it');
