import { Position } from '../position';
import { makeTurn } from './turn';

export const NODE_BYTES: i32 = 48;

/** A position in the search's tree. It keeps only the turn that leads to it, and is rebuilt on the way down. */
@unmanaged
export class Node {
  /** Each seat's chance of winning: the first four fields are read as a list. */
  value0: f32;
  value1: f32;
  value2: f32;
  value3: f32;
  move: i64;
  child: Node | null;
  sibling: Node | null;
  visits: i32;
  /** At the root, what is added to the value when the moves are ranked. */
  bias: f32;
  /** How many times children have been added. */
  batches: i32;
  turn: i8;
  out: u8;
  carsToPick: u8;
  certain: bool;

  @inline
  value(seat: i32): f32 {
    return load<f32>(changetype<usize>(this) + (seat << 2));
  }

  /** Moves the values that share of the way to another node's. */
  blend(other: Node, share: f32): void {
    for (let at: usize = 0; at < 16; at += 4) {
      const value = load<f32>(changetype<usize>(this) + at);
      store<f32>(changetype<usize>(this) + at, value + (load<f32>(changetype<usize>(other) + at) - value) * share);
    }
  }

  /** Keeps who moves next, which takes the kernel to find. */
  remember(position: Position): void {
    this.turn = <i8>position.turn;
    this.out = <u8>position.out;
    this.carsToPick = <u8>position.carsToPick;
  }

  /** Takes the position from the parent's to this one. */
  enter(position: Position): void {
    makeTurn(position, this.move);
    this.restore(position);
  }

  restore(position: Position): void {
    position.turn = this.turn;
    position.out = this.out;
    position.carsToPick = this.carsToPick;
  }
}
