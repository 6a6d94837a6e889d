// What everyone has seen one seat do: all its journeys, and its draws and placements of this round. No rule asks for it.

import { read, write } from '../../exchange';
import { Bag } from './bag';
import { DRAWS, LAST_ROUND, MAX_COUNTERS, MAX_HAND } from './codes';

/** A length, and then up to `MAX_HAND` small numbers. */
@unmanaged
export class ByteList {
  length: u8;

  @inline
  at(index: i32): i32 {
    return load<u8>(changetype<usize>(this) + <usize>index, 1);
  }

  /** A view written by hand may already have as many as play allows. */
  push(item: i32, most: i32): void {
    if (<i32>this.length >= most) return;
    store<u8>(changetype<usize>(this) + <usize>this.length, item, 1);
    this.length++;
  }

  read(): void {
    for (let count = read(); count > 0; count--) this.push(read(), MAX_HAND);
  }

  write(): void {
    write(this.length);
    for (let index = 0; index < <i32>this.length; index++) write(this.at(index));
  }
}

const LIST_BYTES: i32 = 1 + MAX_HAND;
const LISTS: i32 = LAST_ROUND + 2;
const LISTS_AT: i32 = DRAWS << 2;
export const HISTORY_BYTES: i32 = (LISTS_AT + LISTS * LIST_BYTES + 3) & ~3;

@unmanaged
export class History {
  @inline
  private list(index: i32): ByteList {
    return changetype<ByteList>(changetype<usize>(this) + <usize>(LISTS_AT + index * LIST_BYTES));
  }

  /** The towns that it came to in that round, in order. */
  journey(round: i32): ByteList {
    return this.list(round - 1);
  }

  /** The kinds that it took from the row, with `UNKNOWN` for the pile. */
  get drawn(): ByteList {
    return this.list(LAST_ROUND);
  }

  /** The roads on which it has laid counters. */
  get laid(): ByteList {
    return this.list(LAST_ROUND + 1);
  }

  /** What lay in the row at that draw. */
  row(draw: i32): Bag {
    return load<Bag>(changetype<usize>(this) + <usize>(draw << 2));
  }

  noteDraw(kind: i32, row: Bag): void {
    if (<i32>this.drawn.length < DRAWS) store<Bag>(changetype<usize>(this) + ((<usize>this.drawn.length) << 2), row);
    this.drawn.push(kind, DRAWS);
  }

  noteLaid(road: i32): void {
    this.laid.push(road, MAX_COUNTERS);
  }

  noteLeg(round: i32, town: i32): void {
    this.journey(round).push(town, MAX_HAND);
  }

  beginRound(): void {
    this.drawn.length = this.laid.length = 0;
  }

  read(): void {
    for (let index = 0; index < LISTS; index++) this.list(index).read();
    for (let draw = 0; draw < <i32>this.drawn.length; draw++)
      store<Bag>(changetype<usize>(this) + <usize>(draw << 2), read());
  }

  write(): void {
    for (let index = 0; index < LISTS; index++) this.list(index).write();
    for (let draw = 0; draw < <i32>this.drawn.length; draw++) write(this.row(draw));
  }
}
