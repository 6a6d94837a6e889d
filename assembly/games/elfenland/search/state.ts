// What one search remembers between calls.

import { Random } from '../../../random';
import { SearchRequest } from '../../../search/request';
import { Move } from '../move';
import { MAX_PLAYERS, Position, POSITION_SIZE } from '../position';
import { Belief, BELIEF_BYTES } from './belief';
import { Line, LINE_BYTES } from './line';
import { Style } from './planner';
import { Tour, TOUR_BYTES } from './tour';

/** How many of a candidate's results are kept, to tell how much they vary against another's. */
export const RESULTS_KEPT: i32 = 256;
const HEADER_BYTES: i32 = 64;
const RESULTS_AT: i32 = HEADER_BYTES + TOUR_BYTES + LINE_BYTES;
const CANDIDATE_BYTES: i32 = RESULTS_AT + RESULTS_KEPT * 4;

/** A move under study. Its tour, its line and its first results follow these fields. */
@unmanaged
export class Candidate {
  move: Move;
  /** Of its chances in the finished worlds. */
  sum: f64;
  /** Its chance in the latest world that it was tried in. */
  latest: f32;
  /** Once it is dropped: how far it is behind the leader, and over how many worlds that is the mean. */
  gap: f32;
  gapWorlds: i32;
  isDropped: bool;
  /** Whether it is left out of the current world. */
  isResting: bool;

  /** The best tour found after the move. */
  get tour(): Tour {
    return changetype<Tour>(changetype<usize>(this) + HEADER_BYTES);
  }

  get line(): Line {
    return changetype<Line>(changetype<usize>(this) + HEADER_BYTES + TOUR_BYTES);
  }

  resultAt(world: i32): usize {
    return changetype<usize>(this) + <usize>(RESULTS_AT + (world << 2));
  }
}

/** These fields, and then the root position, the belief, the roads that each seat has laid and the candidates. */
@unmanaged
export class Search {
  /** The generator of the current world, which is one guess at the secrets that every candidate is tried in. */
  worldLow: u64;
  worldHigh: u64;
  request: SearchRequest;
  style: Style;
  count: i32;
  /** The candidate to try next. */
  cursor: i32;
  /** How many worlds every candidate in the running has been tried in. */
  worlds: i32;
  leader: Candidate;
  /** Work done that iterations have yet to pay for. */
  debt: i32;
  isDone: bool;

  get worldRandom(): Random {
    return changetype<Random>(this);
  }

  get root(): Position {
    return changetype<Position>(changetype<usize>(this) + HEADER_BYTES);
  }

  get belief(): Belief {
    return changetype<Belief>(changetype<usize>(this) + HEADER_BYTES + POSITION_SIZE);
  }

  /** One bit for each road on which the seat is known to have laid a counter. */
  laidBy(seat: i32): u64 {
    return load<u64>(changetype<usize>(this.belief) + <usize>(seat << 3), BELIEF_BYTES);
  }

  candidate(index: i32): Candidate {
    const first = changetype<usize>(this) + HEADER_BYTES + POSITION_SIZE + BELIEF_BYTES + (MAX_PLAYERS << 3);
    return changetype<Candidate>(first + <usize>(index * CANDIDATE_BYTES));
  }

  reset(position: Position, request: SearchRequest): void {
    memory.fill(changetype<usize>(this), 0, HEADER_BYTES);
    this.request = request;
    this.leader = this.candidate(0);
    this.belief.weigh(position);
    for (let seat = 0; seat < position.players; seat++) {
      const laid = position.history(seat).laid;
      let roads: u64 = 0;
      for (let place = 0; place < <i32>laid.length; place++) roads |= (<u64>1) << u64(laid.at(place));
      store<u64>(changetype<usize>(this.belief) + <usize>(seat << 3), roads, BELIEF_BYTES);
    }
    this.root.copyFrom(position);
    this.root.silent = true;
    this.root.hasHistory = false;
  }

  /** Adds a candidate, unless the move is one already. */
  nominate(move: Move): void {
    for (let index = 0; index < this.count; index++) if (this.candidate(index).move == move) return;
    const candidate = this.candidate(this.count++);
    memory.fill(changetype<usize>(candidate), 0, RESULTS_AT);
    candidate.move = move;
  }
}
