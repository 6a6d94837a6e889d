import { write, writeMove } from '../../exchange';
import { Game, NOBODY, POSITION_BYTES } from '../../game';
import { placeAt } from '../../kernels/path-grid';
import { Random } from '../../random';
import { SearchRequest } from '../../search/request';
import { Board, DECK_CARDS, START } from './board';
import { dealPile, noteLaid, POSITION_SIZE } from './deck';
import { nameOf, SCRATCH_MOVES } from './moves';
import { checkMove, playAloud } from './referee';
import { kindNamed } from './search/root-moves';
import { Search } from './search/search';
import { readOptions, readPosition, writePosition } from './view';

export class Tradeways extends Game {
  positionSize(): i32 {
    return POSITION_SIZE;
  }

  setUp(position: usize, players: i32, random: Random): void {
    const board = changetype<Board>(position);
    readOptions(board, players);
    board.cardsLeft = <u8>DECK_CARDS;
    dealPile(board, random);
    for (let column = 0; column < <i32>board.columns; column++) {
      noteLaid(board, column, false);
      board.lay(placeAt(column, 0), board.faceUp);
      board.cardsLeft--;
    }
    for (let seat = 0; seat < players; seat++) board.setPawn(seat, START);
    board.traceStartPaths();
  }

  readView(position: usize, players: i32, _seat: i32): void {
    readOptions(changetype<Board>(position), players);
    readPosition(changetype<Board>(position));
  }

  writeView(position: usize, _seat: i32): void {
    writePosition(changetype<Board>(position));
  }

  deal(position: usize, random: Random): void {
    dealPile(changetype<Board>(position), random);
  }

  writeStatus(position: usize): void {
    const board = changetype<Board>(position);
    write(board.winners == 0 ? <i32>board.turn : NOBODY);
    write(board.winners);
    for (let seat = 0; seat < <i32>board.players; seat++) write(board.score(seat));
  }

  writeMoves(position: usize): void {
    const list = SCRATCH_MOVES.generate(changetype<Board>(position));
    for (let index = 0; index < list.count; index++) writeMove(nameOf(list.move(index)));
  }

  check(position: usize, move: i64): bool {
    return checkMove(changetype<Board>(position), <i32>move);
  }

  play(position: usize, move: i64): void {
    playAloud(changetype<Board>(position), <i32>move);
  }

  areAlike(position: usize, one: i64, other: i64): bool {
    const list = SCRATCH_MOVES.generate(changetype<Board>(position)).resolve(changetype<Board>(position));
    return kindNamed(list, <i32>one) == kindNamed(list, <i32>other);
  }

  startSearch(memory: usize, position: usize, request: SearchRequest): void {
    changetype<Search>(memory).start(changetype<Board>(position), request);
  }

  runSearch(memory: usize, iterations: i32): i32 {
    return changetype<Search>(memory).run(iterations);
  }

  writeLines(memory: usize): void {
    changetype<Search>(memory).writeLines();
  }
}

if (POSITION_SIZE > POSITION_BYTES) ERROR('A position overruns the buffer that holds it');
