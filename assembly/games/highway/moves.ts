// The legal moves of a position, one after another.

import { DIRECTIONS } from '../../kernels/ring';
import { CELLS, placementIn } from './city';
import { buildingMove, CAR, makeMove, NO_MOVE } from './move';
import { affordableHeights, Placements, PLACEMENTS_BYTES } from './placements';
import { CAR_TYPES, FOOT, NONE, Phase, Position } from './position';

const HEADER_BYTES: i32 = 32;
export const MOVES_BYTES: i32 = HEADER_BYTES + PLACEMENTS_BYTES;

/** A cursor over the moves. The position must not change while it is in use. */
@unmanaged
export class Moves {
  /** For a building move, its direction and height among `placements`. */
  direction: i32;
  height: i32;
  private position: Position;
  private pillar: i32;
  private kind: i32;
  /** The heights of this kind that the seat can pay for, and those of them not yet given in this direction. */
  private affordable: i32;
  private waiting: i32;

  @inline
  get placements(): Placements {
    return changetype<Placements>(changetype<usize>(this) + HEADER_BYTES);
  }

  start(position: Position): Moves {
    this.position = position;
    this.pillar = NONE;
    this.kind = FOOT;
    this.direction = position.phase == Phase.Build ? DIRECTIONS : NONE;
    this.waiting = 0;
    return this;
  }

  /** The next move, or `NO_MOVE`, after which the cursor is spent. */
  next(): i64 {
    const position = this.position;
    if (position.phase == Phase.Build) return this.nextBuildingMove();
    // In the other phases, `direction` counts cells or types.
    const isCity = position.phase == Phase.City;
    const count = isCity ? CELLS : CAR_TYPES;
    while (++this.direction < count) {
      if (isCity) {
        const move = placementIn(position, this.direction);
        if (move) return move;
      } else if ((position.seat(position.turn).types >> this.direction) & 1) {
        return makeMove(CAR, this.direction);
      }
    }
    return NO_MOVE;
  }

  private nextBuildingMove(): i64 {
    const position = this.position;
    while (!this.waiting) {
      if (++this.direction < DIRECTIONS) {
        this.waiting = this.placements.legal(this.direction) & this.affordable;
        continue;
      }
      if (++this.kind > FOOT) {
        this.kind = 0;
        this.pillar = position.nextPillar(position.turn, this.pillar);
        if (this.pillar == NONE) return NO_MOVE;
        this.placements.judge(position, this.pillar).judgeMissions(position);
      }
      this.affordable = affordableHeights(position, this.kind, position.post(this.pillar));
      if (this.affordable) this.direction = NONE;
    }
    this.height = ctz(this.waiting);
    this.waiting &= this.waiting - 1;
    return buildingMove(this.kind, this.placements, this.direction, this.height);
  }
}

if (offsetof<Moves>() > <usize>HEADER_BYTES) ERROR('The fields of a cursor overrun its placements');

/** For a walk over the moves that starts no other. */
export const MOVES = changetype<Moves>(memory.data(MOVES_BYTES, 16));
