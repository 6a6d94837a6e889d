import { MAX_SEATS, Position } from '../position';
import { makeTurn } from './turn';

export const NODE_BYTES: i32 = 64;
/** A proof has been tried, and has failed. */
export const NO_PROOF: i8 = -1;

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
  /** The child that the search trusts most. */
  best: Node | null;
  /** A node in a like position, whose best move is worth a try here. */
  guide: Node | null;
  visits: i32;
  /** What the network alone gave the seat that makes `move`. */
  firstValue: f32;
  /** What the searches of its family suggest adding to that seat's value. */
  shift: f32;
  /** At the root, what is added to the value when the moves are ranked. */
  bias: f32;
  family: u16;
  /** How many times children have been added. */
  batches: u8;
  /** At the root: the mover's turns to a proved win, or 0, or `NO_PROOF`. */
  winsIn: i8;
  turn: i8;
  out: u8;
  carsToPick: u8;
  certain: bool;

  @inline
  value(seat: i32): f32 {
    return load<f32>(changetype<usize>(this) + (seat << 2));
  }

  @inline
  setValue(seat: i32, value: f32): void {
    store<f32>(changetype<usize>(this) + (seat << 2), value);
  }

  /** What the move is worth to the seat that chooses it. */
  @inline
  worth(seat: i32): f32 {
    return this.value(seat) + this.shift + this.bias;
  }

  /** Makes it a certain win for that seat. */
  settle(winner: i32): void {
    for (let seat = 0; seat < MAX_SEATS; seat++) this.setValue(seat, f32(seat == winner));
    this.shift = 0;
    this.certain = true;
  }

  hasChild(move: i64): bool {
    let child = this.child;
    while (child && child.move != move) child = child.sibling;
    return child != null;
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
