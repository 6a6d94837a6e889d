import { afterPaying, Bag, cardsIn, known, Purse, toBag, toPurse } from '../bag';
import { exitsOf, MAX_EXITS } from '../map';
import { laneOf, legCount, Path, STAY } from '../routes/path';
import { makeMove, Move, Verb } from '../move';
import { Position, Seat } from '../position';
import { frame } from './outlook';
import { settle } from './settle';

export const TOUR_BYTES: i32 = 64;
/** A placement is its road in 6 bits and its kind in 3, as in a move, under a leading 1. */
export const PLACEMENT_BITS: u64 = 10;

@inline
export function placementOf(road: i32, kind: i32): u64 {
  return <u64>(512 | (kind << 6) | road);
}

/** The move that makes the first of some placements. */
@inline
export function firstPlacement(placements: u64): Move {
  return makeMove(Verb.Place, (<i32>placements) & 511);
}

/** A journey for this round, with the counters that its seat has yet to place for it, and where it leaves the seat. */
@unmanaged
export class Tour {
  purse: Purse;
  path: Path;
  /** One bit for each route that it takes. */
  routes: u64;
  /** In the order travelled, from the low end. */
  placements: u64;
  /** The counters that it leaves in hand. */
  counters: Bag;
  wanted: u32;
  town: i32;
  /** Its merit, with a rough worth for what it leaves in hand. */
  value: i32;

  copyFrom(other: Tour): void {
    // Unlike `memory.copy`, this stays inside the generated code.
    for (let at: usize = 0; at < offsetof<Tour>(); at += 8) {
      store<u64>(changetype<usize>(this) + at, load<u64>(changetype<usize>(other) + at));
    }
  }

  stay(seat: Seat): void {
    this.purse = toPurse(seat.hand);
    this.path = STAY;
    this.routes = 0;
    this.placements = 0;
    this.counters = known(seat.counters);
    this.wanted = seat.wanted;
    this.town = seat.town;
    this.value = i32.MIN_VALUE;
  }

  /** Follows a path over the counters that lie on the board. */
  walk(position: Position, seat: Seat, path: Path): void {
    this.stay(seat);
    this.path = path;
    for (let leg = 0; leg < legCount(path); leg++) {
      const lane = laneOf(path, leg);
      const fares = position.graph.faresFrom(this.town);
      this.purse = afterPaying(this.purse, fares.kind(lane), fares.price(lane));
      this.routes |= (<u64>1) << u64(exitsOf(this.town).route(lane & (MAX_EXITS - 1)));
      this.town = exitsOf(this.town).town(lane);
      this.wanted &= ~(1 << this.town);
    }
  }

  @inline
  takes(route: i32): bool {
    return <bool>((this.routes >> u64(route)) & 1);
  }

  /** Its true merit. What the seat would keep is left in `keptCards` and `keptCounter`. */
  merit(position: Position, seat: Seat): i32 {
    frame(position, seat, position.round, true);
    return settle(this.town, this.wanted, toBag(this.purse), cardsIn(this.purse), this.counters);
  }
}

@inline
export function tourAt(tours: usize, index: i32): Tour {
  return changetype<Tour>(tours + <usize>(index * TOUR_BYTES));
}
