// A view as words. `src/games/elfenland/view.ts` is the other end.

import { read, write } from '../../exchange';
import { ANY, faceDown } from './bag';
import { NO_TOWN, ROAD_COUNT } from './map';
import { Position, ROW_LENGTH, Seat } from './position';

export function readOptions(position: Position, players: i32): void {
  position.players = players;
  position.amigo = read() != 0;
  position.boatman = read() != 0;
  position.stackObstacles = read() != 0;
  position.townCards = read() != 0;
}

export function readPieces(position: Position): void {
  position.turn = read();
  position.round = read();
  position.phase = read();
  position.drawsLeft = read();
  position.passes = read();
  for (let slot = 0; slot < ROW_LENGTH; slot++) position.setRow(slot, read());
  position.clearRoads();
  for (let road = 0; road < ROAD_COUNT; road++) {
    const counter = read();
    if (counter != ANY) position.graph.lay(road, counter);
    for (let obstacles = read(); obstacles > 0; obstacles--) position.graph.block(road);
  }
  const seats = changetype<usize>(position.seat(0));
  for (let at: usize = 0; at < <usize>position.players * offsetof<Seat>(); at += 4) store<i32>(seats + at, read());
  position.hasHistory = read() != 0;
  for (let index = 0; position.hasHistory && index < position.players; index++) position.history(index).read();
}

export function writePieces(position: Position, viewer: i32): void {
  write(position.round);
  write(position.phase);
  write(position.firstSeat);
  write(position.drawsLeft);
  write(position.passes);
  for (let slot = 0; slot < ROW_LENGTH; slot++) write(position.row(slot));
  for (let road = 0; road < ROAD_COUNT; road++) {
    write(position.graph.counterOn(road));
    write(position.graph.obstaclesOn(road));
  }
  for (let index = 0; index < position.players; index++) {
    const seat = position.seat(index);
    const isOwn = index == viewer;
    write(seat.town);
    write(seat.wanted);
    write(isOwn ? seat.hand : faceDown(seat.hand));
    write(seat.paid);
    write(isOwn ? seat.discarded : faceDown(seat.discarded));
    write(seat.openCounters);
    write(isOwn ? seat.secretCounters : faceDown(seat.secretCounters));
    write(seat.obstacles);
    write(isOwn || position.cardsScored ? seat.townCard : NO_TOWN);
  }
  write(i32(position.hasHistory));
  for (let index = 0; position.hasHistory && index < position.players; index++) position.history(index).write();
}
